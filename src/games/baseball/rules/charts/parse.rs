//! A chart file: tables under `[headings]`, with a number leading each row.

use std::str::FromStr;

/// Says which file and line to mend, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map_or(String::new(), |line| format!(", line {line}")))]
pub struct ChartError {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

pub struct ChartFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

pub struct Row<T, const N: usize> {
    pub line: usize,
    pub number: u8,
    pub cells: [T; N],
}

impl ChartFile<'_> {
    pub fn fault(&self, line: Option<usize>, cause: String) -> ChartError {
        ChartError { file: self.name.to_owned(), line, cause }
    }

    /// Fails on a row that stands under none of these headings, since it would be ignored.
    pub fn check_headings(&self, known: &[&str]) -> Result<(), ChartError> {
        match self.lines().find(|(_, heading, _)| !known.contains(heading)) {
            Some((line, ..)) => {
                let cause = format!("this row is not under [{}]", known.join("] or ["));
                Err(self.fault(Some(line), cause))
            }
            None => Ok(()),
        }
    }

    /// The rows under a heading, of which there is at least one.
    pub fn table<T, const N: usize>(&self, heading: &str) -> Result<Vec<Row<T, N>>, ChartError>
    where
        T: FromStr<Err = String>,
    {
        let lines = self.lines().filter(|&(_, under, _)| under == heading);
        let rows: Vec<_> = lines
            .map(|(line, _, text)| row(line, text).map_err(|cause| self.fault(Some(line), cause)))
            .collect::<Result<_, _>>()?;
        if rows.is_empty() {
            return Err(self.fault(None, format!("there are no rows under [{heading}]")));
        }
        Ok(rows)
    }

    /// A table with one row for each face of a d20, in order.
    pub fn d20_table<T, const N: usize>(&self, heading: &str) -> Result<Vec<Row<T, N>>, ChartError>
    where
        T: FromStr<Err = String>,
    {
        let rows = self.table(heading)?;
        if let Some((row, due)) = rows.iter().zip(1..=20).find(|(row, due)| row.number != *due) {
            return Err(self.fault(Some(row.line), format!("row {due} is due, not {}", row.number)));
        }
        if rows.len() != 20 {
            return Err(self.fault(None, format!("[{heading}] has {} rows, not 20", rows.len())));
        }
        Ok(rows)
    }

    /// Each row's line number, heading and text.
    fn lines(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let mut heading = "";
        let lines = (1..).zip(self.text.trim_start_matches('\u{feff}').lines().map(str::trim));
        lines.filter_map(move |(line, text)| {
            if let Some(name) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                heading = name;
                return None;
            }
            (!text.is_empty() && !text.starts_with('#')).then_some((line, heading, text))
        })
    }
}

fn row<T: FromStr<Err = String>, const N: usize>(
    line: usize,
    text: &str,
) -> Result<Row<T, N>, String> {
    let mut words = text.split_whitespace();
    let first = words.next().unwrap_or_default();
    let number =
        first.parse().map_err(|_| format!("a row begins with its number, not {first:?}"))?;
    let cells: Vec<T> = words.map(str::parse).collect::<Result<_, _>>()?;
    let cells = cells
        .try_into()
        .map_err(|cells: Vec<T>| format!("the row has {} results, not {N}", cells.len()))?;
    Ok(Row { line, number, cells })
}
