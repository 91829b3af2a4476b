//! How a team was read, for its manager to check.

use schemars::JsonSchema;
use serde::Serialize;

use super::EnteredTeam;
use super::file::CardEntry;
use crate::games::baseball::rules::team::{BallplayerId, Bats, Hand, Ratings};
use crate::games::baseball::rules::terms::Position;

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamReport {
    pub name: String,
    pub players: Vec<ReportedPlayer>,
    /// The usual one, under the team's own rule.
    pub lineup: Vec<ReportedStart>,
    /// Whether every player has a card, as auto mode and AI teams need.
    pub plays_auto: bool,
    /// Those who had no card, and were given an average one.
    pub given_cards: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportedPlayer {
    pub name: String,
    /// The stored ballplayer that the file named.
    pub ballplayer_id: Option<BallplayerId>,
    pub positions: Vec<Position>,
    bats: Bats,
    throws: Hand,
    ratings: Ratings,
    pub has_card: bool,
    batting_card: Option<CardEntry>,
    pitching_card: Option<CardEntry>,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportedStart {
    pub name: String,
    pub position: Position,
}

impl EnteredTeam {
    pub fn report(&self) -> TeamReport {
        let players = Vec::from_iter(self.members.iter().map(|member| {
            let profile = &member.profile;
            let [batting_card, pitching_card] = profile.cards().map(|card| card.map(CardEntry::of));
            ReportedPlayer {
                name: profile.name.clone(),
                ballplayer_id: member.stored,
                positions: member.positions.all.clone(),
                bats: profile.bats,
                throws: profile.throws,
                ratings: profile.ratings.clone(),
                has_card: batting_card.is_some() || pitching_card.is_some(),
                batting_card,
                pitching_card,
            }
        }));
        let usual =
            if self.designated_hitter { &self.lineups.with_dh } else { &self.lineups.without_dh };
        let starts = usual
            .iter()
            .map(|&(one, position)| ReportedStart { name: players[one].name.clone(), position });
        TeamReport {
            name: self.name.clone(),
            lineup: starts.collect(),
            plays_auto: players.iter().all(|player| player.has_card),
            given_cards: self.given_cards.clone(),
            players,
        }
    }
}
