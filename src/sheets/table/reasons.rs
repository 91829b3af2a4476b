//! Why a file gives no table.

use serde::Serialize;

use super::options::{DecimalMark, Delimiter};
use crate::rules::reasons;
use crate::sheets::quote::{Quote, Quotes};

reasons! {
    pub enum TableReason {
        FileTooBig { bytes: usize } => TooLarge, "the file is over the limit of {bytes} bytes";
        FileTooBigUnpacked { bytes: usize } => TooLarge,
            "unpacked, the file is over the limit of {bytes} bytes";
        FileTooManyRows { most: usize } => TooLarge, "the file is over the limit of {most} rows";
        FileTooManyColumns { most: usize } => TooLarge, "it goes past the limit of {most} columns";
        FileTooManyCells { most: usize } => TooLarge,
            "the file is over the limit of {most} cells; delete some rows or columns";

        FileEmpty => InvalidRequest, "the file is empty";
        FileDamaged => InvalidRequest, "the file is too badly damaged to be read";
        FileOfOtherKind { kind: OtherKind } => InvalidRequest, "{kind}";
        FileNotText { encoding: String } => InvalidRequest,
            "it is neither an xlsx or ods workbook nor {encoding} text";
        EncodingUnknown { name: Quote } => InvalidRequest, "{name} is not an encoding";
        WorkbookUnreadable { complaint: Quote } => InvalidRequest,
            "it cannot be read as an xlsx or ods workbook: {complaint}";
        SheetMissing { sheets: Quotes } => InvalidRequest, "the workbook has no such sheet";

        CellsSpaced => InvalidRequest,
            "each row is one cell, with only spaces inside it; split the rows into columns in a \
             spreadsheet, or put commas, semicolons or tabs between the cells";
        CellsOtherwiseDelimited { delimiter: Delimiter } => InvalidRequest,
            "each row is read as one cell, though it holds the {delimiter} as a delimiter";
        CellsUnsplit { delimiter: Delimiter } => InvalidRequest,
            "each row is one cell, which holds the {delimiter} as a delimiter; split the rows \
             into columns in a spreadsheet";
        QuoteUnclosed { text: Quote } => InvalidRequest,
            "the quotation mark before {text} is not closed";
        CellPastHeader { text: Quote, columns: usize, header_row: u32 } => InvalidRequest,
            "{text} lies past the {columns} columns of the header in row {header_row}; \
             a cell that holds the delimiter needs quotation marks";

        HeaderNotFound => InvalidRequest, "no row was found that names the columns";
        HeaderInDoubt { other_row: u32 } => InvalidRequest,
            "either this row or row {other_row} may be the header";
        HeaderOfNumbers => InvalidRequest,
            "it holds numbers, where a header should name the columns";

        CellNotANumber { text: Quote } => InvalidRequest, "{text} is not a number";
        CellAmbiguous { text: Quote } => InvalidRequest,
            "{text} is ambiguous: its mark may be a decimal one or a thousands separator";
        CellMarksDiffer { text: Quote, mark: DecimalMark, other: Quote, other_row: u32 }
            => InvalidRequest,
            "{text} needs a decimal {mark}, but {other} in row {other_row} needs the other mark";
        CellUnitsDiffer { text: Quote, other: Quote, other_row: u32 } => InvalidRequest,
            "{text} may not be in the same unit as {other} in row {other_row}";
    }
}

/// What people take for a spreadsheet, or are handed as one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "OtherFileKind", rename_all = "snake_case")]
pub enum OtherKind {
    #[error("this is an old .xls workbook, or one with a password; save it as .xlsx or CSV")]
    OldWorkbook,
    #[error(
        "this is a web page (HTML) or XML, whatever its name says; \
         open it in a spreadsheet, and save it as .xlsx or CSV"
    )]
    Markup,
    #[error("this is JSON, and not a table; convert it to CSV")]
    Json,
    #[error("this is a PDF or RTF document; copy its table to a spreadsheet, and save that")]
    Document,
    #[error(
        "this is an archive, or a document of another program such as Numbers or Word; \
         unpack the table from it, or export that as .xlsx or CSV"
    )]
    Archive,
}
