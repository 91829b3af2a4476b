//! A game's two squads, and who starts it.

use std::cmp::Reverse;

use super::kit::LeagueKit;
use super::numbers::TeamNumber;
use super::schedule::Fixture;
use super::set_up::{GameSetUp, Squad};
use super::state::{League, LeagueStatus, Starter};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::{BySide, Position, Side};

impl League {
    pub(super) fn set_up_game(
        &self,
        fixture: Fixture,
        serial: u32,
        is_ai: BySide<bool>,
        kit: &LeagueKit,
    ) -> GameSetUp {
        let mut squads = BySide::from_fn(|side| self.squad(fixture.teams[side], is_ai[side], kit));
        let starters = BySide::from_fn(|side| self.starter(&squads[side], kit));
        for side in Side::BOTH {
            let (squad, against) =
                (&mut squads[side], kit.player(starters[side.other()]).profile.throws);
            squad.lineup =
                self.batters(squad.team, &squad.players, Some(starters[side]), against, kit);
            squad
                .lineup
                .push(Starter { ballplayer_id: starters[side], position: Position::Pitcher });
        }
        let is_playing = |id| Side::BOTH.into_iter().any(|side| squads[side].players.contains(id));
        let reratings =
            self.reratings.iter().filter(|it| is_playing(&it.ballplayer_id)).cloned().collect();
        GameSetUp {
            number: fixture.number,
            serial,
            settings: self.terms.for_a_game(is_ai),
            squads,
            reratings,
        }
    }

    fn squad(&self, team: TeamNumber, is_ai: bool, kit: &LeagueKit) -> Squad {
        let players = self.in_uniform(team, is_ai, kit);
        let rotation = self.rotation(team, &players, kit);
        Squad {
            team,
            closer: self.closer(team, &players, &rotation, kit),
            unrested: players
                .iter()
                .copied()
                .filter(|&id| !self.condition(id).rest.is_rested())
                .collect(),
            lineup: Vec::new(),
            rotation,
            players,
        }
    }

    /// The rotation takes turns, but in the playoffs the first of it who is rested starts.
    fn starter(&self, squad: &Squad, kit: &LeagueKit) -> BallplayerId {
        let claim = |&id: &BallplayerId| {
            let (his, turn) =
                (self.condition(id), squad.rotation.iter().position(|&other| other == id));
            let waited = his
                .games_since_start
                .filter(|_| self.status != LeagueStatus::Playoffs)
                .unwrap_or(u8::MAX);
            (his.rest.games_to_sit, turn.is_none(), Some(id) == squad.closer, Reverse(waited), turn)
        };
        let pitchers = squad.players.iter().copied().filter(|&id| kit.player(id).is_pitcher());
        pitchers.min_by_key(claim).expect("every roster has a pitcher")
    }
}
