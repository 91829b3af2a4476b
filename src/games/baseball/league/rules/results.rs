//! Results: those of games that were played, and those that the commissioner enters, amends or voids.

use super::Step;
use super::bracket::is_at_the_better_seeds;
use super::hosting::Row;
use super::log::Happening;
use super::news::News;
use super::numbers::GameNumber;
use super::reasons::LeagueReason::{self, *};
use super::report::{GameReport, GameRow, TeamLines};
use super::schedule::Fixture;
use super::state::{GameResult, League, LeagueStatus, ResultSource};
use crate::games::baseball::rules::terms::{BySide, Side};

const MOST_RUNS: u16 = 999;

impl League {
    /// A report of a game that has been called off meanwhile counts for nothing.
    pub(super) fn take_report(&mut self, report: &GameReport, step: &mut Step) {
        let GameReport { number, serial, score, .. } = *report;
        if self.under_way.get(&number).is_none_or(|game| game.serial != serial) {
            return;
        }
        self.under_way.remove(&number);
        let (Some(winner), Ok(fixture)) = (report.winner, self.fixture(number)) else { return };
        self.count_result(
            fixture,
            GameResult { score, winner, source: ResultSource::Played, serial },
            &report.lines,
            step,
        );
        let (game_id, lines) = (report.game_id.clone(), report.lines.clone());
        step.record_play(
            number.into(),
            Row::Game(GameRow { number, serial, game_id, teams: fixture.teams, lines }),
        );
    }

    fn count_result(
        &mut self,
        fixture: Fixture,
        result: GameResult,
        lines: &BySide<TeamLines>,
        step: &mut Step,
    ) {
        self.results.insert(fixture.number, result);
        let (teams, GameResult { score, winner, .. }) = (fixture.teams, result);
        let news = match result.source {
            ResultSource::Forfeit => {
                News::Forfeit { winner: teams[winner], loser: teams[winner.other()] }
            }
            _ => News::Final { teams, score },
        };
        self.announce(news, step.kit);
        let has_day_off = self.has_day_off_after(fixture);
        for side in Side::BOTH {
            let team = fixture.teams[side];
            self.handed_over.remove(&(fixture.number, side));
            self.reversible_trades.retain(|trade| trade.from != team && trade.to != team);
            self.pass_a_game(team, &lines[side], step.kit);
            if self.is_regular(fixture.number) {
                self.count_use(&lines[side], u16::saturating_add);
            }
            if result.source == ResultSource::Played {
                self.draw_injury(team, &lines[side], step);
            }
            if has_day_off {
                self.pass_a_game(team, &TeamLines::default(), step.kit);
            }
        }
    }

    /// In the playoffs: to travel, and between series.
    fn has_day_off_after(&self, fixture: Fixture) -> bool {
        let is_its =
            |fixtures: &[Fixture]| fixtures.iter().any(|other| other.number == fixture.number);
        self.bracket().into_iter().find(|series| is_its(&series.fixtures)).is_some_and(|series| {
            let is_at_home = |game| is_at_the_better_seeds(game, series.length);
            series.winner.is_some() || is_at_home(fixture.game) != is_at_home(fixture.game + 1)
        })
    }

    /// A game that was played loses its box score, which would no longer add up.
    pub(super) fn enter_result(
        &mut self,
        number: GameNumber,
        score: BySide<u16>,
        source: ResultSource,
        row: Option<&GameRow>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let fixture = self.fixture(number)?;
        if score.away == score.home || score.away.max(score.home) > MOST_RUNS {
            return Err(UnfitScore);
        }
        let winner = if score.away > score.home { Side::Away } else { Side::Home };
        let (result, was) =
            (GameResult { score, winner, source, serial: 0 }, self.results.get(&number).copied());
        match was {
            Some(was) if (was.score, was.source) == (score, source) => return Ok(()),
            Some(was) => self.amend(fixture, was, Some(result), row, step)?,
            None if fixture.week > self.week => return Err(GameNotNext { number }),
            None => {
                self.call_off(number, step);
                self.count_result(fixture, result, &BySide::default(), step);
            }
        }
        let was = was.map(|was| was.score);
        self.log(
            Happening::ResultEntered { number, teams: fixture.teams, score, source, was },
            step,
        );
        Ok(())
    }

    pub(super) fn void_result(
        &mut self,
        number: GameNumber,
        row: Option<&GameRow>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let fixture = self.fixture(number)?;
        let was = *self.results.get(&number).ok_or(GameHasNoResult { number })?;
        self.amend(fixture, was, None, row, step)?;
        self.log(Happening::ResultVoided { number, teams: fixture.teams, was: was.score }, step);
        Ok(())
    }

    /// Whatever followed from its winner is worked out again: seeds, later rounds, the champion.
    fn amend(
        &mut self,
        fixture: Fixture,
        was: GameResult,
        now: Option<GameResult>,
        row: Option<&GameRow>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let row = row.filter(|row| row.serial == was.serial);
        if was.source == ResultSource::Played && row.is_none() {
            return Err(ResultChanged);
        }
        let (is_regular, keeps_winner) =
            (self.is_regular(fixture.number), now.is_some_and(|now| now.winner == was.winner));
        let can_work_out_again = !self.has_playoff_game_after(fixture);
        if !(can_work_out_again || keeps_winner) {
            return Err(LaterGamesDependOnIt);
        }

        match now {
            Some(now) => self.results.insert(fixture.number, now),
            None => self.results.remove(&fixture.number),
        };
        let (teams, score) = (fixture.teams, now.map(|now| now.score));
        self.announce(News::Correction { teams, was: was.score, score }, step.kit);
        if let Some(row) = row.filter(|_| is_regular) {
            Side::BOTH
                .into_iter()
                .for_each(|side| self.count_use(&row.lines[side], u16::saturating_sub));
        }
        let has_moved_on =
            self.status == LeagueStatus::Finished || self.week > fixture.week.max(self.terms.weeks);
        if has_moved_on && can_work_out_again && (is_regular || !keeps_winner) {
            self.status =
                if is_regular { LeagueStatus::RegularSeason } else { LeagueStatus::Playoffs };
            self.seeds.retain(|_| !is_regular);
            (self.champion, self.handed_over, self.bots_play_until) = Default::default();
            self.begin_week(fixture.week.max(self.terms.weeks), step);
        }
        Ok(())
    }

    /// One that is played or begun, in its series or in a later round.
    fn has_playoff_game_after(&self, fixture: Fixture) -> bool {
        self.bracket().into_iter().flat_map(|series| series.fixtures).any(|other| {
            let is_later = other.week > fixture.week
                || (other.number > fixture.number && other.side_of(fixture.teams.home).is_some());
            is_later
                && (self.results.contains_key(&other.number)
                    || self.under_way.contains_key(&other.number))
        })
    }
}
