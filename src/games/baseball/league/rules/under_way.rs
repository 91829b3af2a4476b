//! Games in progress: opening their rooms, handing a side to the bot, and hearing how they end.

use std::collections::BTreeSet;

use super::Step;
use super::log::Happening;
use super::numbers::{GameNumber, TeamNumber};
use super::reasons::LeagueReason::{self, *};
use super::schedule::Fixture;
use super::set_up::{Child, Errand, GameSetUp, game_key};
use super::state::{League, UnderWay};
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::rules::{ChildRoom, Game};

impl League {
    pub(super) fn begin_game(
        &mut self,
        fixture: Fixture,
        is_ai: BySide<bool>,
        step: &Step,
    ) -> GameSetUp {
        let (serial, teams) = (self.next_serial(), fixture.teams);
        let game = self.set_up_game(fixture, serial, is_ai, step.kit);
        let in_uniform = [&game.squads.away.players[..], &game.squads.home.players].concat();
        let has_room = !(is_ai.away && is_ai.home);
        self.under_way.insert(
            fixture.number,
            UnderWay { serial, teams, has_room, game_id: None, in_uniform },
        );
        self.reversible_trades
            .retain(|trade| fixture.side_of(trade.from).or(fixture.side_of(trade.to)).is_none());
        game
    }

    /// An unplayed game of this team's, with its side.
    fn own_fixture(
        &self,
        team: TeamNumber,
        number: GameNumber,
    ) -> Result<(Fixture, Side), LeagueReason> {
        let fixture = self.fixture(number)?;
        let side = fixture.side_of(team).ok_or(ManagersOnly)?;
        match self.under_way.get(&number) {
            _ if self.results.contains_key(&number) => Err(GameHasResult { number }),
            Some(game) if !game.has_room => Err(BotsArePlayingIt { number }),
            _ => Ok((fixture, side)),
        }
    }

    /// Whoever handed it to the bot takes it back by opening it.
    pub(super) fn open_game(
        &mut self,
        team: TeamNumber,
        number: GameNumber,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let (fixture, own) = self.own_fixture(team, number)?;
        if self.under_way.contains_key(&number) {
            return Ok(());
        }
        if !self.playable().iter().any(|next| next.number == number) {
            return Err(GameNotNext { number });
        }
        let is_ai = BySide::from_fn(|side| side != own && self.is_bots_side(&fixture, side));
        if is_ai[own.other()] && !self.terms.has_bots() {
            return Err(TeamHasNoManager { name: step.kit.team_name(fixture.teams[own.other()]) });
        }
        let mut teams = Side::BOTH.into_iter().map(|side| fixture.teams[side]);
        if let Some(empty) = teams.find(|&team| self.team(team).roster.is_empty()) {
            return Err(TeamCannotField { name: step.kit.team_name(empty) });
        }
        self.handed_over.remove(&(number, own));
        let game = self.begin_game(fixture, is_ai, step);
        let mut room = ChildRoom::new(game_key(game.serial), Baseball::NAME, &Child::Game(game));
        for side in Side::BOTH.into_iter().filter(|&side| !is_ai[side]) {
            room = room.keep(
                side.seat(),
                self.team(fixture.teams[side]).manager.clone().expect("it is no bot's side"),
            );
        }
        step.open_room(room);
        Ok(())
    }

    pub(super) fn hand_to_bot(
        &mut self,
        team: TeamNumber,
        number: GameNumber,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let (_, side) = self.own_fixture(team, number)?;
        if !self.terms.has_bots() {
            return Err(NoBotsOnPaper);
        }
        self.hand_over(number, side, step);
        Ok(())
    }

    pub(super) fn hand_side_to_bot(
        &mut self,
        number: GameNumber,
        side: Side,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let fixture = self.fixture(number)?;
        let (team, was_the_bots) = (fixture.teams[side], self.is_bots_side(&fixture, side));
        self.hand_to_bot(team, number, step)?;
        if !was_the_bots {
            self.log(Happening::HandedToBot { number, team }, step);
        }
        Ok(())
    }

    /// For a new manager, who is not bound by the last one's choice.
    pub(super) fn take_back_from_bot(&mut self, team: TeamNumber) {
        let unopened =
            self.fixtures().filter(|fixture| !self.under_way.contains_key(&fixture.number));
        let sides =
            BTreeSet::from_iter(unopened.filter_map(|it| Some((it.number, it.side_of(team)?))));
        self.handed_over.retain(|side| !sides.contains(side));
    }

    pub(super) fn hand_over(&mut self, number: GameNumber, side: Side, step: &mut Step) {
        let game_id = self.under_way.get(&number).and_then(|game| game.game_id.clone());
        if let (true, Some(game_id)) = (self.handed_over.insert((number, side)), game_id) {
            Errand::HandToBot { game_id, side: Some(side) }.ask(step);
        }
    }

    /// For a team whose manager has gone. On paper, its game in progress is called off.
    pub(super) fn take_from_its_manager(&mut self, team: TeamNumber, step: &mut Step) {
        let in_a_room = self.under_way.iter().filter(|(_, game)| game.has_room);
        let its_game = in_a_room
            .flat_map(|(&number, game)| Side::BOTH.map(|side| (number, side, game.teams[side])))
            .find(|it| it.2 == team);
        match its_game {
            Some((number, side, _)) if self.terms.has_bots() => self.hand_over(number, side, step),
            Some((number, ..)) => self.call_off(number, step),
            None => {}
        }
    }

    pub(super) fn call_off(&mut self, number: GameNumber, step: &mut Step) {
        if let Some(game_id) = self.under_way.remove(&number).and_then(|game| game.game_id) {
            Errand::Close { game_id }.ask(step);
        }
    }

    fn game_with_key(&self, key: &str) -> Option<(GameNumber, u32)> {
        self.under_way
            .iter()
            .map(|(&number, game)| (number, game.serial))
            .find(|&(_, serial)| game_key(serial) == key)
    }

    pub(super) fn hear_of_opening(&mut self, key: &str, room_id: &str, step: &mut Step) {
        let game_id = || room_id.to_owned();
        let Some((number, _)) = self.game_with_key(key) else {
            return Errand::Close { game_id: game_id() }.ask(step);
        };
        self.under_way.entry(number).and_modify(|game| game.game_id = Some(game_id()));
        for side in
            Side::BOTH.into_iter().filter(|&side| self.handed_over.contains(&(number, side)))
        {
            Errand::HandToBot { game_id: game_id(), side: Some(side) }.ask(step);
        }
    }

    pub(super) fn hear_of_end(&self, key: &str, room_id: &str, step: &mut Step) {
        if let Some((number, serial)) = self.game_with_key(key) {
            Errand::Score { number, serial, game_id: room_id.into() }.ask(step);
        }
    }

    pub(super) fn hear_of_refusal(&mut self, key: &str) {
        if let Some((number, _)) = self.game_with_key(key) {
            self.under_way.remove(&number);
        }
    }
}
