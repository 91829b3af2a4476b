//! The game between two plays: all that the next play depends on, and all that an undo restores.

use serde::{Deserialize, Serialize};

use super::reconstruction::{Charge, Reconstruction};
use super::team::{Lineup, LineupId};
use super::terms::{Base, BaseSet, BySide, Half, Infield, Outs, Position, Side};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub inning: u16,
    pub half: Half,
    pub outs: Outs,
    pub score: BySide<u16>,
    /// On first, second and third.
    pub runners: [Option<Runner>; 3],
    pub dugouts: BySide<Dugout>,
    pub field: Field,
    /// Nothing has happened yet in this half-inning.
    pub is_leadoff: bool,
    /// A runner has failed to get a jump with this batter up.
    pub no_jump: bool,
    pub reconstruction: Reconstruction,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Runner {
    pub id: LineupId,
    /// None for a man who was placed on base: the pitcher of the next play answers for him.
    pub charge: Option<Charge>,
    /// Where errorless play would have him; None if he would not be on base.
    pub deserves: Option<Base>,
}

/// How the defense is set for one play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub infield: Infield,
    pub held: BaseSet,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Dugout {
    /// None only before the game.
    pub lineup: Option<Lineup>,
    /// The place in the order, 0 to 8.
    pub due_up: u8,
    /// Those who have left the game.
    pub used: RosterSet,
    /// Those who have left the batting order. Only a two-way player can do so and play on.
    pub done_batting: RosterSet,
    /// Those who have left the mound.
    pub relieved: RosterSet,
    pub stint: Stint,
    /// The pitchers who have not had their rest. Each is tired as he comes in.
    #[serde(default)]
    pub unrested: RosterSet,
}

/// The work of the man on the mound.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Stint {
    pub batters_faced: u16,
    pub runs: u16,
    /// The outs that errors had already cost in this half-inning when he came in.
    pub missed_outs_before: u8,
    /// His manager has had a decision since he tired.
    pub manager_warned: bool,
    #[serde(default)]
    pub has_retired_the_side: bool,
}

impl Stint {
    /// Rule 5.10(f) and (g).
    pub fn may_end(self) -> bool {
        self.batters_faced > 0 || self.has_retired_the_side
    }
}

/// Some members of one side's roster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterSet([u64; 2]);

impl RosterSet {
    pub fn contains(self, id: LineupId) -> bool {
        self.0[id.index() / 64] >> (id.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, id: LineupId) {
        self.0[id.index() / 64] |= 1 << (id.index() % 64);
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 2]
    }
}

impl Board {
    pub fn new(lineups: BySide<Option<Lineup>>, unrested: BySide<RosterSet>) -> Self {
        let dugout =
            |side| Dugout { lineup: lineups[side], unrested: unrested[side], ..Dugout::default() };
        Self {
            inning: 1,
            half: Half::Top,
            outs: Outs(0),
            score: BySide::default(),
            runners: [None; 3],
            dugouts: BySide::from_fn(dugout),
            field: Field::default(),
            is_leadoff: true,
            no_jump: false,
            reconstruction: Reconstruction::default(),
        }
    }

    pub fn batting(&self) -> Side {
        self.half.batting()
    }

    pub fn fielding(&self) -> Side {
        self.half.fielding()
    }

    /// # Panics
    /// Before the game has started.
    pub fn lineup(&self, side: Side) -> &Lineup {
        self.dugouts[side].lineup.as_ref().expect("a game starts with both lineups")
    }

    pub fn batting_order(&self) -> u8 {
        self.dugouts[self.batting()].due_up
    }

    /// The man who bats that many places after the one who is up.
    pub fn batter_after(&self, places: u8) -> LineupId {
        let place = usize::from((self.batting_order() + places) % 9);
        self.lineup(self.batting()).order[place].lineup_id
    }

    pub fn batter(&self) -> LineupId {
        self.batter_after(0)
    }

    /// # Panics
    /// While the position is empty, when no play can be made.
    pub fn fielder(&self, position: Position) -> LineupId {
        self.lineup(self.fielding()).at(position).expect("every position is filled for a play")
    }

    pub fn stint(&self) -> &Stint {
        &self.dugouts[self.fielding()].stint
    }

    pub fn runner(&self, base: Base) -> Option<Runner> {
        *self.runners.get((base as usize).checked_sub(1)?)?
    }

    pub fn runner_id(&self, base: Base) -> Option<LineupId> {
        self.runner(base).map(|runner| runner.id)
    }

    /// Does nothing for a place that is not one of the three bags.
    pub fn place(&mut self, base: Base, runner: Runner) {
        if Base::BAGS.contains(&base) {
            self.runners[base as usize - 1] = Some(runner);
        }
    }

    pub fn occupied(&self) -> BaseSet {
        Base::BAGS.into_iter().filter(|&base| self.runner(base).is_some()).collect()
    }

    /// Negative when the side is behind.
    pub fn lead(&self, side: Side) -> i32 {
        i32::from(self.score[side]) - i32::from(self.score[side.other()])
    }

    /// The charge for a man who reaches base now.
    pub fn charge(&self) -> Charge {
        let pitcher = self.fielder(Position::Pitcher);
        Charge { pitcher, forgiven: self.stint().missed_outs_before }
    }

    /// All that a play changes but the runners.
    pub fn count_play(&mut self, outs: u8, runs: u8, is_plate_appearance: bool) {
        let (batting, fielding) = (self.batting(), self.fielding());
        self.outs = self.outs.plus(outs);
        self.score[batting] += u16::from(runs);
        self.dugouts[fielding].stint.runs += u16::from(runs);
        self.is_leadoff = false;
        if is_plate_appearance {
            self.dugouts[batting].due_up = (self.batting_order() + 1) % 9;
            self.dugouts[fielding].stint.batters_faced += 1;
            self.no_jump = false;
        }
    }

    pub fn change_sides(&mut self) {
        let stint = &mut self.dugouts[self.half.fielding()].stint;
        (stint.missed_outs_before, stint.has_retired_the_side) = (0, true);
        (self.inning, self.half) = match self.half {
            Half::Top => (self.inning, Half::Bottom),
            Half::Bottom => (self.inning + 1, Half::Top),
        };
        self.outs = Outs(0);
        self.runners = [None; 3];
        self.is_leadoff = true;
        self.no_jump = false;
        self.reconstruction = Reconstruction::default();
    }

    /// Puts the last man in the order on second. He counts as having reached on an error.
    pub fn place_extra_runner(&mut self) {
        let runner = Runner { id: self.batter_after(8), charge: None, deserves: None };
        self.place(Base::Second, runner);
    }
}
