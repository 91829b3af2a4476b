//! The beginning and the end: claiming sides, lineups, starting, and every way to finish.

use super::{Baseball, Manager, Stage, Step, announce};
use crate::games::baseball::team::LineupEntry;
use crate::games::baseball::terms::Side;
use crate::games::baseball::wire::{EndReason, Event, GameEnded};
use crate::games::{Code, Game, Person, Placing, Refusal, Scene, Status, To};

impl Baseball {
    pub(super) fn claim(
        &mut self,
        side: Side,
        person: Option<&Person>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        if self.status() == Status::Finished {
            return Err(Code::WrongPhase.because("The game is over."));
        }
        if self.settings.is_ai[side] || self.has_person(side) {
            return Err(Code::NotAllowed.because(format!("The {side} side already has a manager.")));
        }
        self.managers[side] = Some(Manager { person: person.cloned(), ..Manager::default() });
        self.announce_manager(side, step);
        // He takes over from the bot that was managing an auto game, and gets its question.
        if let Stage::Playing(wait) = &self.stage
            && self.asked(&wait.question) == side
        {
            self.ask(wait.question.clone(), step);
        }
        Ok(())
    }

    pub(super) fn set_lineup(
        &mut self,
        side: Side,
        entries: &[LineupEntry],
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.check_pending("Once the game has started, a lineup changes by substitution.")?;
        let written = self.write_ins.without(side, self.write_ins_kept);
        let (lineup, written) =
            self.rosters(step.kit).read_lineup(written, side, entries, &self.settings)?;
        self.board.dugouts[side].lineup = Some(lineup);
        self.lineups_sent[side] = Some(lineup);
        self.write_ins = written;
        self.announce_lineup(side, &[], step);
        Ok(())
    }

    pub(super) fn declare_ready(&mut self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        self.check_pending("The game has already started.")?;
        if self.board.dugouts[side].lineup.is_none() {
            return Err(Code::InvalidLineup.because(format!(
                "The {side} side has no lineup: send set_lineup with nine batters and a pitcher."
            )));
        }
        let manager = self.manager_mut(side)?;
        if manager.ready {
            return Err(Code::AlreadyActed.because("You are ready; the other side is not yet."));
        }
        manager.ready = true;
        self.announce_manager(side, step);
        if self.can_start() {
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
            Some(manager) => manager.ready,
            None => self.settings.is_ai[side] || bots_fill_in,
        })
    }

    /// Everyone gets a new snapshot, and then the first question.
    pub(super) fn start(&mut self, step: &mut Step) {
        self.open_half_inning();
        self.prepare(step);
        if step.moment.languages.iter().next().is_some() {
            let scene = Scene {
                connected: step.moment.connected,
                countdown: step.countdown(self.clock()),
                seed_hash: step.dice.seed().hash(),
                ..Scene::default()
            };
            let kit = step.kit;
            for seat in Side::BOTH.map(Side::seat) {
                step.tell(To::Seat(seat), |_| self.snapshot(kit, Some(seat), &scene));
            }
            step.tell(To::Spectators, |_| self.snapshot(kit, None, &scene));
        }
        self.announce_wait(step);
    }

    pub(super) fn concede(&mut self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        self.manager_mut(side)?;
        self.finish(EndReason::Conceded, Some(side.other()), step);
        Ok(())
    }

    pub(super) fn claim_forfeit(&mut self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        let wait = self.wait()?;
        let due_ms = self.forfeit_at_ms(wait).filter(|_| self.asked(&wait.question) != side);
        let due_ms = due_ms
            .ok_or(Code::IllegalMove.because("The game is not waiting for the other manager."))?;
        if step.moment.now_ms < due_ms {
            let minutes = (due_ms - step.moment.now_ms).div_ceil(60_000);
            let message = format!("It is too soon: a forfeit can be claimed in {minutes} min.");
            return Err(Code::IllegalMove.because(message));
        }
        self.finish(EndReason::Forfeit, Some(side), step);
        Ok(())
    }

    pub(super) fn offer_rematch(&self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        if self.status() != Status::Finished {
            return Err(Code::WrongPhase.because("A rematch can be offered once the game is over."));
        }
        step.offer_rematch(side.seat());
        announce(step, || Event::RematchOffered { side });
        Ok(())
    }

    pub(super) fn finish(&mut self, reason: EndReason, winner: Option<Side>, step: &mut Step) {
        self.stage = Stage::Over { reason, winner };
        self.before_last_play = None;
        let (seed, score) = (step.reveal_seed(), self.board.score);
        announce(step, || {
            let (away_score, home_score, seed) = (score.away, score.home, seed.clone());
            Event::GameEnded(GameEnded { away_score, home_score, winner, seed, reason })
        });
    }

    /// A game counts if it began, and if nobody could type his own results unopposed.
    pub(super) fn ranked_people(&self) -> Vec<Placing> {
        let Stage::Over { winner: Some(winner), .. } = self.stage else { return Vec::new() };
        let typed_against_a_bot =
            |side: Side| !self.settings.reads_cards_for(side) && !self.has_person(side.other());
        let player = |side: Side| {
            let manager = self.managers[side].as_ref().filter(|manager| manager.ready)?;
            Some(manager.person.as_ref()?.player_id)
        };
        let has_begun = !self.lines.away.innings.is_empty();
        if !self.settings.listed || !has_begun || Side::BOTH.into_iter().any(typed_against_a_bot) {
            return Vec::new();
        }
        let placing = |side| {
            let (score, rank) = (self.board.score[side].into(), if side == winner { 1 } else { 2 });
            Some(Placing { player_id: player(side)?, score, rank })
        };
        Side::BOTH.into_iter().filter_map(placing).collect()
    }

    pub(super) fn manager_mut(&mut self, side: Side) -> Result<&mut Manager, Refusal> {
        self.managers[side]
            .as_mut()
            .ok_or(Code::NotAllowed.because("Nobody has claimed that side."))
    }

    fn check_pending(&self, otherwise: &'static str) -> Result<(), Refusal> {
        match self.stage {
            Stage::Pending => Ok(()),
            _ => Err(Code::WrongPhase.because(otherwise)),
        }
    }

    fn announce_manager(&self, side: Side, step: &mut Step) {
        let connected = step.moment.connected.with(side.seat());
        announce(step, || Event::ManagerChanged {
            side,
            manager: self.manager_view(side, connected),
        });
    }
}
