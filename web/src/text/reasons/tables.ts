// Why a file gives no table. The French is model-made.

import type { Delimiter, OtherFileKind, TableReason } from "../../../wire";
import { formatNumber, formatSize, type Wording } from "../language";
import { quote, quotes } from "../quotes";
import type { Wordings } from "./wordings";

const DELIMITERS: Record<Delimiter, Wording> = {
  comma: ["commas", "des virgules"],
  semicolon: ["semicolons", "des points-virgules"],
  tab: ["tabs", "des tabulations"],
  pipe: ["vertical bars", "des barres verticales"],
};

const KINDS: Record<OtherFileKind, Wording> = {
  old_workbook: [
    "This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password.",
    "C'est un ancien classeur .xls, ou un classeur protégé. Enregistrez-le en .xlsx ou en CSV, sans mot de passe.",
  ],
  markup: [
    "This is a web page (HTML) or XML, whatever its name says. Open it in a spreadsheet, and save it as .xlsx or CSV.",
    "C'est une page web (HTML) ou du XML, quel que soit son nom. Ouvrez ce fichier dans un tableur, puis enregistrez-le en .xlsx ou en CSV.",
  ],
  json: [
    "This is JSON, and not a table. Convert it to CSV.",
    "C'est du JSON, pas un tableau. Convertissez-le en CSV.",
  ],
  document: [
    "This is a PDF or RTF document. Copy its table to a spreadsheet, and save that.",
    "C'est un document PDF ou RTF. Copiez son tableau dans un tableur, puis enregistrez-le.",
  ],
  archive: [
    "This is an archive, or a document of another program such as Numbers or Word. Unpack the table from it, or export that as .xlsx or CSV.",
    "C'est une archive, ou un document d'un autre programme comme Numbers ou Word. Extrayez-en le tableau, ou exportez-le en .xlsx ou en CSV.",
  ],
};

const DAMAGED: Wording = [
  "This file is damaged, or has a password. Open it in a spreadsheet, and save it again as .xlsx or CSV.",
  "Ce fichier est abîmé, ou protégé par un mot de passe. Ouvrez-le dans un tableur, puis réenregistrez-le en .xlsx ou en CSV.",
];

export const tables: Wordings<TableReason> = {
  file_too_big: ({ bytes }) => [
    `A file can be up to ${formatSize(bytes)}. Delete some rows or columns from this one.`,
    `Un fichier peut faire jusqu'à ${formatSize(bytes)}. Supprimez des lignes ou des colonnes de celui-ci.`,
  ],
  file_too_big_unpacked: ({ bytes }) => [
    `Once it is opened, this file takes over ${formatSize(bytes)}. Copy just the table to a new one.`,
    `Une fois ouvert, ce fichier dépasse ${formatSize(bytes)}. Copiez le tableau seul dans un nouveau fichier.`,
  ],
  file_too_many_rows: ({ most }) => [
    `A file can have up to ${formatNumber(most)} rows. Delete some.`,
    `Un fichier peut avoir jusqu'à ${formatNumber(most)} lignes. Supprimez-en.`,
  ],
  file_too_many_columns: ({ most }) => [
    `A file can have up to ${formatNumber(most)} columns. Delete some.`,
    `Un fichier peut avoir jusqu'à ${formatNumber(most)} colonnes. Supprimez-en.`,
  ],
  file_too_many_cells: ({ most }) => [
    `A file can have up to ${formatNumber(most)} cells. Delete some rows or columns.`,
    `Un fichier peut avoir jusqu'à ${formatNumber(most)} cellules. Supprimez des lignes ou des colonnes.`,
  ],

  file_empty: ["This file is empty.", "Ce fichier est vide."],
  file_damaged: DAMAGED,
  workbook_unreadable: DAMAGED,
  file_of_other_kind: ({ kind }) => KINDS[kind],
  file_not_text: [
    "This cannot be read as a workbook or as text. If it is text, choose its encoding below, such as UTF-16.",
    "Ce fichier ne se lit ni comme un classeur ni comme du texte. Si c'est du texte, choisissez son encodage ci-dessous, par exemple UTF-16.",
  ],
  encoding_unknown: ({ name }) => [
    `${quote(name)} is not an encoding. Choose another below.`,
    `${quote(name)} n'est pas un encodage. Choisissez-en un autre ci-dessous.`,
  ],
  sheet_missing: ({ sheets }) => [
    `The workbook has no such sheet. It has ${quotes(sheets)}.`,
    `Le classeur n'a pas cette feuille. Il contient ${quotes(sheets)}.`,
  ],

  cells_spaced: [
    "Each row is one cell, with only spaces inside it. Split the rows into columns in a spreadsheet, or put commas, semicolons or tabs between the cells.",
    "Chaque ligne tient en une cellule, où il n'y a que des espaces pour séparer. Répartissez les lignes en colonnes dans un tableur, ou séparez les cellules par des virgules, des points-virgules ou des tabulations.",
  ],
  cells_otherwise_delimited: ({ delimiter }) => [
    `This file has ${DELIMITERS[delimiter][0]} between its cells. Choose that below.`,
    `Ce fichier sépare ses cellules par ${DELIMITERS[delimiter][1]}. Indiquez-le ci-dessous.`,
  ],
  cells_unsplit: ({ delimiter }) => [
    `Each row is one cell, with ${DELIMITERS[delimiter][0]} inside it. Split the rows into columns in a spreadsheet.`,
    `Chaque ligne tient en une cellule, qui contient ${DELIMITERS[delimiter][1]}. Répartissez les lignes en colonnes dans un tableur.`,
  ],
  quote_unclosed: ({ text }) => [
    `The quotation mark before ${quote(text)} is not closed.`,
    `Le guillemet ouvert avant ${quote(text)} n'est pas refermé.`,
  ],
  cell_past_header: ({ text, columns, header_row }) => [
    `${quote(text)} lies past the ${columns} titles in row ${header_row}. A cell that holds a comma, or whatever parts the cells, needs quotation marks.`,
    `${quote(text)} dépasse les ${columns} titres de la ligne ${header_row}. Une cellule qui contient une virgule, ou le séparateur des cellules, doit être entre guillemets.`,
  ],

  header_not_found: [
    "No row of titles was found. Give its number below.",
    "La ligne des titres est introuvable. Indiquez son numéro ci-dessous.",
  ],
  header_in_doubt: ({ other_row }) => [
    `The titles may be in this row or in row ${other_row}. Give the right number below.`,
    `Les titres peuvent être sur cette ligne ou sur la ligne ${other_row}. Indiquez le bon numéro ci-dessous.`,
  ],
  header_of_numbers: [
    "It holds numbers, where the columns' titles should be. Add a row of titles, or give its number below.",
    "Elle contient des nombres à la place des titres des colonnes. Ajoutez une ligne de titres, ou indiquez son numéro ci-dessous.",
  ],

  cell_not_a_number: ({ text }) => [
    `${quote(text)} is not a number. Correct it, or empty the cell.`,
    `${quote(text)} n'est pas un nombre. Corrigez-le, ou videz la cellule.`,
  ],
  cell_ambiguous: [
    "The decimal mark is ambiguous. Choose it below.",
    "Le signe décimal est incertain. Choisissez-le ci-dessous.",
  ],
  cell_marks_differ: ({ text, other, other_row }) => [
    `${quote(text)} does not have the same decimal mark as ${quote(other)} in row ${other_row}. Correct one, or choose the usual mark below if both are meant.`,
    `${quote(text)} n'a pas le même signe décimal que ${quote(other)} à la ligne ${other_row}. Corrigez l'un des deux, ou choisissez ci-dessous le signe habituel si les deux sont justes.`,
  ],
  cell_units_differ: ({ text, other, other_row }) => [
    `${quote(text)} may not be in the same unit as ${quote(other)} in row ${other_row}. Write them alike.`,
    `${quote(text)} n'est peut-être pas dans la même unité que ${quote(other)} à la ligne ${other_row}. Écrivez-les de la même façon.`,
  ],
};
