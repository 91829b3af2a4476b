//! The column of the cards' flags, or other emoji.

use crate::sheets::table::{Row, Table};

/// The first in which most rows have one.
pub fn column(table: &Table) -> Option<usize> {
    let has_most = |&at: &usize| {
        table.rows.iter().filter(|row| in_row(row, at).is_some()).count() * 2 > table.rows.len()
    };
    (0..table.columns.len()).find(has_most)
}

pub fn in_row(row: &Row, column: usize) -> Option<&'static str> {
    emojis::get(row.cell(column).text).map(emojis::Emoji::as_str)
}
