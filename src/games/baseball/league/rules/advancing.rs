//! Which games the bots play, and when.

use super::Step;
use super::acts::Through;
use super::log::Happening;
use super::numbers::GameNumber;
use super::reasons::LeagueReason::{self, *};
use super::schedule::Fixture;
use super::set_up::Errand;
use super::state::{League, LeagueStatus};
use crate::games::baseball::rules::terms::{BySide, Side};

impl League {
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

    pub(super) fn is_bots_side(&self, fixture: &Fixture, side: Side) -> bool {
        !self.has_manager(fixture.teams[side]) || self.handed_over.contains(&(fixture.number, side))
    }

    /// Games between bots wait until the people have played theirs, so that a week moves together.
    pub(super) fn give_bots_their_games(&mut self, step: &mut Step) {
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
        let is_a_persons_week = match self.status {
            // Even one in which they rest.
            LeagueStatus::RegularSeason => {
                self.terms.has_bots() && self.team_numbers().any(|team| self.has_manager(team))
            }
            _ => self.fixtures().any(|fixture| fixture.week == self.week && has_a_person(&fixture)),
        };
        let people_have_played =
            is_a_persons_week && !self.unplayed().any(|fixture| has_a_person(&fixture));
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
}
