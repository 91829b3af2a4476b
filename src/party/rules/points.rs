//! What a place at a table is worth: 3 for first and 0 for last, in even steps.

use serde::{Deserialize, Serialize};

/// Every step, and half of every step, at a table of up to 16 is a whole number of these.
const PARTS_OF_A_POINT: u32 = 720_720;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(u32);

impl Points {
    /// As if the whole table had tied.
    pub const AVERAGE: Self = Self(3 * PARTS_OF_A_POINT / 2);

    /// For one of two or more `ranks`, of which the least is best. Tied places split their points.
    pub fn of_rank(rank: u8, ranks: &[u8]) -> Self {
        let beaten = ranks.iter().filter(|&&other| other > rank).count() as u32;
        let tied = ranks.iter().filter(|&&other| other == rank).count() as u32 - 1;
        let half_a_step = Self::AVERAGE.0 / (ranks.len() as u32 - 1);
        Self(half_a_step * (2 * beaten + tied))
    }

    pub fn add(&mut self, more: Self) {
        self.0 += more.0;
    }

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(PARTS_OF_A_POINT)
    }
}
