use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use tinyvec::ArrayVec;

use super::extra_base::Attempt;
use super::receiver;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::{AtBatRoll, LineupId, Reading};
use crate::games::baseball::rules::terms::{Action, Base, BaseSet, Outcome, Outs, Position};
use crate::games::baseball::rules::wire::{
    Check, Credit, Putout, RarePlay, Trajectory, XCheckDetails,
};

/// Where each man ends, by where he began. None is out, absent, or still at bat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finals([Option<Base>; 4]);

impl Finals {
    /// The starting places, lead runner first.
    pub const STARTS: [Base; 4] = [Base::Third, Base::Second, Base::First, Base::Plate];

    /// Every runner on his own base.
    pub fn standing(occupied: BaseSet) -> Self {
        let [first, second, third] = Base::BAGS.map(|base| occupied.contains(base).then_some(base));
        Self([None, first, second, third])
    }

    /// Where those who score began, in the order in which they score.
    pub fn scorers(self) -> impl Iterator<Item = Base> {
        Self::STARTS.into_iter().filter(move |&from| self[from] == Some(Base::Home))
    }
}

impl Index<Base> for Finals {
    type Output = Option<Base>;

    fn index(&self, from: Base) -> &Option<Base> {
        &self.0[from as usize]
    }
}

impl IndexMut<Base> for Finals {
    fn index_mut(&mut self, from: Base) -> &mut Option<Base> {
        &mut self.0[from as usize]
    }
}

/// An error or a passed ball, which the scorer must think away.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Misplay {
    pub error_by: Option<Position>,
    pub cost_an_out: bool,
    /// How the play would have ended without it.
    pub otherwise: Finals,
}

/// A play that has not yet been scored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnscoredPlay {
    pub outcome: Outcome,
    pub location: Option<Position>,
    pub trajectory: Option<Trajectory>,
    pub credit: Option<Credit>,
    pub finals: Finals,
    /// Not on the heap: the odds of one turn at bat take hundreds of plays.
    pub putouts: ArrayVec<[Putout; 3]>,
    pub misplay: Option<Misplay>,
    pub stolen_from: BaseSet,
    pub rare_play: Option<RarePlay>,
    /// An extra base that the managers have yet to settle.
    pub attempt: Option<Attempt>,
    pub action: Option<Action>,
    pub roll: Option<AtBatRoll>,
    /// What a manager read from his card.
    pub typed: Option<Reading>,
    pub x_check: Option<Box<XCheckDetails>>,
    pub checks: Vec<Check>,
    outs_before: Outs,
    runs_to_win: Option<u8>,
    /// The batter, and the men on first, second and third.
    men: [Option<LineupId>; 4],
    /// A manager said what happened.
    #[serde(default)]
    pub reported: bool,
}

impl UnscoredPlay {
    /// A play in which nobody has moved yet.
    pub fn new(diamond: Diamond, outcome: Outcome) -> Self {
        let board = diamond.board;
        let [first, second, third] = Base::BAGS.map(|base| board.runner_id(base));

        Self {
            outcome,
            location: None,
            trajectory: None,
            credit: None,
            finals: Finals::standing(board.occupied()),
            putouts: ArrayVec::new(),
            misplay: None,
            stolen_from: BaseSet::default(),
            rare_play: None,
            attempt: None,
            action: None,
            roll: None,
            typed: None,
            x_check: None,
            checks: Vec::new(),
            outs_before: board.outs,
            runs_to_win: diamond.runs_to_win(),
            men: [Some(board.batter()), first, second, third],
            reported: false,
        }
    }

    pub fn batted(diamond: Diamond, outcome: Outcome, how: Trajectory, to: Position) -> Self {
        Self { location: Some(to), trajectory: Some(how), ..Self::new(diamond, outcome) }
    }

    pub fn outs_after(&self) -> Outs {
        self.outs_before.plus(self.putouts.len() as u8)
    }

    pub fn runs(&self) -> u8 {
        self.finals.scorers().count() as u8
    }

    pub fn wins_the_game(&self) -> bool {
        self.runs_to_win.is_some_and(|needed| self.runs() >= needed)
    }

    /// Moves one man on, if he is on base.
    pub fn advance(&mut self, from: Base, bases: u8) {
        self.finals[from] = self.finals[from].map(|at| at.plus(bases));
    }

    pub fn advance_runners(&mut self, bases: u8) {
        for from in Base::BAGS {
            self.advance(from, bases);
        }
    }

    pub fn advance_forced_runners(&mut self) {
        for from in Base::BAGS {
            if self.men[from as usize].is_none() {
                break;
            }
            self.advance(from, 1);
        }
    }

    pub fn batter_reaches(&mut self, base: Base, credit: Credit) {
        self.finals[Base::Plate] = Some(base);
        self.credit = Some(credit);
    }

    /// A hit of `bases` bases, on which every runner takes `runners_take`.
    pub fn hit(&mut self, bases: u8, runners_take: u8) {
        self.advance_runners(runners_take);
        self.batter_reaches(Base::Plate.plus(bases), Credit::hit_of(bases));
    }

    pub fn batter_is_caught(&mut self, by: Position, credit: Credit) {
        self.credit = Some(credit);
        self.put_out(Base::Plate, Base::Plate, false, &[by]);
    }

    /// Has `thrower` retire the man from `from` at `at`, and gives the fielder who then has the ball.
    pub fn throw_out(&mut self, thrower: Position, from: Base, at: Base) -> Position {
        let taker = receiver(at, thrower);
        let fielders: &[_] = if taker == thrower { &[taker] } else { &[thrower, taker] };
        self.put_out(from, at, self.is_force(from, at), fielders);
        taker
    }

    pub(super) fn is_force(&self, from: Base, at: Base) -> bool {
        let is_on_the_ground =
            matches!(self.trajectory, Some(Trajectory::Ground | Trajectory::Bunt));
        let is_pushed = self.men[..from as usize].iter().all(Option::is_some);
        is_on_the_ground && is_pushed && at == from.next()
    }

    /// Does nothing once the side is retired.
    pub fn put_out(&mut self, from_base: Base, at_base: Base, forced: bool, fielders: &[Position]) {
        if let Some(runner_id) = self.men[from_base as usize]
            && !self.outs_after().retire_the_side()
        {
            self.finals[from_base] = None;
            let fielders = fielders.iter().copied().collect();
            self.putouts.push(Putout { runner_id, from_base, at_base, forced, fielders });
        }
    }

    /// Whether its last out is one that a run can beat: neither a force, nor the batter before he
    /// reaches first. Rule 5.08(a).
    pub fn ends_with_a_tag(&self) -> bool {
        self.putouts.last().is_some_and(|out| !out.forced && out.at_base != Base::Plate)
    }

    /// The outs that had been made as its runs crossed the plate.
    pub fn outs_before_its_runs(&self) -> Outs {
        match self.credit.is_some_and(Credit::is_hit) {
            true => self.outs_before,
            false => Outs(self.outs_after().0 - u8::from(self.ends_with_a_tag())),
        }
    }

    /// Takes back what the third out or the winning run cuts short.
    pub fn settled(mut self) -> Self {
        if self.outs_after().retire_the_side() && !self.ends_with_a_tag() {
            self.strand_runners();
        }
        if self.credit != Some(Credit::HomeRun) || self.rare_play.is_some() {
            self.stop_at_the_winning_run();
        }
        let is_fly = self.trajectory == Some(Trajectory::Fly);
        if is_fly && self.credit == Some(Credit::Out) && self.runs() > 0 {
            self.credit = Some(Credit::SacrificeFly);
        }
        self
    }

    /// Everyone keeps his base, unless the man behind him needs it.
    pub(super) fn strand_runners(&mut self) {
        let mut behind = self.finals[Base::Plate].unwrap_or(Base::Plate);
        for from in Base::BAGS {
            if let Some(at) = &mut self.finals[from] {
                *at = from.max(behind.next());
                behind = *at;
            }
        }
    }

    /// Nobody, the batter included, gets more bases than the winning run took. Rule 9.06(f).
    fn stop_at_the_winning_run(&mut self) {
        let nth = self.runs_to_win.and_then(|needed| usize::from(needed).checked_sub(1));
        let Some(winner) = nth.and_then(|nth| self.finals.scorers().nth(nth)) else { return };
        let bases = Base::Home as u8 - winner as u8;
        for from in Finals::STARTS.into_iter().filter(|&from| from < winner) {
            self.finals[from] = self.finals[from].map(|at| at.min(from.plus(bases)));
        }
        if self.credit.is_some_and(|credit| credit.total_bases() > bases) {
            self.credit = Some(Credit::hit_of(bases));
        }
    }
}
