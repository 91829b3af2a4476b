// Why a table gives no deck. The French is model-made.

import type { DeckReason } from "../../../../../wire";
import { formatNumber } from "../../../../text/language";
import { quote, quotes } from "../../../../text/quotes";
import type { Wordings } from "../../../../text/reasons/wordings";

export const decks: Wordings<DeckReason> = {
  deck_rowless: [
    "This file has no rows below its titles.",
    "Ce fichier n'a aucune ligne sous ses titres.",
  ],
  deck_without_names: [
    "No column holds text. Choose the one that names the cards below.",
    "Aucune colonne ne contient de texte. Choisissez ci-dessous celle qui nomme les cartes.",
  ],
  deck_names_repeat: ({ name, repeats, rows }) => [
    `${quote(name)} repeats an earlier name, as ${formatNumber(repeats)} of ${formatNumber(rows)} rows do. Choose a column whose names differ below.`,
    `${quote(name)} répète un nom précédent, comme ${formatNumber(repeats)} lignes sur ${formatNumber(rows)}. Choisissez ci-dessous une colonne de noms différents.`,
  ],
  deck_row_for_each: ({ name, column, example }) => [
    `${quote(name)} has a row for each ${quote(column)}, and a deck takes one row for each card. Keep only the rows of one, such as ${quote(example)}, or give each a column of its own.`,
    `${quote(name)} a une ligne par ${quote(column)}, alors qu'un paquet demande une ligne par carte. Ne gardez que les lignes d'une valeur, comme ${quote(example)}, ou donnez à chacune sa colonne.`,
  ],

  deck_column_missing: ({ title }) => [
    `There is no column ${quote(title)}. Choose again below.`,
    `Il n'y a pas de colonne ${quote(title)}. Choisissez de nouveau ci-dessous.`,
  ],
  deck_column_ambiguous: ({ titles }) => [
    `More than one column goes by this name: ${quotes(titles)}. Rename one.`,
    `Plusieurs colonnes portent ce nom : ${quotes(titles)}. Renommez-en une.`,
  ],
  deck_column_empty: [
    "This column is empty. Choose others below.",
    "Cette colonne est vide. Choisissez-en d'autres ci-dessous.",
  ],
  deck_title_unfit: ({ most }) => [
    `A title takes up to ${most} visible characters. Change it, or check the encoding below.`,
    `Un titre compte au plus ${most} caractères visibles. Modifiez-le, ou vérifiez l'encodage ci-dessous.`,
  ],
  deck_indicator_count: ({ fewest, most, found }) => [
    `A deck takes ${fewest} to ${most} columns of numbers, and this has ${found}. Choose them below, or change the file.`,
    `Un paquet demande de ${fewest} à ${most} colonnes de nombres, et celui-ci en a ${found}. Choisissez-les ci-dessous, ou modifiez le fichier.`,
  ],

  deck_card_count: ({ fewest, most, found }) => [
    `A deck takes ${fewest} to ${formatNumber(most)} cards, and this has ${formatNumber(found)}.`,
    `Un paquet demande de ${fewest} à ${formatNumber(most)} cartes, et celui-ci en a ${formatNumber(found)}.`,
  ],
  deck_too_many_gaps: ({ fewest, whole, rows, emptiest, filled }) => [
    `A deck needs ${fewest} cards. Rows with a value in every chosen column: ${whole} of ${formatNumber(rows)}. ${quote(emptiest)} has only ${formatNumber(filled)}. Choose fewer columns below, or complete the file.`,
    `Un paquet demande ${fewest} cartes. Lignes remplies dans toutes les colonnes choisies : ${whole} sur ${formatNumber(rows)}. ${quote(emptiest)} n'en a que ${formatNumber(filled)}. Choisissez moins de colonnes ci-dessous, ou complétez le fichier.`,
  ],

  deck_name_unfit: ({ most }) => [
    `Give the deck a name of 1 to ${most} visible characters.`,
    `Donnez au paquet un nom de 1 à ${most} caractères visibles.`,
  ],
};
