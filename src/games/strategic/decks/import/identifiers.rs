//! Ranks, ids and codes: columns that point at a row, and say nothing of the thing in it.

use std::collections::HashSet;

use crate::sheets::table::{Cell, Column, Table};
use crate::sheets::text::{key, words};

/// Titles that mean one only when they stand alone: "Gini index" and "Atomic number" are figures.
const TITLES: [&str; 22] = [
    "rk",
    "no",
    "nr",
    "num",
    "number",
    "numéro",
    "index",
    "idx",
    "row",
    "ligne",
    "serial",
    "sno",
    "pos",
    "position",
    "place",
    "key",
    "source",
    "ref",
    "refs",
    "reference",
    "references",
    "unnamed0",
];
/// Words that make one of any title, unless it counts them, as "Lines of code" does.
const WORDS: [&str; 21] = [
    "rank",
    "ranking",
    "rang",
    "classement",
    "id",
    "uid",
    "uuid",
    "identifier",
    "identifiant",
    "code",
    "postcode",
    "zip",
    "isbn",
    "fips",
    "iso",
    "cca",
    "symbol",
    "symbole",
    "abbreviation",
    "slug",
    "url",
];
const COUNTING_WORDS: [&str; 3] = ["of", "de", "per"];

pub fn is_identifier(table: &Table, at: usize) -> bool {
    let column = &table.columns[at];
    let cells = || table.rows.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_gap());
    if !column.is_numeric() {
        return has_the_word(column) || cells().all(is_a_code);
    }
    let is_whole = |cell: Cell| cell.numeral("").is_none_or(|number| number.whole().is_some());
    column.unit.is_empty()
        && (has_the_title(column)
            || has_the_word(column) && cells().all(is_whole)
            || at == 0 && numbers_the_rows(cells())
            || is_padded(&Vec::from_iter(cells())))
}

/// For a column of near-numbers, such as `1st` and `2nd`, whose values tell nothing.
pub fn is_titled_as_one(column: &Column) -> bool {
    has_the_title(column) || has_the_word(column)
}

fn has_the_title(column: &Column) -> bool {
    column.name == "#" || TITLES.contains(&&*key(&column.name.replace('°', "o")))
}

fn has_the_word(column: &Column) -> bool {
    let words = words(&column.name);
    let has_one_of = |list: &[&str]| words.iter().any(|word| list.contains(&&**word));
    has_one_of(&WORDS) && !has_one_of(&COUNTING_WORDS)
}

/// Such as `BEA`, `Fe`, `ruthba01` or a link.
fn is_a_code(Cell { text, .. }: Cell) -> bool {
    let is_short = text.len() <= 2 || text.len() <= 4 && !text.contains(char::is_lowercase);
    let is_one_word = text.is_ascii() && !text.contains(' ');
    is_one_word && (is_short || text.contains(char::is_numeric) || text.contains("://"))
}

/// 1, 2, 3 and so on, or the same from 0.
fn numbers_the_rows<'a>(cells: impl Iterator<Item = Cell<'a>>) -> bool {
    let numbers = Vec::from_iter(cells.map(|cell| cell.text.parse::<usize>().ok()));
    [0, 1].into_iter().any(|first| numbers.iter().zip(first..).all(|(&found, n)| found == Some(n)))
}

/// Such as `00042`, where every cell has as many digits and no two are alike.
fn is_padded(cells: &[Cell]) -> bool {
    let Some(padded) = cells.iter().find(|cell| cell.text.starts_with("00")) else { return false };
    let is_like_it = |cell: &Cell| {
        cell.text.len() == padded.text.len() && cell.text.bytes().all(|byte| byte.is_ascii_digit())
    };
    cells.iter().all(is_like_it)
        && HashSet::<&str>::from_iter(cells.iter().map(|cell| cell.text)).len() == cells.len()
}
