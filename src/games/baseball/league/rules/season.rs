//! The season's course: its start, its weeks and their deadlines.

use std::time::Duration;

use super::Step;
use super::log::Happening;
use super::news::News;
use super::numbers::TeamNumber;
use super::reasons::LeagueReason::{self, *};
use super::schedule::{self, Fixture};
use super::state::{League, LeagueStatus};
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::rules::Dice;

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
}
