//! A card: for each opposing hand, three columns of eleven rows, which make 108 chances.

use std::array::from_fn;
use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hand;
use crate::games::baseball::rules::terms::{Outcome, Position};

/// The dice of an at-bat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AtBatRoll {
    /// The column: 1 to 3 on the batter's card, 4 to 6 on the pitcher's.
    pub d6_one: u8,
    /// The row.
    pub d6_two_total: u8,
    /// Settles a split row.
    pub chaos_d20: u8,
}

impl AtBatRoll {
    pub fn is_on_pitchers_card(self) -> bool {
        self.d6_one > 3
    }
}

/// One result on a card, written `strikeout` or `groundball_a SS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Reading {
    pub outcome: Outcome,
    pub location: Option<Position>,
}

impl Reading {
    /// Fails if no card could say this.
    pub fn new(outcome: Outcome, location: Option<Position>) -> Result<Self, String> {
        let suited = outcome.locations();
        let choices = || suited.iter().map(|at| at.spelling()).collect::<Vec<_>>().join(", ");
        match location {
            _ if !outcome.is_on_cards() => Err(format!("{outcome} is not a result on a card")),
            None if outcome == Outcome::XCheck => {
                Err(format!("x_check needs a hit_location: one of {}", choices()))
            }
            Some(_) if suited.is_empty() => Err(format!("{outcome} takes no hit_location")),
            Some(at) if !suited.contains(&at) => {
                Err(format!("{outcome} cannot be hit to {at}: use one of {}", choices()))
            }
            _ => Ok(Self { outcome, location }),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.location {
            Some(location) => write!(f, "{} {location}", self.outcome),
            None => fmt::Display::fmt(&self.outcome, f),
        }
    }
}

impl FromStr for Reading {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().split_once(' ') {
            Some((outcome, at)) => Self::new(outcome.parse()?, Some(at.trim().parse()?)),
            None => Self::new(text.trim().parse()?, None),
        }
    }
}

/// One row of one column: `walk`, or split on the d20, `homerun 1-8, flyout_b LF 9-20`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(rename = "CardCell")]
#[serde(into = "String", try_from = "String")]
pub struct Cell(Box<[(Reading, u8)]>);

impl Cell {
    /// Readings in the d20's order, each with its number of faces. Those must add up to 20.
    pub fn new(parts: impl IntoIterator<Item = (Reading, u8)>) -> Result<Self, String> {
        let parts: Box<[_]> = parts.into_iter().filter(|&(_, faces)| faces > 0).collect();
        match parts.iter().map(|&(_, faces)| u32::from(faces)).sum() {
            20_u32 => Ok(Self(parts)),
            faces => Err(format!("a row covers {faces} faces of the d20, not 20")),
        }
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> String {
        let (mut text, mut top) = (String::new(), 0);
        for &(reading, faces) in &cell.0 {
            let (comma, low) = (if top == 0 { "" } else { ", " }, top + 1);
            top += faces;
            let written = match faces {
                20 => write!(text, "{reading}"),
                _ => write!(text, "{comma}{reading} {low}-{top}"),
            };
            written.expect("writing to a string cannot fail");
        }
        text
    }
}

impl TryFrom<String> for Cell {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if !text.contains(',') {
            return Self::new([(text.parse()?, 20)]);
        }
        let mut next = 1;
        let parts = text.split(',').map(|part| {
            let split = part.trim().rsplit_once(' ').and_then(|(reading, span)| {
                let (low, high) = span.split_once('-').unwrap_or((span, span));
                Some((reading, low.parse::<u8>().ok()?, high.parse::<u8>().ok()?))
            });
            match split {
                Some((reading, low, high)) if low == next && (low..=20).contains(&high) => {
                    next = high + 1;
                    Ok((reading.parse()?, next - low))
                }
                _ => Err(format!("in {text:?}, expected a result and its faces from {next} on")),
            }
        });
        Self::new(parts.collect::<Result<Vec<_>, String>>()?)
    }
}

/// Three columns, each of the rows 2 to 12.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardGrid")]
#[serde(into = "Columns", from = "Columns")]
pub struct Grid(#[cfg_attr(test, ts(as = "Vec<Vec<Cell>>"))] Box<[Part]>);

type Columns = [[Cell; 11]; 3];

/// Some faces of one cell. A grid keeps them in one short list, since each game holds a hundred grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Part {
    column: u8,
    row: u8,
    reading: Reading,
    faces: u8,
}

impl Grid {
    /// The ways in 36 of rolling each row.
    pub const ROW_CHANCES: [u8; 11] = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

    pub fn read(&self, roll: AtBatRoll) -> Reading {
        let mut top = 0;
        let part = self.cell((roll.d6_one - 1) % 3, roll.d6_two_total - 2).find(|&(_, faces)| {
            top += faces;
            roll.chaos_d20 <= top
        });
        part.expect("a cell covers all twenty faces").0
    }

    /// Every part of every cell, with its chances out of 108.
    pub fn chances(&self) -> impl Iterator<Item = (Reading, f64)> {
        self.0.iter().map(|&Part { row, reading, faces, .. }| {
            (reading, f64::from(Self::ROW_CHANCES[usize::from(row)] * faces) / 20.0)
        })
    }

    fn cell(&self, column: u8, row: u8) -> impl Iterator<Item = (Reading, u8)> {
        // Every cell has a part, so this one's come no sooner than its own number.
        let from_it =
            self.0[usize::from(column) * Self::ROW_CHANCES.len() + usize::from(row)..].iter();
        let is_its_own = move |part: &&Part| (part.column, part.row) == (column, row);
        let parts = from_it.skip_while(move |part| !is_its_own(part)).take_while(is_its_own);
        parts.map(|part| (part.reading, part.faces))
    }
}

impl From<Columns> for Grid {
    fn from(columns: Columns) -> Self {
        let mut parts = Vec::new();
        for (column, cells) in (0..).zip(columns) {
            for (row, Cell(cell)) in (0..).zip(cells) {
                parts.extend(cell.iter().map(|&(reading, faces)| Part {
                    column,
                    row,
                    reading,
                    faces,
                }));
            }
        }
        Self(parts.into())
    }
}

impl From<Grid> for Columns {
    fn from(grid: Grid) -> Self {
        from_fn(|column| from_fn(|row| Cell(grid.cell(column as u8, row as u8).collect())))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballCard")]
pub struct Card {
    pub vs_left: Grid,
    pub vs_right: Grid,
}

impl Card {
    pub fn against(&self, hand: Hand) -> &Grid {
        match hand {
            Hand::Left => &self.vs_left,
            Hand::Right => &self.vs_right,
        }
    }

    /// A card that is the same against both hands, from its columns, with `|` between rows.
    ///
    /// # Panics
    /// If a column does not hold eleven cells.
    pub fn written(columns: [&str; 3]) -> Self {
        let grid = Grid::from(columns.map(|column| {
            let cells = column.split('|').map(|cell| Cell::try_from(cell.to_owned()).unwrap());
            cells.collect::<Vec<_>>().try_into().unwrap()
        }));
        Self { vs_left: grid.clone(), vs_right: grid }
    }

    /// For a pitcher who never batted.
    pub fn pitcher_batting() -> &'static Self {
        static CARD: LazyLock<Card> = LazyLock::new(|| {
            let strikeouts = ["strikeout"; 11].join("|");
            let contact = "single_1|popout|groundball_c 1B|groundball_b 2B|groundball_a SS|\
                strikeout|groundball_b SS|groundball_c P|flyout_c RF|groundball_a 3B|single_1";
            Card::written([&strikeouts, contact, &strikeouts])
        });
        &CARD
    }

    /// For a fielder who is sent to the mound.
    pub fn fielder_pitching() -> &'static Self {
        static CARD: LazyLock<Card> = LazyLock::new(|| {
            Card::written([
                "x_check LF|x_check P|x_check C|homerun|walk|x_check 2B|walk|single_2|x_check 3B|\
                 x_check RF|x_check LF",
                "x_check SS|x_check 1B|x_check CF|double_2|single_uncapped|x_check SS|single_1|\
                 double_uncapped|homerun|flyout_a|triple",
                "lineout|popout|flyout_b|groundball_a|single_2|flyout_c|walk|groundball_c|\
                 flyout_bq|popout|strikeout",
            ])
        });
        &CARD
    }
}
