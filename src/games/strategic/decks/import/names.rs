//! The column that names the cards.

use std::collections::HashSet;

use super::identifiers::is_identifier;
use super::reasons::DeckReason;
use crate::sheets::error::FileError;
use crate::sheets::quote::{listed, quoted};
use crate::sheets::table::{Row, Table};
use crate::sheets::text::{key, words};

const TITLES: [&str; 2] = ["name", "nom"];
const PERIODS: [&str; 9] =
    ["year", "année", "annee", "season", "saison", "date", "month", "mois", "period"];
/// A column whose cells are longer than this, on average, holds descriptions.
const LONG_TEXT: usize = 50;

/// How well a column would name the cards, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fitness {
    CalledName,
    Distinct,
    Passable,
    CodesOrDates,
    Years,
    /// Most of its names repeat, as those of continents do.
    Groups,
}

/// The first of the fittest.
pub fn likeliest(table: &Table, symbols: Option<usize>) -> Result<usize, FileError> {
    let fit = (0..table.columns.len()).filter_map(|at| Some((fitness(table, at)?, at)));
    fit.min_by_key(|&(fitness, at)| (Some(at) == symbols, fitness, at))
        .map(|(_, at)| at)
        .ok_or_else(|| {
            FileError::new(DeckReason::DeckWithoutNames).set("name_column", "the column of names")
        })
}

fn fitness(table: &Table, at: usize) -> Option<Fitness> {
    let (column, rows) = (&table.columns[at], table.rows.len());
    if column.filled * 2 <= rows || column.is_numeric() && !is_of_periods(table, at) {
        return None;
    }
    let cells = || table.rows.iter().map(|row| row.cell(at));
    let repeats = repeats(table, at).count();
    if column.is_numeric() {
        return (repeats == 0).then_some(Fitness::Years);
    }
    let dates = cells().filter(|cell| cell.is_a_date_or_time());
    let letters: usize = cells().map(|cell| cell.text.chars().count()).sum();
    Some(if repeats * 4 > rows {
        Fitness::Groups
    } else if TITLES.contains(&&*key(&column.name)) {
        Fitness::CalledName
    } else if is_identifier(table, at) || dates.count() * 2 > rows {
        Fitness::CodesOrDates
    } else if repeats * 20 > rows || letters > LONG_TEXT * rows {
        Fitness::Passable
    } else {
        Fitness::Distinct
    })
}

/// Refuses a column in which over a quarter of the names repeat, and says why they do.
pub fn check(table: &Table, names: usize) -> Result<(), FileError> {
    let (count, rows) = (repeats(table, names).count(), table.rows.len());
    let Some(first) = repeats(table, names).next().filter(|_| count * 4 > rows) else {
        return Ok(());
    };
    let name = quoted(first.cell(names).text);
    let better = (0..table.columns.len())
        .filter(|&at| fitness(table, at).is_some_and(|fitness| fitness < Fitness::Groups));
    let better = listed(better.map(|at| &*table.columns[at].title)).if_any();
    if let (None, Some(by)) = (&better, second_key(table, names)) {
        let (column, example) = (quoted(&table.columns[by].title), quoted(first.cell(by).text));
        return Err(table.at(first, names, DeckReason::DeckRowForEach { name, column, example }));
    }
    let advice = match better {
        Some(titles) => format!("a column whose names differ: {titles}"),
        None => "a column whose names differ".into(),
    };
    let cause = DeckReason::DeckNamesRepeat { name, repeats: count, rows };
    Err(table.at(first, names, cause).set("name_column", advice))
}

/// The rows whose cell in this column is the same as an earlier one.
fn repeats(table: &Table, at: usize) -> impl Iterator<Item = &Row> {
    let mut seen = HashSet::new();
    let filled = table.rows.iter().filter(move |row| !row.cell(at).text.is_empty());
    filled.filter(move |row| !seen.insert(row.cell(at).text))
}

/// The column that tells apart the rows of one name, in a table with a row for each year or measure.
fn second_key(table: &Table, names: usize) -> Option<usize> {
    let rows = table.rows.len();
    let is_a_key = |&at: &usize| {
        let pairs = table.rows.iter().map(|row| (row.cell(names).text, row.cell(at).text));
        (is_of_periods(table, at) || !table.columns[at].is_numeric())
            && HashSet::<_>::from_iter(pairs).len() * 10 >= rows * 9
    };
    (0..table.columns.len()).filter(is_a_key).min_by_key(|&at| !is_of_periods(table, at))
}

/// "Year" and "Fiscal year" are, but not "Litters per year".
fn is_of_periods(table: &Table, at: usize) -> bool {
    match &words(&table.columns[at].name)[..] {
        [word] | [_, word] => PERIODS.contains(&&**word),
        _ => false,
    }
}
