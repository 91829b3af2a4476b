//! A team as its manager wrote it. A table is turned into the same shape.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::reasons::TeamReason;
use crate::games::baseball::rules::team::{
    Ballpark, BallplayerId, Bats, EnteredRatings, Hand, LineupId,
};
use crate::sheets::error::FileError;

const LONGEST_COMPLAINT: usize = 400;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct TeamFile {
    pub name: Option<String>,
    pub park: Option<Ballpark>,
    pub designated_hitter: Option<bool>,
    pub extra_inning_runner: Option<bool>,
    #[serde(alias = "roster", deserialize_with = "a_rosterful")]
    #[cfg_attr(test, ts(as = "Vec<PlayerEntry>"))]
    #[schemars(with = "Vec<PlayerEntry>")]
    pub players: Vec<PlayerEntry>,
}

/// A stored ballplayer, by `ballplayer_id` or by `lahman_id` and `season`; or else a new one.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields, rename = "TeamFilePlayer"))]
#[serde(deny_unknown_fields)]
pub struct PlayerEntry {
    /// Where he is in a table.
    #[serde(skip)]
    pub row: Option<u32>,
    pub ballplayer_id: Option<BallplayerId>,
    pub lahman_id: Option<String>,
    pub season: Option<u16>,
    pub name: Option<String>,
    /// One or several, his main one first: `SS/2B`.
    pub position: Option<String>,
    /// His place in the batting order, if that is not his place in the list.
    pub order: Option<u8>,
    pub bats: Option<Bats>,
    pub throws: Option<Hand>,
    pub ratings: Option<EnteredRatings>,
    pub weak_hitter: Option<bool>,
    pub batting_card: Option<CardEntry>,
    pub pitching_card: Option<CardEntry>,
}

/// Chances out of 108, by outcome.
pub type GridEntry = BTreeMap<String, f64>;

#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "TeamFileCard", untagged, deny_unknown_fields)]
#[serde(expecting = "expected chances by outcome, or vs_left and vs_right with those in each")]
pub enum CardEntry {
    ByHand { vs_left: GridEntry, vs_right: GridEntry },
    Alike(GridEntry),
}

impl TeamFile {
    pub fn from_json(json: &str) -> Result<Self, FileError> {
        let fault = |complaint: String, error: &serde_json::Error| {
            let shown = complaint.chars().take(LONGEST_COMPLAINT);
            let complaint = shown.map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
            let (line, character) = (error.line(), error.column());
            FileError::new(TeamReason::TeamJsonUnfit { complaint, line, character })
        };
        let mut parser = serde_json::Deserializer::from_str(json);
        let team = serde_path_to_error::deserialize(&mut parser)
            .map_err(|error| fault(error.to_string(), error.inner()))?;
        parser.end().map_err(|error| fault(error.to_string(), &error))?;
        Ok(team)
    }
}

pub fn too_many_players() -> TeamReason {
    TeamReason::TeamTooLarge { most: LineupId::MOST_A_SIDE }
}

/// Stops at the first player too many, since `{}` is much larger in memory than in a file.
fn a_rosterful<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<PlayerEntry>, D::Error> {
    struct Roster;

    impl<'de> Visitor<'de> for Roster {
        type Value = Vec<PlayerEntry>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of players")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut players = Vec::new();
            while let Some(player) = list.next_element()? {
                if players.len() == LineupId::MOST_A_SIDE {
                    return Err(A::Error::custom(too_many_players()));
                }
                players.push(player);
            }
            Ok(players)
        }
    }
    json.deserialize_seq(Roster)
}
