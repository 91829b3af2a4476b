//! Pinch hitters and runners, relievers, defensive changes, double switches and the DH.

use super::{Answerer, Baseball, Question, Step};
use crate::games::baseball::rules::board::{Board, Stint};
use crate::games::baseball::rules::refusals::SubstitutionReason::{self, *};
use crate::games::baseball::rules::rosters::{Rosters, WriteIns};
use crate::games::baseball::rules::team::{
    Ballplayer, Fielding, Lineup, LineupEntry, LineupId, Ratings, Slot,
};
use crate::games::baseball::rules::terms::{Base, Position, Side};
use crate::games::baseball::rules::wire::{Change, Substitution};
use crate::rules::Refusal;

const MOST_CHANGES: usize = 10;

impl Baseball {
    pub(super) fn substitute(
        &mut self,
        side: Side,
        changes: &[Change],
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let wait = self.wait()?;
        if !wait.question.is_between_plays() {
            return Err(ChangeMidPlay.into());
        }
        let (question, answerer) = (wait.question.clone(), wait.answerer);
        let mut card = LineupCard::new(self.rosters(step.kit), &self.board, &self.write_ins, side);
        card.apply(changes)?;
        let LineupCard { lineup, written, made, .. } = card;

        self.check_league_roster(step.kit, &written)?;
        self.write_ins = written;
        take_the_field(&mut self.board, side, lineup);
        self.substitutions.extend(&made);
        self.announce_lineup(side, &made, step);
        self.interrupt_wait(step.context.now_ms);
        match (question, side == self.board.fielding()) {
            (Question::Lineup, true) => {
                self.prepare(step);
                self.announce_wait(step);
            }
            // A coach who has changed pitchers goes on to set the field.
            (Question::Defense, true) => self.ask_of(answerer, Question::Defense, step),
            (Question::Roll, false) => self.ask_of(Answerer::Manager, Question::Defense, step),
            (question, _) => self.ask(question, step),
        }
        Ok(())
    }
}

/// Puts a lineup that has been checked into the game.
fn take_the_field(board: &mut Board, side: Side, lineup: Lineup) {
    let before = *board.lineup(side);
    for (old, new) in before.order.iter().zip(&lineup.order) {
        for runner in board.runners.iter_mut().flatten().filter(|runner| runner.id == old.lineup_id)
        {
            runner.id = new.lineup_id;
        }
    }
    let is_fielding = side == board.fielding();
    let missed_outs_before = if is_fielding { board.reconstruction.missed_outs } else { 0 };
    let dugout = &mut board.dugouts[side];
    for slot in before.slots().filter(|slot| !lineup.has(slot.lineup_id)) {
        dugout.used.insert(slot.lineup_id);
    }
    for (old, new) in before.order.iter().zip(&lineup.order) {
        if old.lineup_id != new.lineup_id {
            dugout.done_batting.insert(old.lineup_id);
        }
    }
    if let Some(pitcher) = before.at(Position::Pitcher)
        && lineup.at(Position::Pitcher) != Some(pitcher)
    {
        dugout.relieved.insert(pitcher);
        dugout.stint = Stint { missed_outs_before, ..Stint::default() };
    }
    dugout.lineup = Some(lineup);
}

/// A side's lineup with changes pencilled in. The game is untouched until all are found legal.
struct LineupCard<'a> {
    rosters: Rosters<'a>,
    board: &'a Board,
    side: Side,
    lineup: Lineup,
    written: WriteIns,
    made: Vec<Substitution>,
}

impl<'a> LineupCard<'a> {
    fn new(rosters: Rosters<'a>, board: &'a Board, write_ins: &WriteIns, side: Side) -> Self {
        let (lineup, written) = (*board.lineup(side), write_ins.clone());
        Self { rosters, board, side, lineup, written, made: Vec::new() }
    }

    fn apply(&mut self, changes: &[Change]) -> Result<(), SubstitutionReason> {
        if !(1..=MOST_CHANGES).contains(&changes.len()) {
            return Err(ChangeCount { most: MOST_CHANGES });
        }
        changes.iter().try_for_each(|change| self.change(change))?;
        // A pitcher who joins the order is listed first, or Chadwick loses track of a two-way DH
        // who takes the field in the same move.
        let pitcher = self.board.lineup(self.side).tenth;
        self.made.sort_by_key(|made| Some(made.in_id) != pitcher);
        // Once a pitcher has a place in the order, the one who had none is out of the game.
        if self.lineup.order.iter().any(|slot| slot.position == Position::Pitcher) {
            self.lineup.tenth = None;
        }
        self.check()
    }

    fn change(&mut self, change: &Change) -> Result<(), SubstitutionReason> {
        let out_id = change.out_id;
        let place = self.place_of(change)?;
        let held = place.map_or(Position::Pitcher, |place| self.lineup.order[place].position);
        let pinch = place.and_then(|_| self.pinch_role(out_id));
        let is_newcomer = change.name.is_some() || change.in_id.is_some_and(|id| id != out_id);
        let position = change.position.or(pinch.filter(|_| is_newcomer)).unwrap_or(held);
        let rated = self.rosters.with(&self.written).player(out_id).clone();
        let in_id = self.enrol(change, is_newcomer, position)?;
        if is_newcomer {
            self.check_may_enter(in_id, place)?;
        } else {
            self.check_ratings_stand(&rated, out_id)?;
        }
        let name = self.name(out_id);
        // Rule 5.11(b).
        if (is_newcomer, held, position) == (false, Position::DesignatedHitter, Position::Pitcher)
            && self.board.dugouts[self.side].relieved.contains(out_id)
        {
            return Err(DonePitching { name });
        }
        if !is_newcomer && position == held {
            return Err(AlreadyAtPosition { name, position });
        }
        if position.is_pinch() && (!is_newcomer || pinch != Some(position)) {
            return Err(match position {
                Position::PinchHitter => MisplacedPinchHitter,
                _ => MisplacedPinchRunner,
            });
        }
        // A pitcher who takes the DH's place is still the pitcher.
        let is_own_dh = (held, position, self.lineup.tenth)
            == (Position::DesignatedHitter, Position::DesignatedHitter, Some(in_id));
        let position = if is_own_dh { Position::Pitcher } else { position };
        let batting_order = place.map(|place| place as u8);
        let mut note = |out_id, position| {
            self.made.push(Substitution { out_id, in_id, position, batting_order });
        };
        match pinch.filter(|&role| is_newcomer && role != position) {
            Some(role) => {
                note(out_id, role);
                note(in_id, position);
            }
            None => note(out_id, position),
        }
        let Some(place) = place else {
            self.lineup.tenth = Some(in_id);
            return match position {
                Position::Pitcher => Ok(()),
                _ => Err(NoPlaceInOrder { name }),
            };
        };
        if position == Position::DesignatedHitter && held != position {
            return Err(DhMoved);
        }
        // Whoever hits or runs for the DH becomes the DH, unless he is the pitcher.
        let position = match (held, position.is_pinch() || position == held) {
            (Position::DesignatedHitter, true) if self.lineup.tenth == Some(in_id) => {
                Position::Pitcher
            }
            (Position::DesignatedHitter, true) => held,
            _ => position,
        };
        if self.lineup.tenth == Some(in_id) {
            self.lineup.tenth = None;
        }
        self.lineup.order[place] = Slot { lineup_id: in_id, position };
        Ok(())
    }

    /// The outgoing man's place in the order; None for a pitcher who has none.
    fn place_of(
        &self,
        Change { out_id, position, .. }: &Change,
    ) -> Result<Option<usize>, SubstitutionReason> {
        // Changes are made together, so each names a man as the lineup stood before any.
        let before = self.board.lineup(self.side);
        let place = before.order.iter().position(|slot| slot.lineup_id == *out_id);
        let is_fielding = self.side == self.board.fielding();
        let means_the_mound =
            position.map_or(is_fielding, |position| position == Position::Pitcher);
        let place = match (place, before.tenth == Some(*out_id)) {
            (None, false) => return Err(NotInLineup { lineup_id: *out_id }),
            // A two-way player leaves one job and keeps the other.
            (Some(_), true) if means_the_mound => None,
            (place, _) => place,
        };
        if self.made.iter().any(|made| made.batting_order.map(usize::from) == place) {
            return Err(ChangedTwice { name: self.name(*out_id) });
        }
        Ok(place)
    }

    fn pinch_role(&self, id: LineupId) -> Option<Position> {
        if Base::BAGS.into_iter().any(|base| self.board.runner_id(base) == Some(id)) {
            Some(Position::PinchRunner)
        } else {
            (self.board.batter() == id).then_some(Position::PinchHitter)
        }
    }

    /// Finds the man who takes the position, and enters any ratings that come with him.
    fn enrol(
        &mut self,
        change: &Change,
        is_newcomer: bool,
        position: Position,
    ) -> Result<LineupId, SubstitutionReason> {
        let lineup_id = if is_newcomer { change.in_id } else { Some(change.out_id) };
        let Change { name, ratings, bats, throws, .. } = change.clone();
        let entry =
            LineupEntry { ballplayer_id: None, lineup_id, name, position, ratings, bats, throws };
        self.rosters
            .enrol(&mut self.written, self.side, &entry)
            .map_err(|fault| FaultyNewcomer { fault })
    }

    /// A man in the game may bring ratings for a job that he has none for, and change no others.
    fn check_ratings_stand(
        &self,
        before: &Ballplayer,
        id: LineupId,
    ) -> Result<(), SubstitutionReason> {
        let after = self.rosters.with(&self.written).player(id);
        let (old, new) = (&before.ratings, &after.ratings);
        let stands = |(at, rated): (&Position, &Fielding)| {
            *rated == Fielding::default() || new.fielding.get(at) == Some(rated)
        };
        let has_pitched = self.board.dugouts[self.side].relieved.contains(id);
        let pitching = if has_pitched { new.pitching } else { old.pitching };
        let (fielding, passed_ball) = (old.fielding.clone(), old.passed_ball);
        if old.fielding.iter().all(stands)
            && (Ratings { fielding, pitching, passed_ball, ..new.clone() }) == *old
            && (before.bats, before.throws) == (after.bats, after.throws)
        {
            return Ok(());
        }
        Err(RatingsFixed { name: before.name.clone() })
    }

    fn check_may_enter(
        &self,
        id: LineupId,
        place: Option<usize>,
    ) -> Result<(), SubstitutionReason> {
        let before = self.board.lineup(self.side);
        let is_in_order = |lineup: &Lineup| lineup.order.iter().any(|slot| slot.lineup_id == id);
        let joins_the_order = place.is_some() && before.tenth == Some(id);
        let dugout = &self.board.dugouts[self.side];
        if dugout.used.contains(id) {
            Err(NoReentry { name: self.name(id) })
        } else if dugout.done_batting.contains(id) && joins_the_order {
            Err(DoneBatting { name: self.name(id) })
        } else if is_in_order(before)
            || is_in_order(&self.lineup)
            || (self.lineup.has(id) && !joins_the_order)
        {
            Err(AlreadyInGame { name: self.name(id) })
        } else {
            Ok(())
        }
    }

    fn check(&self) -> Result<(), SubstitutionReason> {
        let lineup = &self.lineup;
        let count = |position| lineup.slots().filter(|slot| slot.position == position).count();
        match (count(Position::DesignatedHitter), lineup.tenth) {
            (0, Some(pitcher)) => return Err(PitcherMustBat { name: self.name(pitcher) }),
            (1, None) => return Err(DhMustField),
            _ => {}
        }
        if let Some(&position) = Position::FIELD.iter().find(|&&position| count(position) > 1) {
            return Err(PositionShared { position });
        }
        if let Some(pitcher) = self.board.lineup(self.side).at(Position::Pitcher)
            && lineup.at(Position::Pitcher) != Some(pitcher)
            && !self.board.dugouts[self.side].stint.may_end()
        {
            return Err(PitcherMustFaceABatter { name: self.name(pitcher) });
        }
        match lineup.vacancies().next() {
            Some(position) if self.side == self.board.fielding() => {
                Err(PositionLeftEmpty { position })
            }
            _ => Ok(()),
        }
    }

    fn name(&self, id: LineupId) -> String {
        self.rosters.with(&self.written).name(id).to_owned()
    }
}
