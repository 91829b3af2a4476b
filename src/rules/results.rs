//! When a game counts: the one rule between a game's end and the leaderboard.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::seat::PlayerId;

/// A game between people does not count if its maker allows less time than these.
pub const SHORTEST_RATED_CLOCK: Duration = Duration::from_secs(5);
pub const SHORTEST_RATED_ALLOWANCE: Duration = Duration::from_mins(5);

/// How a game that somebody won came out. Ratings follow from the ranks of the people who took part.
///
/// ```
/// use rumpus::{Finisher, PlayerId, Results};
///
/// let ann = Finisher { player_id: Some(PlayerId(1)), took_part: true, score: 21, rank: 1 };
/// let bot = Finisher { player_id: None, took_part: true, score: 17, rank: 2 };
/// let results = Results { was_given_up: false, was_assisted: false, finishers: vec![ann, bot] };
/// ```
pub struct Results {
    /// It ended because somebody left, conceded or kept the others waiting. It then counts only if
    /// two of its finishers took part.
    pub was_given_up: bool,
    /// The players were shown the best moves. It then counts as a game and a win, and moves no rating.
    pub was_assisted: bool,
    /// Everyone who had a seat when it began, bots and leavers too.
    pub finishers: Vec<Finisher>,
}

/// One seat's result.
#[derive(Clone, Copy)]
pub struct Finisher {
    /// None for a bot, and for a person who is not a stored player.
    pub player_id: Option<PlayerId>,
    /// They made a move of their own, and not only those that a clock made for them.
    pub took_part: bool,
    /// The leaderboard keeps each player's highest.
    pub score: i32,
    /// 1 for a winner. Equal results share a rank.
    pub rank: u8,
}

/// One person's line in the leaderboard's books. Bots count in the rank, and get no placing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub player_id: PlayerId,
    pub score: i32,
    pub rank: u8,
    #[serde(default)]
    pub was_assisted: bool,
}

impl Results {
    /// Empty for a game that counts for nothing.
    pub(crate) fn placings(&self) -> Vec<Placing> {
        let players = || self.finishers.iter().filter_map(|finisher| finisher.player_id);
        let is_against_oneself = players().any(|id| players().filter(|&o| o == id).count() > 1);
        let took_part = || self.finishers.iter().filter(|finisher| finisher.took_part);
        if is_against_oneself || (self.was_given_up && took_part().count() < 2) {
            return Vec::new();
        }
        let placing = |&Finisher { player_id, score, rank, .. }: &Finisher| {
            Some(Placing { player_id: player_id?, score, rank, was_assisted: self.was_assisted })
        };
        took_part().filter_map(placing).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is a player's id, or 0 for a bot, and whether they took part.
    fn placed(was_given_up: bool, table: &[(i64, bool)]) -> Vec<i64> {
        let finisher = |&(id, took_part): &(i64, bool)| Finisher {
            player_id: (id > 0).then_some(PlayerId(id)),
            took_part,
            score: 0,
            rank: 1,
        };
        let results = Results {
            was_given_up,
            was_assisted: false,
            finishers: table.iter().map(finisher).collect(),
        };
        results.placings().iter().map(|placing| placing.player_id.0).collect()
    }

    #[test]
    fn only_people_who_took_part_are_placed() {
        assert_eq!(placed(false, &[(1, true), (2, false), (0, true), (3, true)]), [1, 3]);
    }

    #[test]
    fn a_game_given_up_before_both_sides_have_moved_places_nobody() {
        assert!(placed(true, &[(1, true), (2, false)]).is_empty());
        assert_eq!(placed(true, &[(1, true), (2, true)]), [1, 2]);
    }

    #[test]
    fn a_game_against_oneself_places_nobody() {
        assert!(placed(false, &[(1, true), (1, false), (2, true)]).is_empty());
    }
}
