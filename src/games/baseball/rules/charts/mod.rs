//! The fielding, bunt and hit-and-run charts. They are data, which a league can replace.

mod parse;
mod results;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use parse::ChartError;
use parse::{ChartFile, Row};
pub use results::{BuntResult, ErrorResult, HitAndRunResult, RangeResult};

use super::team::{ErrorRating, Grade, Range};
use super::terms::Position;

macro_rules! bundled {
    ($($file:literal),+) => {
        [$(($file, include_str!(concat!("../../../../../data/charts/", $file)))),+]
    };
}

/// The nine positions in the scorer's order, and then the batter's charts.
const BUNDLED: [(&str, &str); 10] = bundled![
    "p.txt",
    "c.txt",
    "1b.txt",
    "2b.txt",
    "3b.txt",
    "ss.txt",
    "lf.txt",
    "cf.txt",
    "rf.txt",
    "batting.txt"
];

/// The ways in 216 of rolling each total from 3 to 18.
pub const WAYS_OF_3D6: [u8; 16] = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

/// Stored as the text of its files, so that a record holds the charts that it was played on.
#[derive(Debug)]
pub struct Charts {
    texts: BTreeMap<String, String>,
    positions: Vec<PositionChart>,
    bunt: Vec<[BuntResult; 4]>,
    squeeze: Vec<[BuntResult; 4]>,
    hit_and_run: Vec<[HitAndRunResult; 4]>,
}

#[derive(Debug)]
struct PositionChart {
    /// By d20, then range.
    range: Vec<[RangeResult; 5]>,
    /// By error rating, then 3d6.
    errors: Vec<[ErrorResult; 16]>,
    /// The same two tables as chances, for the odds.
    range_chances: [Vec<(RangeResult, f64)>; 5],
    error_chances: Vec<[f64; 4]>,
}

impl Charts {
    pub fn bundled() -> Arc<Self> {
        static CHARTS: LazyLock<Arc<Charts>> = LazyLock::new(|| {
            Arc::new(Charts::try_from(BTreeMap::new()).expect("the bundled charts are sound"))
        });
        CHARTS.clone()
    }

    /// Reads a kit's charts. Nearly every kit has the bundled ones, and shares them.
    pub fn shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Self>, D::Error> {
        match (BTreeMap::deserialize(deserializer)?, Self::bundled()) {
            (texts, bundled) if texts == bundled.texts => Ok(bundled),
            (texts, _) => Self::try_from(texts).map(Arc::new).map_err(de::Error::custom),
        }
    }

    pub fn range_result(&self, position: Position, range: Range, d20: u8) -> RangeResult {
        self.positions[position as usize].range[usize::from(d20 - 1)][range.get() as usize - 1]
    }

    /// A rating over the chart's top reads its last row.
    pub fn error_result(&self, position: Position, rating: ErrorRating, total: u8) -> ErrorResult {
        let row = rating.min(self.top_error_rating(position)).get() as usize;
        self.positions[position as usize].errors[row][usize::from(total - 3)]
    }

    pub fn top_error_rating(&self, position: Position) -> ErrorRating {
        ErrorRating::clamped(self.positions[position as usize].errors.len() as i32 - 1)
    }

    /// The results that this range can have, with the chance of each.
    pub fn range_chances(&self, position: Position, range: Range) -> &[(RangeResult, f64)] {
        &self.positions[position as usize].range_chances[range.get() as usize - 1]
    }

    /// The chances of no error, and of one of one, two and three bases.
    pub fn error_chances(&self, position: Position, rating: ErrorRating) -> [f64; 4] {
        let row = rating.min(self.top_error_rating(position)).get() as usize;
        self.positions[position as usize].error_chances[row]
    }

    pub fn bunt(&self, is_squeeze: bool, grade: Grade, d20: u8) -> BuntResult {
        let chart = if is_squeeze { &self.squeeze } else { &self.bunt };
        chart[usize::from(d20 - 1)][grade as usize]
    }

    pub fn hit_and_run(&self, grade: Grade, d20: u8) -> HitAndRunResult {
        self.hit_and_run[usize::from(d20 - 1)][grade as usize]
    }
}

/// Charts from the text of each file, by name. A file that is left out is the bundled one.
impl TryFrom<BTreeMap<String, String>> for Charts {
    type Error = ChartError;

    fn try_from(mut texts: BTreeMap<String, String>) -> Result<Self, ChartError> {
        let names = BUNDLED.map(|(name, _)| name);
        if let Some(file) = texts.keys().find(|file| !names.contains(&file.as_str())) {
            let cause = format!("no chart has this name: use {}", names.join(", "));
            return Err(ChartError { file: file.clone(), line: None, cause });
        }
        for (name, text) in BUNDLED {
            texts.entry(name.to_owned()).or_insert_with(|| text.to_owned());
        }
        let [fielding @ .., batting] = names.map(|name| ChartFile { name, text: &texts[name] });
        let positions = Position::FIELD.iter().zip(&fielding);
        batting.check_headings(&["bunt", "squeeze", "hit_and_run"])?;
        Ok(Self {
            positions: positions
                .map(|(&position, file)| PositionChart::read(file, position))
                .collect::<Result<_, _>>()?,
            bunt: cells(batting.d20_table("bunt")?),
            squeeze: cells(batting.d20_table("squeeze")?),
            hit_and_run: cells(batting.d20_table("hit_and_run")?),
            texts,
        })
    }
}

impl Serialize for Charts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.texts.serialize(serializer)
    }
}

impl PositionChart {
    fn read(file: &ChartFile, position: Position) -> Result<Self, ChartError> {
        file.check_headings(&["range", "errors"])?;
        let range = file.d20_table::<RangeResult, 5>("range")?;
        for row in &range {
            if let Some(result) = row.cells.iter().find(|result| !result.suits(position)) {
                let cause = format!("{result} cannot happen at {position}");
                return Err(file.fault(Some(row.line), cause));
            }
        }
        // A row also serves the ratings between the row above and its own.
        let mut errors = Vec::new();
        for Row { line, number, cells } in file.table::<ErrorResult, 16>("errors")? {
            let fault = |cause| file.fault(Some(line), cause);
            ErrorRating::try_from(i32::from(number)).map_err(fault)?;
            if usize::from(number) < errors.len() {
                return Err(fault(format!("rating {number} must be higher than the row above")));
            }
            if cells.contains(&ErrorResult::E3) && !position.is_outfield() {
                return Err(fault("E3 happens only in the outfield".to_owned()));
            }
            errors.resize(usize::from(number) + 1, cells);
        }
        let range = cells(range);
        Ok(Self {
            range_chances: std::array::from_fn(|column| chances_of_column(&range, column)),
            error_chances: errors.iter().map(chances_by_bases).collect(),
            range,
            errors,
        })
    }
}

fn chances_of_column(rows: &[[RangeResult; 5]], column: usize) -> Vec<(RangeResult, f64)> {
    let faces = |result| rows.iter().filter(|row| row[column] == result).count();
    let chances = RangeResult::ALL.iter().map(|&result| (result, faces(result) as f64 / 20.0));
    chances.filter(|&(_, chance)| chance > 0.0).collect()
}

fn chances_by_bases(row: &[ErrorResult; 16]) -> [f64; 4] {
    let mut chances = [0.0; 4];
    for (result, ways) in row.iter().zip(WAYS_OF_3D6) {
        chances[usize::from(result.bases())] += f64::from(ways) / 216.0;
    }
    chances
}

fn cells<T, const N: usize>(rows: Vec<Row<T, N>>) -> Vec<[T; N]> {
    rows.into_iter().map(|row| row.cells).collect()
}
