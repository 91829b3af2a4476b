// What the reader of a file assumed or left aside. The French is model-made.

import type { FileNote, RowOmission } from "../../wire";
import { quote, quotes } from "./quotes";
import { type Wordings, wordReason } from "./reasons/wordings";

const notes: Wordings<FileNote> = {
  bad_bytes: ({ encoding, line }) => [
    `Some characters, first in line ${line}, are not ${encoding}, and are shown as \ufffd.`,
    `Certains caractères, à partir de la ligne ${line}, ne sont pas du ${encoding} et s'affichent \ufffd.`,
  ],
  sheets_unused: ({ sheets }) => [
    `Sheets not used: ${quotes(sheets)}.`,
    `Feuilles non utilisées : ${quotes(sheets)}.`,
  ],
  point_is_decimal: [
    "The point in a number such as 1.234 is taken as decimal.",
    "Le point d'un nombre comme 1.234 est lu comme un signe décimal.",
  ],
  footnotes_dropped: ({ text, row }) => [
    `Footnote marks are dropped, such as that of ${quote(text)} in row ${row}.`,
    `Les appels de note sont ignorés, comme celui de ${quote(text)} à la ligne ${row}.`,
  ],
  column_copied: ({ column }) => [
    `Column ${quote(column)} is there twice with the same values, and is read once.`,
    `La colonne ${quote(column)} figure deux fois avec les mêmes valeurs : elle n'est lue qu'une fois.`,
  ],
  column_renamed: ({ column, renamed }) => [
    `Two columns with different values are called ${quote(column)}. The later is now ${quote(renamed)}.`,
    `Deux colonnes aux valeurs différentes s'appellent ${quote(column)}. La dernière devient ${quote(renamed)}.`,
  ],
  identifiers_aside: ({ columns }) => [
    `Ranks, ids and codes are left aside: ${quotes(columns)}.`,
    `Les rangs, identifiants et codes sont laissés de côté : ${quotes(columns)}.`,
  ],
  sparse_aside: ({ columns }) => [
    `Columns that are mostly empty are left aside, to have enough cards: ${quotes(columns)}.`,
    `Les colonnes plutôt vides sont laissées de côté, pour avoir assez de cartes : ${quotes(columns)}.`,
  ],
  dates_aside: ({ column, text }) => [
    `Column ${quote(column)} is not used: it holds dates or times, such as ${quote(text)}. Give them as numbers of years or minutes to compare them.`,
    `La colonne ${quote(column)} n'est pas utilisée : elle contient des dates ou des heures, comme ${quote(text)}. Écrivez-les en années ou en minutes pour les comparer.`,
  ],
  units_aside: ({ column, text, row, other }) => [
    `Column ${quote(column)} is not used: ${quote(text)} in row ${row} is not in the same unit as ${quote(other)}. Give them all in one unit.`,
    `La colonne ${quote(column)} n'est pas utilisée : ${quote(text)}, à la ligne ${row}, n'est pas dans la même unité que ${quote(other)}. Écrivez tout dans une seule unité.`,
  ],
  text_aside: ({ column, text, row }) => [
    `Column ${quote(column)} is not used: ${quote(text)} in row ${row} is not a number.`,
    `La colonne ${quote(column)} n'est pas utilisée : ${quote(text)}, à la ligne ${row}, n'est pas un nombre.`,
  ],
  columns_unused: ({ columns }) => [
    `Columns not used: ${quotes(columns)}.`,
    `Colonnes non utilisées : ${quotes(columns)}.`,
  ],
  row_left_out: ({ row, cause }) => [
    `Row ${row} is left out: ${wordReason(omissions, cause) ?? ""}.`,
    `La ligne ${row} est écartée : ${wordReason(omissions, cause) ?? ""}.`,
  ],
  hands_from_marks: [
    "After a name, * is read as left-handed and # as batting both ways.",
    "Après un nom, * désigne un gaucher et # un frappeur ambidextre.",
  ],
};

const omissions: Wordings<RowOmission> = {
  repeats_header: ["it repeats the titles", "elle répète les titres"],
  totals: ["it is a row of totals", "c'est une ligne de totaux"],
  nameless: ["it has no name", "elle n'a pas de nom"],
  no_position: ({ name }) => [
    `${quote(name)} has no position`,
    `${quote(name)} n'a pas de position`,
  ],
  name_too_long: ({ most }) => [
    `its name is over ${most} characters`,
    `son nom dépasse ${most} caractères`,
  ],
  hidden_character: ({ name }) => [
    `${quote(name)} has a character that cannot be shown, as text in another encoding can`,
    `${quote(name)} contient un caractère illisible, peut-être dû à un autre encodage`,
  ],
  no_value: ({ name, column }) => [
    `${quote(name)} has no value for ${quote(column)}`,
    `${quote(name)} n'a pas de valeur pour ${quote(column)}`,
  ],
  repeated_name: ({ name, first_row }) => [
    `${quote(name)} is already in row ${first_row}`,
    `${quote(name)} figure déjà à la ligne ${first_row}`,
  ],
};

export const wordNote = (note: FileNote) => wordReason(notes, note) ?? "";
