//! The season's course: weeks and their deadlines, opening games, and which of them the bots play.

use std::time::Duration;

use super::Step;
use super::acts::Through;
use super::log::Happening;
use super::news::News;
use super::reasons::LeagueReason::{self, *};
use super::schedule::{self, Fixture};
use super::set_up::{Child, Errand, GameSetUp, game_key};
use super::state::{GameNumber, League, LeagueStatus, TeamNumber, UnderWay};
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::rules::{ChildRoom, Dice, Game};

/// The reminder comes a quarter of the week before its deadline, and at most this long before.
const LONGEST_NOTICE: Duration = Duration::from_hours(24);

impl League {
    pub(super) fn start(&mut self, step: &mut Step) -> Result<(), LeagueReason> {
        if self.status != LeagueStatus::Forming {
            return Err(LeagueStarted);
        }
        self.tie_draw = self.teams_in_drawn_order(step.dice);
        if self.terms.draft.is_some() {
            (self.status, self.draft.order) =
                (LeagueStatus::Drafting, self.teams_in_drawn_order(step.dice));
        }
        self.log(
            Happening::Started {
                tie_draw: self.tie_draw.clone(),
                draft_order: self.draft.order.clone(),
            },
            step,
        );
        match self.status {
            LeagueStatus::Drafting => self.start_pick_clock(step),
            _ => self.begin_season(step),
        }
        Ok(())
    }

    fn teams_in_drawn_order(&self, dice: &mut Dice) -> Vec<TeamNumber> {
        let mut hat = Vec::from_iter(self.team_numbers());
        self.team_numbers().map(|_| dice.draw(&mut hat)).collect()
    }

    pub(super) fn begin_season(&mut self, step: &mut Step) {
        self.pairings = schedule::draw_up(self.teams.len() as TeamNumber, self.terms.weeks);
        self.status = LeagueStatus::RegularSeason;
        self.end_week(step);
    }

    pub(super) fn is_in_season(&self) -> bool {
        matches!(self.status, LeagueStatus::RegularSeason | LeagueStatus::Playoffs)
    }

    /// Does all that follows from the last change.
    pub(super) fn go_on(&mut self, step: &mut Step) {
        if self.is_closed {
            return;
        }
        while self.is_in_season() && self.unplayed().next().is_none() {
            self.end_week(step);
        }
        if self.is_in_season() && self.terms.has_bots() {
            self.give_bots_their_games(step);
        }
        self.send_news(step);
    }

    /// Those of this week, and any of an earlier one whose result was voided.
    pub(super) fn unplayed(&self) -> impl Iterator<Item = Fixture> {
        self.fixtures().filter(|fixture| {
            fixture.week <= self.week && !self.results.contains_key(&fixture.number)
        })
    }

    /// Those that are the next of both their teams, and could begin now.
    pub(super) fn playable(&self) -> Vec<Fixture> {
        let mut is_busy = vec![false; self.teams.len()];
        let mut take = |teams: BySide<TeamNumber>| {
            Side::BOTH.map(|side| std::mem::replace(&mut is_busy[usize::from(teams[side])], true))
                == [false; 2]
        };
        for game in self.under_way.values() {
            take(game.teams);
        }
        self.unplayed().filter(|fixture| take(fixture.teams)).collect()
    }

    fn end_week(&mut self, step: &mut Step) {
        let (kit, weeks) = (step.kit, self.terms.weeks);
        if self.week == weeks + self.terms.playoffs.len() as u16 {
            let team = self
                .bracket()
                .last()
                .and_then(|last| last.winner)
                .unwrap_or_else(|| self.standings(kit)[0].team);
            (self.status, self.champion) = (LeagueStatus::Finished, Some(team));
            (self.week_ends_ms, self.reminder_ms, self.bots_play_until) = (None, None, None);
            self.announce(News::Champion(team), kit);
            return self.log(Happening::Champion { team }, step);
        }
        if self.week == weeks {
            (self.status, self.seeds) = (LeagueStatus::Playoffs, self.playoff_teams(kit));
            self.seeds
                .clone()
                .into_iter()
                .for_each(|team| self.pass_a_game(team, &Default::default(), kit));
            self.log(Happening::PlayoffsBegan { seeds: self.seeds.clone() }, step);
        }
        self.begin_week(self.week + 1, step);
    }

    pub(super) fn begin_week(&mut self, week: u16, step: &Step) {
        self.week = week;
        let length = self.terms.week_seconds.map(Duration::from_secs_f64);
        let after = |time: Duration| step.now_ms() + time.as_millis() as u64;
        self.week_ends_ms = length.map(after);
        self.reminder_ms = length.map(|length| after(length - LONGEST_NOTICE.min(length / 4)));
        if !self.is_trading_open() {
            self.offers.clear();
        }
    }

    pub(super) fn heed_the_weeks_deadline(&mut self, step: &mut Step) {
        let week = self.week;
        if let Some(due_ms) = self.reminder_ms.take().and(self.week_ends_ms) {
            return self.announce(
                News::Reminder { week, unplayed: self.unplayed().count(), due_ms },
                step.kit,
            );
        }
        self.week_ends_ms = None;
        self.log(Happening::DeadlinePassed { week }, step);
        if self.terms.has_bots() {
            self.bots_play_until = self.bots_play_until.max(Some((week + 1, 0)));
        }
    }

    /// The week and the number before which the bots would play everything.
    fn end_of(
        &self,
        through: Option<Through>,
        before: Option<GameNumber>,
    ) -> Result<(u16, GameNumber), LeagueReason> {
        match (through, before) {
            (Some(Through::Week), None) => Ok((self.week.max(1) + 1, 0)),
            (Some(Through::RegularSeason), None) => Ok((self.terms.weeks + 1, 0)),
            (Some(Through::Season), None) => Ok((u16::MAX, 0)),
            (None, Some(1)) if self.status == LeagueStatus::Drafting => Ok((1, 0)),
            (None, Some(number)) => Ok((self.fixture(number)?.week, number)),
            _ => Err(NoAdvanceTarget),
        }
    }

    /// About how many games that would give the bots, beyond those that they have been given.
    pub fn games_to_advance(&self, through: Option<Through>, before: Option<GameNumber>) -> usize {
        let games_before = |(week, _): (u16, GameNumber)| {
            let weeks = usize::from(week - 1).min(self.terms.weeks.into());
            let rounds = self.terms.playoffs.iter().take(usize::from(week - 1) - weeks);
            let in_playoffs = rounds
                .zip((0..self.terms.playoffs.len()).rev())
                .map(|(&length, later)| usize::from(length) << later);
            weeks * (self.teams.len() / 2) * usize::from(self.terms.games_per_series)
                + in_playoffs.sum::<usize>()
        };
        let given = self.bots_play_until.map_or(0, games_before).max(self.results.len());
        self.end_of(through, before).map_or(0, games_before).saturating_sub(given)
    }

    /// In a draft, the bots first make every pick that is left.
    pub(super) fn advance(
        &mut self,
        through: Option<Through>,
        before: Option<GameNumber>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        if !self.terms.has_bots() {
            return Err(NoBotsOnPaper);
        }
        if !self.is_in_season() && self.status != LeagueStatus::Drafting {
            return Err(LeagueNotInSeason);
        }
        let until = Some(self.end_of(through, before)?);
        if until > self.bots_play_until {
            (self.bots_play_until, self.draft.is_paused, self.draft.pick_due_ms) =
                (until, false, None);
            self.log(Happening::Advanced, step);
        }
        Ok(())
    }

    fn is_bots_side(&self, fixture: &Fixture, side: Side) -> bool {
        !self.has_manager(fixture.teams[side]) || self.handed_over.contains(&(fixture.number, side))
    }

    /// Games between bots wait until the people have played theirs, so that a week moves together.
    fn give_bots_their_games(&mut self, step: &mut Step) {
        let until = self.bots_play_until;
        let is_overdue = |fixture: &Fixture| Some((fixture.week, fixture.number)) < until;
        let overdue = Vec::from_iter(self.unplayed().filter(is_overdue));
        if overdue.is_empty() {
            self.bots_play_until = None;
        }
        let in_rooms = Vec::from_iter(
            overdue
                .iter()
                .map(|it| it.number)
                .filter(|it| self.under_way.get(it).is_some_and(|game| game.has_room)),
        );
        for number in in_rooms {
            Side::BOTH.into_iter().for_each(|side| self.hand_over(number, side, step));
        }

        let has_a_person = |fixture: &Fixture| {
            Side::BOTH.into_iter().any(|side| self.has_manager(fixture.teams[side]))
        };
        let people_have_played = !self.unplayed().any(|fixture| has_a_person(&fixture))
            && self.fixtures().any(|fixture| fixture.week == self.week && has_a_person(&fixture));
        let is_theirs = |fixture: &Fixture| {
            let is_left_to_them =
                Side::BOTH.into_iter().all(|side| self.is_bots_side(fixture, side));
            is_overdue(fixture)
                || (is_left_to_them && (people_have_played || has_a_person(fixture)))
        };
        let theirs = Vec::from_iter(self.playable().into_iter().filter(is_theirs));
        let games = Vec::from_iter(
            theirs
                .into_iter()
                .map(|fixture| self.begin_game(fixture, BySide::from_fn(|_| true), step)),
        );
        if !games.is_empty() {
            Errand::Play { games }.ask(step);
        }
    }

    fn begin_game(&mut self, fixture: Fixture, is_ai: BySide<bool>, step: &Step) -> GameSetUp {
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

    fn hand_over(&mut self, number: GameNumber, side: Side, step: &mut Step) {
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
