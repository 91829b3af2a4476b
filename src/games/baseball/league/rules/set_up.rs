//! What a league asks the server for: rooms for its games, and errands.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Step;
use super::kit::LeagueKit;
use super::numbers::{GameNumber, TeamNumber};
use super::state::{self, Rerating, Starter};
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::setup::{Kit, Settings};
use crate::games::baseball::rules::team::{
    Ballplayer, BallplayerId, LineupEntry, LineupId, Role, Team,
};
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::games::baseball::rules::{Entries, set_up};
use crate::rules::Refusal;

/// How the key of a league that follows begins.
pub const NEXT_SEASON: &str = "next season";

pub fn game_key(serial: u32) -> String {
    format!("game {serial}")
}

/// The options of a room that a league asks for.
#[derive(Serialize, Deserialize)]
pub enum Child {
    Game(GameSetUp),
    NextSeason(state::Options),
}

#[derive(Serialize, Deserialize)]
pub enum Errand {
    /// Bots play these out, and each is reported.
    Play {
        games: Vec<GameSetUp>,
    },
    /// Reports a game that has ended in its room.
    Score {
        number: GameNumber,
        serial: u32,
        game_id: String,
    },
    /// With no side, both.
    HandToBot {
        game_id: String,
        side: Option<Side>,
    },
    Close {
        game_id: String,
    },
    Post {
        text: String,
    },
    /// The league and its games.
    Erase,
}

impl Errand {
    /// A webhook that is down holds up no game, and nor does a room that is.
    pub(super) fn ask(self, step: &mut Step) {
        let lane = match self {
            Self::Play { .. } | Self::Score { .. } | Self::Erase => 0,
            Self::HandToBot { .. } | Self::Close { .. } => 1,
            Self::Post { .. } => 2,
        };
        step.ask_for_errand(lane, &self);
    }
}

/// All that one game needs, beside the league's kit.
#[derive(Serialize, Deserialize)]
pub struct GameSetUp {
    pub number: GameNumber,
    pub serial: u32,
    pub settings: Settings,
    pub(super) squads: BySide<Squad>,
    pub(super) reratings: Vec<Rerating>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Squad {
    pub team: TeamNumber,
    pub players: Vec<BallplayerId>,
    /// With the pitcher last.
    pub lineup: Vec<Starter>,
    pub rotation: Vec<BallplayerId>,
    pub closer: Option<BallplayerId>,
    pub unrested: Vec<BallplayerId>,
}

impl GameSetUp {
    /// What changes from day to day is in the options, so that a series mostly shares one kit.
    pub fn kit_and_options(
        &self,
        league: &LeagueKit,
        league_id: &str,
    ) -> Result<(Kit, Options), Refusal> {
        let club = |side: Side| &league.clubs[usize::from(self.squads[side].team)];
        let team = |side| {
            let (club, squad): (_, &Squad) = (club(side), &self.squads[side]);
            let roster = squad
                .players
                .iter()
                .map(|&id| squad.in_his_role(id, league.player(id).with_cards()));
            Team {
                team_id: club.team_id,
                name: club.name.clone(),
                code: club.code.clone(),
                season: club.season,
                roster: roster.collect(),
            }
        };
        let kit = Kit {
            teams: BySide::from_fn(team),
            park: club(Side::Home).park.clone(),
            charts: league.charts.clone(),
        };
        let entry =
            |starter: &Starter| LineupEntry::stored(starter.ballplayer_id, starter.position);
        let lineups =
            BySide::from_fn(|side| Vec::from_iter(self.squads[side].lineup.iter().map(entry)));
        let (mut kit, mut options) = set_up(
            kit,
            self.settings,
            BySide::from_fn(|side| Entries { lineup: Some(&lineups[side]), bench: &[] }),
        )?;

        options.league = Some(league_id.into());
        for side in Side::BOTH {
            let squad = &self.squads[side];
            for (place, (id, player)) in
                squad.players.iter().zip(&mut kit.teams[side].roster).enumerate()
            {
                if squad.unrested.contains(id) {
                    options.unrested[side].insert(LineupId::new(side, place));
                }
                for Rerating { position, ratings, .. } in
                    self.reratings.iter().filter(|it| it.ballplayer_id == *id)
                {
                    ratings.write_on(&mut Arc::make_mut(player).ratings, *position);
                }
            }
        }
        Ok((kit, options))
    }
}

impl Squad {
    /// The bots go by a pitcher's role.
    fn in_his_role(&self, id: BallplayerId, mut player: Arc<Ballplayer>) -> Arc<Ballplayer> {
        let role = match () {
            () if self.rotation.contains(&id) => Role::Starter,
            () if self.closer == Some(id) => Role::Closer,
            () => Role::Reliever,
        };
        if player.ratings.pitching.is_some_and(|his| his.role != role) {
            Arc::make_mut(&mut player).ratings.pitching.get_or_insert_default().role = role;
        }
        player
    }
}
