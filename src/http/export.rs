//! A table for a spreadsheet to open.

/// Without it, Excel reads UTF-8 as its own locale's encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// CSV, whose rows are all as long as the first.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).expect("the rows are of one length");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// A cell of somebody's text, which no spreadsheet will run as a formula.
pub fn text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}
