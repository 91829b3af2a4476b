//! Giving a grid's results their rows.
//!
//! X-checks and ballpark results get whole rows. The rest are poured down the columns, best first,
//! so a row is split only where one sort of result (doubles, say) ends and the next begins.

use std::array;
use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::chances::{Chances, FACES};
use crate::games::baseball::rules::team::{Cell, Grid, Reading};
use crate::games::baseball::rules::terms::{Outcome, Position};

const ROWS: usize = 33;

/// A result, and the twentieths of a chance that it has yet to be given.
type Due = (Reading, i32);

struct Rows([Vec<(Reading, u8)>; ROWS]);

/// How the few rows of one sort of result go to its kinds. A stored card keeps the way that it had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Rounding {
    /// The commonest kinds get more than their share.
    #[default]
    ToTheLargest,
    /// Up on one card and down on another, so that over a league each kind has its share.
    Even,
}

pub fn lay_out(chances: &Chances, rounding: Rounding) -> Grid {
    use Outcome::{BallparkHomerun, BallparkSingle, XCheck};
    arrange(
        chances,
        |outcome| matches!(outcome, XCheck | BallparkHomerun | BallparkSingle),
        sort_of,
        rounding,
    )
}

/// For a card that somebody wrote: each kind of single or of out keeps its own chances too.
pub fn lay_out_exactly(chances: &Chances) -> Grid {
    arrange(chances, |_| true, |reading| reading, Rounding::ToTheLargest)
}

fn arrange(
    chances: &Chances,
    gets_whole_rows: fn(Outcome) -> bool,
    sort_of: fn(Reading) -> Reading,
    rounding: Rounding,
) -> Grid {
    let x_checks = chances.x_checks().map(|(at, due)| (Outcome::XCheck, Some(at), due));
    let mut due: Vec<Due> = x_checks
        .chain(chances.outcomes().map(|(outcome, due)| (outcome, None, due)))
        .map(|(outcome, location, due)| (Reading { outcome, location }, due.into()))
        .collect();

    let mut rows = Rows(array::from_fn(|_| Vec::new()));
    for (reading, due) in &mut due {
        if gets_whole_rows(reading.outcome) {
            rows.give_whole(*reading, due);
        }
    }
    due.retain(|&(_, due)| due > 0);
    rows.pour(&mut due, sort_of, rounding);

    let mut cells = rows.0.into_iter().map(|parts| Cell::new(parts).expect("every row is full"));
    Grid::from(array::from_fn(|_| array::from_fn(|_| cells.next().expect("there are 33 rows"))))
}

impl Rows {
    /// Gives a result the largest empty rows that it can fill, from the last column back.
    fn give_whole(&mut self, reading: Reading, due: &mut i32) {
        let size = |row| ways(row) * i32::from(FACES);
        while let Some(row) = (0..ROWS)
            .filter(|&row| self.0[row].is_empty() && size(row) <= *due)
            .max_by_key(|&row| ways(row))
        {
            self.0[row].push((reading, FACES as u8));
            *due -= size(row);
        }
    }

    /// Fills all that is left. The last sort of result takes up what rounding has left over.
    fn pour(&mut self, due: &mut [Due], sort_of: fn(Reading) -> Reading, rounding: Rounding) {
        let open = (0..ROWS).map(|row| (row, self.room(row))).filter(|&(_, room)| room > 0);
        let mut open = Vec::from_iter(open.rev());
        let mut sorts = due.chunk_by_mut(|a, b| sort_of(a.0) == sort_of(b.0)).peekable();
        while let Some(kinds) = sorts.next() {
            let is_last = sorts.peek().is_none();
            let mut left: i32 = kinds.iter().map(|&(_, due)| due).sum();
            let mut pieces = Vec::new();
            while let Some((row, room)) = open.last_mut() {
                let wanted = (2 * left + ways(*row)) / (2 * ways(*row));
                let faces = if is_last { *room } else { wanted.min(*room) };
                if faces <= 0 {
                    break;
                }
                pieces.push((*row, faces));
                left -= faces * ways(*row);
                *room -= faces;
                open.pop_if(|&mut (_, room)| room == 0);
            }
            match rounding {
                Rounding::ToTheLargest => self.share_out(pieces, kinds),
                Rounding::Even => self.share_evenly(pieces, kinds),
            }
        }
    }

    /// Gives each piece of a row, largest first, to the kind that is owed most.
    fn share_out(&mut self, mut pieces: Vec<(usize, i32)>, kinds: &mut [Due]) {
        pieces.sort_by_key(|&(row, faces)| Reverse(faces * ways(row)));
        for (row, faces) in pieces {
            let (reading, due) =
                kinds.iter_mut().max_by_key(|(_, due)| *due).expect("a sort has a kind");
            *due -= faces * ways(row);
            self.0[row].push((aimed(*reading, row), faces as u8));
        }
    }

    /// Lays the kinds end to end beside the pieces. Each piece goes to the kind that is beside one
    /// point of it, and which point that is differs from card to card.
    fn share_evenly(&mut self, pieces: Vec<(usize, i32)>, kinds: &[Due]) {
        let (mut start, all) = (0, kinds.iter().map(|&(_, due)| due).sum::<i32>());
        for (row, faces) in pieces {
            let size = faces * ways(row);
            let point = start + size * (all * 618 % 1000) / 1000;
            let mut ends = kinds.iter().scan(0, |end, &(reading, due)| {
                *end += due;
                Some((reading, *end))
            });
            let reading = ends.find(|&(_, end)| point < end).unwrap_or(kinds[kinds.len() - 1]).0;
            self.0[row].push((aimed(reading, row), faces as u8));
            start += size;
        }
    }

    fn room(&self, row: usize) -> i32 {
        if self.0[row].is_empty() { FACES.into() } else { 0 }
    }
}

fn ways(row: usize) -> i32 {
    Grid::ROW_CHANCES[row % 11].into()
}

/// Names the fielder of a ground ball: the hard ones go up the middle, and the slow to the corners.
/// The rules draw one for every other ball.
fn aimed(reading: Reading, row: usize) -> Reading {
    use Position::*;
    let fielders: &[Position] = match reading.outcome {
        Outcome::GroundballA | Outcome::GroundballB => &[Shortstop, SecondBase],
        Outcome::GroundballC => &[ThirdBase, FirstBase, ThirdBase, Pitcher, FirstBase],
        _ => return reading,
    };
    Reading { location: Some(fielders[row % fielders.len()]), ..reading }
}

/// One reading to stand for all those that go in the same column of a box score.
fn sort_of(reading: Reading) -> Reading {
    use Outcome::*;
    let outcome = match reading.outcome {
        Double2 | Double3 => DoubleUncapped,
        Single1 | Single2 => SingleUncapped,
        GroundballA | GroundballB | GroundballC | FlyoutA | FlyoutB | FlyoutBq | FlyoutC
        | Lineout | LineoutMax => Popout,
        other => other,
    };
    Reading { outcome, ..reading }
}
