//! Who is in uniform for a game, and who starts it.

use std::cmp::Reverse;

use super::jobs::Needs;
use super::kit::LeagueKit;
use super::schedule::Fixture;
use super::set_up::{GameSetUp, Squad};
use super::state::{League, LeagueStatus, Starter, TeamNumber};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::{BySide, Position, Side};

/// What keeps a player out, from the least reason to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Absence {
    None,
    Ordered,
    UsedUp,
    Injured,
    InAnotherGame,
}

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

    /// The active players who can play, with a reserve of his kind for each who cannot, or for a
    /// position that is empty. One who is hurt or used up is called on only for want of a catcher,
    /// a rested pitcher or enough hitters: sooner than that, others play out of position.
    fn in_uniform(&self, team: TeamNumber, is_ai: bool, kit: &LeagueKit) -> Vec<BallplayerId> {
        let (active, games) = (self.active(team), self.games_of(team));
        let absence = |id: BallplayerId| match () {
            () if self.under_way.values().any(|game| game.in_uniform.contains(&id)) => {
                Absence::InAnotherGame
            }
            () if self.condition(id).injured_for > 0 => Absence::Injured,
            () if self.is_past(self.terms.rules.usage_percent, kit.player(id), games) => {
                Absence::UsedUp
            }
            () if is_ai && self.team(team).orders.not_to_use.contains(&id) => Absence::Ordered,
            () => Absence::None,
        };
        let everyone = self.team(team).roster.iter().map(|&id| (absence(id), id));
        let (fit, mut others): (Vec<_>, Vec<_>) =
            everyone.partition(|(why, id)| *why == Absence::None && active.contains(id));
        let mut players = Vec::from_iter(fit.into_iter().map(|(_, id)| id));
        others.sort_by_key(|&(why, id)| (why, Reverse(kit.player(id).worth)));

        let is_pitcher = |id| kit.player(id).is_pitcher();
        let is_rested = |id| is_pitcher(id) && self.condition(id).rest.is_rested();
        let one_side = Needs { pitchers: 1, ..self.terms.needs() };
        let lacking = |players: &[BallplayerId]| {
            let jobs = kit.jobs(players);
            [
                one_side.lacking(&jobs),
                one_side.lacking_at_the_least(&jobs),
                usize::from(!players.iter().any(|&id| is_rested(id))),
                (self.terms.batters() + 1).saturating_sub(players.len()),
            ]
        };
        let mut lacks = lacking(&players);
        for (why, id) in others {
            let of_his_kind = |players: &[BallplayerId]| {
                players.iter().filter(|&&other| is_pitcher(other) == is_pitcher(id)).count()
            };
            let has_a_place = why == Absence::None && of_his_kind(&players) < of_his_kind(active);
            if has_a_place || lacks != [0; 4] {
                players.push(id);
                match lacking(&players) {
                    fewer if has_a_place || fewer[1..] != lacks[1..] => lacks = fewer,
                    fewer if why < Absence::UsedUp && fewer != lacks => lacks = fewer,
                    _ => drop(players.pop()),
                }
            }
        }
        // One who was called on early may have been made needless by a later one.
        for id in players.clone().into_iter().rev().filter(|&id| absence(id) >= Absence::UsedUp) {
            let fewer = Vec::from_iter(players.iter().copied().filter(|&other| other != id));
            if lacking(&fewer)[1..] == lacks[1..] {
                (lacks, players) = (lacking(&fewer), fewer);
            }
        }
        while players.len() > active.len() {
            let without = |place| [&players[..place], &players[place + 1..]].concat();
            let Some(fewer) =
                (0..players.len()).rev().map(without).find(|fewer| lacking(fewer) == lacks)
            else {
                break;
            };
            players = fewer;
        }
        players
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
