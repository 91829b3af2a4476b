//! Who sits where.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place at a table, counted from 0. It never changes while its occupant stays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct Seat(pub u8);

impl Seat {
    /// Where the server's own commands come from. Only a bundled game is sent any.
    pub(crate) const SERVER: Self = Self(u8::MAX);

    /// Its number, to index a list by.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of seats, as a bit for each. A table has at most 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Seats(u16);

impl Seats {
    pub(crate) const MOST: u8 = 16;

    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Whether `seat` is one of them.
    pub fn contains(self, seat: Seat) -> bool {
        self.0.unbounded_shr(seat.0.into()) & 1 == 1
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These and one more.
    ///
    /// ```
    /// use rumpus::{Seat, Seats};
    ///
    /// let pair = Seats::default().with(Seat(0)).with(Seat(2));
    /// assert_eq!(pair, [Seat(2), Seat(0)].into_iter().collect());
    /// ```
    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    /// Those that are not among `others`.
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Those that are in both.
    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// From the lowest.
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..Self::MOST).map(Seat).filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::default(), Self::with)
    }
}

/// Positive for a stored player. A game that numbers its bots gives them negative ids.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerId(pub i64);

/// A stored player, as the rules know them: no token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    /// The same in every game.
    pub player_id: PlayerId,
    /// The name that they chose. Show it as text.
    pub pseudo: String,
}
