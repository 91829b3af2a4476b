//! What a player really did, to show beside his card and to limit his use in a league.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::playing_time::games_at;
use super::statistics::Stint;
use crate::games::baseball::rules::terms::Position;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RealLine {
    /// The length of his team's season.
    pub team_games: u16,
    pub games: u16,
    pub pa: u16,
    pub ab: u16,
    pub h: u16,
    pub hr: u16,
    pub rbi: u16,
    pub bb: u16,
    pub sb: u16,
    /// At each position, from pitcher to right field.
    pub games_at: [u8; 9],
    /// From here on, as a pitcher.
    pub games_pitched: u16,
    pub starts: u16,
    pub batters_faced: u16,
    pub outs: u16,
    pub wins: u16,
    pub losses: u16,
    pub saves: u16,
    pub er: u16,
    pub strikeouts: u16,
}

impl RealLine {
    pub(super) fn new(season: &Stint, team_games: f64) -> Self {
        let (batting, pitching) = (&season.batting, &season.pitching);
        Self {
            team_games: team_games as u16,
            games: season.games() as u16,
            pa: batting.pa() as u16,
            ab: batting.ab as u16,
            h: batting.h as u16,
            hr: batting.hr as u16,
            rbi: batting.rbi as u16,
            bb: batting.bb as u16,
            sb: batting.sb as u16,
            games_at: std::array::from_fn(|at| games_at(season, Position::FIELD[at]).ceil() as u8),
            games_pitched: pitching.games as u16,
            starts: pitching.starts as u16,
            batters_faced: pitching.batters() as u16,
            outs: pitching.outs as u16,
            wins: pitching.wins as u16,
            losses: pitching.losses as u16,
            saves: pitching.saves as u16,
            er: pitching.er as u16,
            strikeouts: pitching.so as u16,
        }
    }
}
