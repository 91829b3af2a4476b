//! The board together with the players on it: what a play, its odds and a bot all read.

use super::board::{Board, Field};
use super::charts::Charts;
use super::rosters::Rosters;
use super::setup::Settings;
use super::team::{Ballplayer, Fielding, Grid, Hand, LineupId, Pitching};
use super::terms::{Base, Half, Infield, Position, Side};

/// A pitcher is hit hard once he has allowed more runs than this.
const RUNS_SHRUGGED_OFF: u16 = 4;
/// The endurance that each further run costs him.
const BATTERS_A_RUN: i32 = 4;
/// How many batters sooner a manager goes to get his starter, for each of the runs before those.
pub const PATIENCE_A_RUN: u16 = 3;
/// Each batter of endurance past this also wins one of those back.
pub const A_WORKHORSE: i32 = 48;
/// Those runs never cut his day to fewer batters than this.
const A_SHORT_START: i32 = 23;

#[derive(Clone, Copy)]
pub struct Diamond<'a> {
    pub rosters: Rosters<'a>,
    pub settings: &'a Settings,
    pub board: &'a Board,
}

impl<'a> Diamond<'a> {
    pub fn charts(self) -> &'a Charts {
        &self.rosters.kit.charts
    }

    pub fn batter(self) -> &'a Ballplayer {
        self.rosters.player(self.board.batter())
    }

    pub fn pitcher(self) -> &'a Ballplayer {
        self.rosters.player(self.board.fielder(Position::Pitcher))
    }

    pub fn pitching(self) -> Pitching {
        self.pitcher().ratings.pitching.unwrap_or_default()
    }

    pub fn runner(self, base: Base) -> Option<&'a Ballplayer> {
        self.board.runner_id(base).map(|id| self.rosters.player(id))
    }

    pub fn fielding(self, position: Position) -> Fielding {
        self.rosters.fielding(self.board.fielder(position), position)
    }

    /// Whether the server holds both the batter's card and the pitcher's.
    pub fn knows_cards(self) -> bool {
        self.batter().has_a_card() && self.pitcher().has_a_card()
    }

    /// The side of the plate that the batter stands on.
    pub fn stance(self) -> Hand {
        self.batter().bats.against(self.pitcher().throws)
    }

    pub fn grid(self, is_pitchers: bool) -> &'a Grid {
        if is_pitchers {
            self.pitcher().card_on_the_mound().against(self.stance())
        } else {
            self.batter().card_at_bat().against(self.pitcher().throws)
        }
    }

    /// The batters that a side's pitcher can face before he tires; negative once he is past that.
    /// None while the side has no pitcher.
    pub fn batters_left(self, side: Side) -> Option<i32> {
        let dugout = &self.board.dugouts[side];
        let pitcher = dugout.lineup?.at(Position::Pitcher)?;
        let pitching = self.rosters.pitching(pitcher);
        let endurance = match dugout.relieved {
            relieved if relieved.is_empty() => pitching.endurance.get(),
            // Back on the mound after a spell in the field.
            relieved if relieved.contains(pitcher) => 0,
            _ if dugout.unrested.contains(pitcher) => 0,
            _ => pitching.relief_endurance.get(),
        };
        let battering = i32::from(dugout.stint.runs.saturating_sub(RUNS_SHRUGGED_OFF));
        Some(endurance - i32::from(dugout.stint.batters_faced) - battering * BATTERS_A_RUN)
    }

    /// The batters that a manager would still give him: fewer, for a starter who has been hit.
    pub fn patience_left(self, side: Side) -> Option<i32> {
        let dugout = &self.board.dugouts[side];
        let left = self.batters_left(side)?;
        if !dugout.relieved.is_empty() {
            return Some(left);
        }
        let endurance =
            self.rosters.pitching(dugout.lineup?.at(Position::Pitcher)?).endurance.get();
        let lost = i32::from(dugout.stint.runs.min(RUNS_SHRUGGED_OFF) * PATIENCE_A_RUN);
        Some(left - (lost - (endurance - A_WORKHORSE).max(0)).min(endurance - A_SHORT_START).max(0))
    }

    pub fn pitcher_is_tired(self) -> bool {
        self.batters_left(self.board.fielding()).is_some_and(|left| left <= 0)
    }

    /// The infielder who takes a throw at a base when the ball has not been hit.
    pub fn coverer(self, base: Base) -> Position {
        match (base, self.stance()) {
            (Base::First, _) => Position::FirstBase,
            (Base::Second, Hand::Right) => Position::SecondBase,
            (Base::Second, Hand::Left) => Position::Shortstop,
            (Base::Third, _) => Position::ThirdBase,
            (Base::Plate | Base::Home, _) => Position::Catcher,
        }
    }

    /// Whether this fielder is playing in or holding a runner.
    pub fn is_out_of_place(self, position: Position) -> bool {
        let Field { infield, held } = self.board.field;
        infield.draws_in(position) || held.iter().any(|base| self.coverer(base) == position)
    }

    /// The infield back, and a man who may steal second held on first.
    pub fn usual_field(self) -> Field {
        let is_threat = self.board.runner(Base::Second).is_none()
            && self.runner(Base::First).is_some_and(|man| man.ratings.stealing.is_usually_held());
        Field {
            infield: Infield::Normal,
            held: is_threat.then_some(Base::First).into_iter().collect(),
        }
    }

    /// The scheduled innings after this one.
    pub fn innings_left(self) -> u16 {
        u16::from(self.settings.innings).saturating_sub(self.board.inning)
    }

    /// Whether the batting side is in its last inning, with the tying run not yet on base.
    pub fn needs_a_rally(self) -> bool {
        let on_base = self.board.occupied().iter().count() as i32;
        self.innings_left() == 0 && self.board.lead(self.board.fielding()) > on_base
    }

    /// The runs that would end the game on this play.
    pub fn runs_to_win(self) -> Option<u8> {
        let can_walk_off = self.board.half == Half::Bottom && self.innings_left() == 0;
        u8::try_from(self.board.lead(Side::Away) + 1).ok().filter(|_| can_walk_off)
    }

    /// Who has won, if the game is over as the board stands.
    pub fn winner(self) -> Option<Side> {
        let is_retired = self.board.outs.retire_the_side();
        match (self.board.half, self.board.lead(Side::Home)) {
            _ if self.innings_left() > 0 => None,
            (Half::Bottom, 1..) => Some(Side::Home),
            (Half::Top, 1..) if is_retired => Some(Side::Home),
            (Half::Bottom, ..=-1) if is_retired => Some(Side::Away),
            _ => None,
        }
    }

    /// The rested pitchers on the bench.
    pub fn bullpen(self, side: Side) -> impl Iterator<Item = (LineupId, Pitching)> {
        let unrested = self.board.dugouts[side].unrested;
        let rested = self.bench(side).filter(move |&(id, _)| !unrested.contains(id));
        rested.filter_map(|(id, player)| Some((id, player.ratings.pitching?)))
    }

    /// Those who have not yet been in the game.
    pub fn bench(self, side: Side) -> impl Iterator<Item = (LineupId, &'a Ballplayer)> {
        let (lineup, used) = (self.board.lineup(side), self.board.dugouts[side].used);
        self.rosters.of(side).filter(move |&(id, _)| !used.contains(id) && !lineup.has(id))
    }
}
