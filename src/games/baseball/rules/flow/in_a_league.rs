//! What is different in a league's game: its rosters are fixed, and the bot can be handed a side.

use super::reasons::BallgameTurnReason as Reason;
use super::{Baseball, Question, Stage, Step};
use crate::games::baseball::rules::pace::{EndOf, Pace};
use crate::games::baseball::rules::plays::{Roller, at_bat};
use crate::games::baseball::rules::rosters::WriteIns;
use crate::games::baseball::rules::setup::{Kit, Ruleset};
use crate::games::baseball::rules::team::Lineup;
use crate::games::baseball::rules::terms::{Action, Position, Side};
use crate::rules::{Game, Refusal};

impl Baseball {
    pub(super) fn check_league_roster(&self, kit: &Kit, written: &WriteIns) -> Result<(), Refusal> {
        match self.league.is_some() && written.ids().any(|id| kit.ballplayer(id).is_none()) {
            true => Err(Reason::NotOnLeagueRoster.into()),
            false => Ok(()),
        }
    }

    /// An unrested pitcher starts only for a team that has no other kind.
    pub(super) fn check_league_starter(
        &self,
        kit: &Kit,
        side: Side,
        lineup: &Lineup,
    ) -> Result<(), Refusal> {
        let (unrested, rosters) = (self.board.dugouts[side].unrested, self.rosters(kit));
        let has_a_rested_one = rosters
            .of(side)
            .any(|(id, player)| player.ratings.pitching.is_some() && !unrested.contains(id));
        match lineup.at(Position::Pitcher).filter(|&id| unrested.contains(id) && has_a_rested_one) {
            Some(id) => Err(Reason::StarterUnrested { name: rosters.name(id).into() }.into()),
            None => Ok(()),
        }
    }

    pub(super) fn hand_own_side_to_bot(
        &mut self,
        side: Side,
        meant: Option<Side>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let is_possible = self.league.is_some() && self.settings.league_id == Ruleset::Pd;
        if !is_possible || meant.is_some_and(|meant| meant != side) {
            return Err(Reason::NotYoursToHandOver.into());
        }
        self.hand_to_bot(Some(side), step);
        Ok(())
    }

    /// With no side, both. Doing it again changes nothing.
    pub(super) fn hand_to_bot(&mut self, only: Option<Side>, step: &mut Step) {
        let was_handed_over = self.handed_over;
        for side in Side::BOTH.into_iter().filter(|&side| only.is_none_or(|only| only == side)) {
            (self.handed_over[side], self.settings.auto[side]) = (true, true);
            self.announce_manager(side, step);
        }
        if Side::BOTH.into_iter().all(|side| self.handed_over[side] || self.settings.is_ai[side]) {
            self.change_pace(Pace { coach_until: Some(EndOf::Game), ..self.pace }, step);
        }
        let is_anyone_absent = step.context.absent.iter().any(|seat| self.is_playing(seat));
        match &self.stage {
            Stage::Pending if self.can_start() && !is_anyone_absent => self.start(step),
            Stage::Playing(wait) => {
                let side = self.asked(&wait.question);
                if self.handed_over[side] && !was_handed_over[side] {
                    self.ask(wait.question.clone(), step);
                }
            }
            _ => {}
        }
        self.read_the_card_for_a_bot(step);
    }

    /// For dice that a manager rolled before his side was handed over.
    pub(super) fn read_the_card_for_a_bot(&mut self, step: &mut Step) {
        let Stage::Playing(wait) = &self.stage else { return };
        let Question::Outcome { roll, .. } = wait.question else { return };
        if !self.handed_over[self.board.batting()] {
            return;
        }
        let (diamond, mut roller) = (self.diamond(step.kit), Roller::new(step.dice));
        let reading = at_bat::read_cards(diamond, roll, &mut roller);
        let mut draft = at_bat::resolve(diamond, reading, &mut roller);
        (draft.action, draft.roll) = (Some(Action::Swing), Some(roll));
        let draft = roller.sign(draft);
        self.proceed(draft, step);
    }
}
