//! The beginning and the end: claiming sides, lineups, starting, and every way to finish.

use super::reasons::BallgameTurnReason as Reason;
use super::{Baseball, Manager, Stage, Step, announce};
use crate::games::baseball::rules::pace::Pace;
use crate::games::baseball::rules::refusals::INVALID_LINEUP;
use crate::games::baseball::rules::rosters::check_name;
use crate::games::baseball::rules::series::Series;
use crate::games::baseball::rules::setup::Publicity;
use crate::games::baseball::rules::team::LineupEntry;
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::{EndReason, Event, GameEnded};
use crate::rules::{
    Code, Finisher, Game, Person, Refusal, Results, Seat, SnapshotContext, Status, To, pseudo,
};

impl Baseball {
    pub(super) fn take_seat(
        &mut self,
        invited_to: Option<Seat>,
        person: Option<&Person>,
        step: &mut Step,
    ) -> Result<Seat, Refusal> {
        match invited_to.and_then(Side::of_seat) {
            Some(side) => self.claim(side, person, step).map(|()| side.seat()),
            None if invited_to == Some(Self::HOST) && self.is_all_ai() => Ok(Self::HOST),
            None => Err(Code::NotAllowed.because("A side is claimed with its invite.")),
        }
    }

    fn claim(
        &mut self,
        side: Side,
        person: Option<&Person>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        if self.status() == Status::Finished {
            return Err(Reason::BallgameOver.into());
        }
        if self.settings.is_ai[side] || self.has_person(side) {
            return Err(Reason::SideTaken { side }.into());
        }
        let person = person.map(|person| self.told_apart(person.clone(), side));
        self.managers[side] = Some(Manager { person, ..Manager::default() });
        self.announce_manager(side, step);
        let coach_stands_down = self.pace.coach_until.is_some();
        if self.is_between_people() && self.pace != Pace::default() {
            self.change_pace(Pace::default(), step);
        }
        // He takes over from the bot that was managing an auto game, and gets its question.
        if let Stage::Playing(wait) = &self.stage
            && (self.asked(&wait.question) == side || coach_stands_down)
        {
            self.ask(wait.question.clone(), step);
        }
        Ok(())
    }

    /// An invite does not say who sent it, so a namesake gets a number and is not turned away.
    fn told_apart(&self, mut person: Person, side: Side) -> Person {
        let rival = self.managers[side.other()].as_ref().and_then(|other| other.person.as_ref());
        if rival.is_some_and(|rival| pseudo::same(&rival.pseudo, &person.pseudo)) {
            person.pseudo += " (2)";
        }
        person
    }

    pub(super) fn set_lineup(
        &mut self,
        side: Side,
        entries: &[LineupEntry],
        bench: &[LineupEntry],
        team_name: Option<&str>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.check_pending(Reason::LineupAfterStart)?;
        let is_typed = step.kit.teams[side].team_id.is_none();
        // Nobody vets a name that is sent here.
        let is_fixed = self.settings.publicity == Publicity::Always || self.league.is_some();
        if team_name.is_some() && (!is_typed || is_fixed) {
            return Err(Reason::TeamNameFixed.into());
        }
        let team_name = team_name.map(check_name).transpose();
        let team_name =
            team_name.map_err(|why| INVALID_LINEUP.because(format!("team_name: {why}.")))?;
        let rosters = self.rosters(step.kit);
        let written = self.write_ins.without(side, self.write_ins_kept);
        let (lineup, written) = rosters.read_lineup(written, side, entries, &self.settings)?;
        let written = rosters.read_bench(written, side, bench)?;
        self.check_league_roster(step.kit, &written)?;
        self.check_league_starter(step.kit, side, &lineup)?;
        self.write_ins = written;
        self.board.dugouts[side].lineup = Some(lineup);
        self.lineups_sent[side] = Some(lineup);
        if team_name.is_some() {
            self.typed_team_names[side] = team_name;
        }
        self.announce_lineup(side, &[], step);
        Ok(())
    }

    pub(super) fn declare_ready(&mut self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        self.check_pending(Reason::BallgameStarted)?;
        if self.board.dugouts[side].lineup.is_none() {
            return Err(Reason::ReadyWithoutLineup { side }.into());
        }
        let manager = self.manager_mut(side)?;
        if manager.ready {
            return Err(Reason::AlreadyReady.into());
        }
        manager.ready = true;
        self.announce_manager(side, step);
        // Or else the room starts it, as the absent manager comes back.
        if self.can_start() && step.context.absent.is_empty() {
            self.start(step);
        }
        Ok(())
    }

    pub(super) fn is_all_ai(&self) -> bool {
        self.settings.is_ai.away && self.settings.is_ai.home
    }

    pub(super) fn can_start(&self) -> bool {
        let bots_fill_in = self.settings.auto_mode && !self.settings.wait_for_managers;
        Side::BOTH.into_iter().all(|side| match &self.managers[side] {
            _ if self.handed_over[side] => true,
            Some(manager) => manager.ready,
            None => self.settings.is_ai[side] || bots_fill_in,
        })
    }

    /// Everyone gets a new snapshot, and then the first question.
    pub(super) fn start(&mut self, step: &mut Step) {
        for side in Side::BOTH {
            self.managers[side].iter_mut().for_each(|manager| manager.is_yet_to_move = true);
        }
        self.open_half_inning();
        self.prepare(step);
        if step.context.languages.iter().next().is_some() {
            let context = SnapshotContext {
                connected: step.context.connected,
                countdown: step.countdown(self.clock()),
                seed_hash: step.dice.seed().hash(),
                ..SnapshotContext::default()
            };
            let kit = step.kit;
            let host = self.is_all_ai().then_some(Self::HOST);
            for seat in Side::BOTH.map(Side::seat).into_iter().chain(host) {
                step.tell(To::Seat(seat), |_| self.snapshot(kit, Some(seat), &context));
            }
            step.tell(To::Spectators, |_| self.snapshot(kit, None, &context));
        }
        self.announce_wait(step);
    }

    pub(super) fn call_off(&mut self, step: &mut Step) -> Result<(), Refusal> {
        self.check_pending(Reason::BallgameStarted)?;
        self.finish(EndReason::CalledOff, None, step);
        Ok(())
    }

    pub(super) fn concede(&mut self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        self.manager_mut(side)?;
        self.finish(EndReason::Conceded, Some(side.other()), step);
        Ok(())
    }

    pub(super) fn offer_rematch(&self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        if self.status() != Status::Finished {
            return Err(Code::WrongPhase.because("A rematch can be offered once the game is over."));
        }
        if self.league.is_some() {
            return Err(Reason::NoRematchInALeague.into());
        }
        step.offer_rematch(side.seat());
        announce(step, || Event::RematchOffered { side });
        Ok(())
    }

    pub(super) fn finish(&mut self, reason: EndReason, winner: Option<Side>, step: &mut Step) {
        self.stage = Stage::Over { reason, winner };
        self.before_last_play = None;
        let (seed, score) = (step.reveal_seed(), self.board.score);
        let (rated, series) = (!self.placings().is_empty(), self.series_so_far());
        announce(step, || {
            let (away_score, home_score, seed) = (score.away, score.home, seed.clone());
            Event::GameEnded(GameEnded {
                away_score,
                home_score,
                winner,
                seed,
                reason,
                rated,
                series,
            })
        });
    }

    pub(super) fn series_so_far(&self) -> Series {
        match self.stage {
            Stage::Over { winner, .. } if self.has_begun() => self.series.after(winner),
            _ => self.series,
        }
    }

    /// A game cannot count if somebody may type his own results unopposed, or can be rushed.
    pub(super) fn is_rated(&self) -> bool {
        let is_open_to =
            |side: Side| self.status() == Status::Waiting && !self.settings.is_ai[side];
        let is_a_persons = |side: Side| self.has_person(side) || is_open_to(side);
        let is_typed_against_a_bot =
            |side: Side| !self.settings.reads_cards_for(side) && !is_a_persons(side.other());
        let is_rushed = Side::BOTH.into_iter().all(is_a_persons) && self.settings.is_rushed();
        self.settings.rated && !is_rushed && !Side::BOTH.into_iter().any(is_typed_against_a_bot)
    }

    pub(super) fn how_it_came_out(&self) -> Option<Results> {
        let Stage::Over { reason, winner: Some(winner) } = self.stage else { return None };
        let finisher = |side: Side| {
            // One who took over from a bot has not played the game.
            let manager = self.managers[side].as_ref().filter(|manager| manager.ready);
            Finisher {
                player_id: manager.and_then(|manager| Some(manager.person.as_ref()?.player_id)),
                took_part: manager.is_none_or(|manager| !manager.is_yet_to_move),
                score: self.board.score[side].into(),
                rank: if side == winner { 1 } else { 2 },
            }
        };
        let has_begun = self.has_begun();
        let (loser, was_given_up) =
            (&self.managers[winner.other()], reason != EndReason::Completed);
        let is_in_protest = was_given_up && loser.as_ref().is_some_and(|loser| loser.was_overruled);
        (has_begun && self.is_rated() && !is_in_protest).then(|| Results {
            was_given_up,
            was_assisted: self.settings.is_coached,
            finishers: Side::BOTH.map(finisher).into(),
        })
    }

    pub(super) fn manager_mut(&mut self, side: Side) -> Result<&mut Manager, Refusal> {
        self.managers[side]
            .as_mut()
            .ok_or(Code::NotAllowed.because("Nobody has claimed that side."))
    }

    fn check_pending(&self, otherwise: Reason) -> Result<(), Refusal> {
        match self.stage {
            Stage::Pending => Ok(()),
            _ => Err(otherwise.into()),
        }
    }

    pub(super) fn announce_manager(&self, side: Side, step: &mut Step) {
        let connected = step.context.connected.with(side.seat());
        announce(step, || Event::ManagerChanged {
            side,
            manager: self.manager_view(side, connected),
        });
    }
}
