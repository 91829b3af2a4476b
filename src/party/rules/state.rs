//! All that changes in a party.

use serde::{Deserialize, Serialize};

use super::points::Points;
use super::reasons::PartyReason;
use crate::rules::{Person, PlayerId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub host: Person,
    pub game_type: String,
    /// The game's, as JSON.
    pub table_options: String,
    /// The fewest and the most people at a table.
    pub table_sizes: (u8, u8),
    pub games: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Party {
    pub options: Options,
    pub(super) stage: Stage,
    pub(super) is_paused: bool,
    pub(super) gives_out_names: bool,
    /// In the order in which they came. The host is one only if they play.
    pub(super) members: Vec<Member>,
    /// The latest first.
    pub(super) removed: Vec<PlayerId>,
    /// Of the game in progress, or else the last. 0 before the first.
    pub(super) game_number: u8,
    /// Those of that game.
    pub tables: Vec<PartyTable>,
    /// More than the games, if one had to be drawn again.
    pub(super) draws: u32,
    /// Why a table of the last draw could not be made.
    pub(super) problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Waiting,
    AtTables,
    BetweenGames,
    Finished,
    Deleted,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub id: PlayerId,
    pub pseudo: String,
    pub joined_as: String,
    pub points: Points,
    /// The sum of the games' own.
    pub score: i64,
    /// Where they sat in each game that has counted since they came.
    pub sittings: Vec<Sitting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    pub game: u8,
    /// None if no table had room.
    pub table: Option<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PartyTable {
    /// By seat.
    pub players: Vec<PlayerId>,
    pub room_id: Option<String>,
    pub is_over: bool,
    /// By seat, once it is over. They count when every table is.
    pub(super) outcomes: Vec<(Points, i32)>,
    /// It stands for those whom no table had room for.
    pub(super) is_bench: bool,
}

impl Member {
    pub fn games_played(&self) -> usize {
        self.sittings.iter().filter(|sitting| sitting.table.is_some()).count()
    }

    pub(super) fn merit(&self) -> (Points, i64) {
        (self.points, self.score)
    }
}

impl Party {
    pub fn member(&self, id: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn host(&self) -> PlayerId {
        self.options.host.player_id
    }

    pub fn check_host(&self, id: PlayerId) -> Result<(), PartyReason> {
        match self.stage {
            Stage::Deleted => Err(PartyReason::NoSuchParty),
            _ if id != self.host() => Err(PartyReason::PartyHostOnly),
            _ => Ok(()),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Finished | Stage::Deleted)
    }

    pub(super) fn could_fill_a_table(&self) -> bool {
        self.members.len() >= usize::from(self.options.table_sizes.0)
    }
}
