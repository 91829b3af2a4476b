//! The sorts of play that a scorer tells apart, and what each needs of the batter and the runners.

use super::Fates;
use super::reasons::ReportReason::{self, *};
use crate::games::baseball::rules::board::Board;
use crate::games::baseball::rules::plays::small_ball::BUNT_SPRAY;
use crate::games::baseball::rules::plays::{Spray, at_bat};
use crate::games::baseball::rules::terms::{Base, Outcome, Outs, Position};
use crate::games::baseball::rules::wire::{Fate, Report, Trajectory};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Hit {
        bases: u8,
    },
    Caught(Trajectory),
    Grounder,
    Sacrifice,
    /// The batter reaches on one.
    Error,
    Strikeout,
    /// The batter is given first base.
    Award,
    Steal,
    CaughtStealing,
    Pickoff,
    /// Runners move on a wild pitch, a passed ball, or for a reason that has no name here.
    Advance,
    Balk,
}

impl Sort {
    pub fn of(report: &Report) -> Result<Self, ReportReason> {
        use Outcome::*;
        Ok(match report.outcome {
            Single1 | Single2 | SingleUncapped | BuntSingle => Self::Hit { bases: 1 },
            Double2 | Double3 | DoubleUncapped => Self::Hit { bases: 2 },
            Triple => Self::Hit { bases: 3 },
            Homerun => Self::Hit { bases: 4 },
            Popout => Self::Caught(Trajectory::Pop),
            Lineout | LineoutMax => Self::Caught(Trajectory::Line),
            FlyoutA | FlyoutB | FlyoutBq | FlyoutC => Self::Caught(Trajectory::Fly),
            GroundballA | GroundballB | GroundballC | FieldersChoice => Self::Grounder,
            SacrificeBunt => Self::Sacrifice,
            Error => Self::Error,
            Strikeout => Self::Strikeout,
            Walk | IntentionalWalk | HitByPitch => Self::Award,
            StolenBase => Self::Steal,
            CaughtStealing => Self::CaughtStealing,
            Pickoff => Self::Pickoff,
            WildPitch | PassedBall => Self::Advance,
            Balk => Self::Balk,
            RarePlay => match (report.batter_to, report.error_by) {
                (None, _) => Self::Advance,
                (Some(Fate::Out), _) => Self::Grounder,
                // Catcher's interference.
                (Some(Fate::Safe(Base::First)), Some(Position::Catcher)) => Self::Award,
                (Some(Fate::Safe(_)), Some(_)) => Self::Error,
                (Some(Fate::Safe(base)), None) => Self::Hit { bases: base as u8 },
            },
            outcome @ (BallparkHomerun | BallparkSingle | XCheck | Correction) => {
                return Err(NotAPlay { outcome });
            }
        })
    }

    /// None if his turn does not end.
    pub fn batters_usual_fate(self, outcome: Outcome, is_a_runner_out: bool) -> Option<Fate> {
        let is_choice = outcome == Outcome::FieldersChoice
            || (outcome == Outcome::GroundballB && is_a_runner_out);
        match self {
            Self::Hit { bases } => Some(Fate::Safe(Base::Plate.plus(bases))),
            Self::Grounder if is_choice => Some(Fate::Safe(Base::First)),
            Self::Error | Self::Award => Some(Fate::Safe(Base::First)),
            Self::Caught(_) | Self::Grounder | Self::Sacrifice | Self::Strikeout => Some(Fate::Out),
            _ => None,
        }
    }

    /// How a batted ball flies, and where such balls go.
    pub fn flight(self, report: &Report) -> Option<(Trajectory, Spray)> {
        let (trajectory, like) = match self {
            _ if report.outcome == Outcome::BuntSingle => {
                return Some((Trajectory::Bunt, BUNT_SPRAY));
            }
            Self::Sacrifice => return Some((Trajectory::Bunt, BUNT_SPRAY)),
            Self::Hit { bases: 4 } => (Trajectory::Fly, Outcome::Homerun),
            Self::Hit { .. } => (Trajectory::Line, Outcome::Single2),
            Self::Caught(trajectory) => (trajectory, report.outcome),
            Self::Grounder | Self::Error => (Trajectory::Ground, Outcome::GroundballB),
            _ => return None,
        };
        Some((trajectory, at_bat::spray(report.outcome).or(at_bat::spray(like))?))
    }

    /// An infield hit is on the ground, and what an outfielder muffs is in the air.
    pub fn trajectory_to(self, fielder: Position, usual: Trajectory) -> Trajectory {
        match (self, usual, fielder.is_outfield()) {
            (Self::Hit { .. }, Trajectory::Line, false) => Trajectory::Ground,
            (Self::Error, _, true) => Trajectory::Fly,
            _ => usual,
        }
    }

    pub fn check(self, board: &Board, report: &Report, fates: Fates) -> Result<(), ReportReason> {
        let (occupied, outcome) = (board.occupied(), report.outcome);
        let (is_batter_out, has_error) =
            (fates.batter() == Some(Fate::Out), report.error_by.is_some());
        let (nobody_is_out, nobody_moves) = (fates.runners_out() == 0, fates.gains().count() == 0);
        let everyone = |ends_on: &dyn Fn(Base) -> Base| {
            fates.outs().count() == 0 && fates.safe().all(|(from, to)| to == ends_on(from))
        };
        let runs_on = fates.gains().any(|(_, bases)| bases > 1) && !has_error;
        Err(match self {
            Self::Hit { bases: 4 } if has_error || !everyone(&|_| Base::Home) => HomeRunClearsBases,
            Self::Hit { bases } if matches!(fates.batter(), Some(Fate::Safe(at)) if (at as u8) < bases) => {
                BatterShortOfHit { base: Base::Plate.plus(bases) }
            }
            Self::Hit { .. }
                if occupied.is_forced(Base::Third) && fates.outs().next() == Some(Base::Third) =>
            {
                HitWithAForce
            }
            Self::Caught(_) if !is_batter_out => BatterIsCaught,
            Self::Grounder if !is_batter_out && occupied.is_empty() && !has_error => NoChoice,
            Self::Sacrifice if board.outs == Outs::TWO || nobody_moves || !nobody_is_out => {
                NoSacrifice
            }
            Self::Error if !has_error => ErrorByNobody,
            Self::Error | Self::Award if is_batter_out => BatterMustBeSafe { outcome },
            Self::Strikeout
                if !is_batter_out && occupied.contains(Base::First) && board.outs < Outs::TWO =>
            {
                StrikeoutWithFirstTaken
            }
            Self::Strikeout if is_batter_out && runs_on => StealIsOneBase,
            Self::Award if !everyone(&|from| from.plus(occupied.is_forced(from).into())) => {
                AwardIsOneBase
            }
            Self::Award | Self::Balk if has_error && outcome != Outcome::RarePlay => {
                ErrorGivesNothing
            }
            Self::Steal | Self::Balk if nobody_moves => NobodyMoves { outcome },
            Self::Advance if nobody_moves && (nobody_is_out || outcome != Outcome::RarePlay) => {
                NobodyMoves { outcome }
            }
            Self::Steal if !nobody_is_out => StealWithAnOut,
            Self::Steal if runs_on => StealIsOneBase,
            Self::CaughtStealing if nobody_is_out => NobodyIsOut { outcome },
            Self::Pickoff if nobody_is_out && !has_error => NobodyIsOut { outcome },
            Self::Balk if !everyone(&Base::next) => BalkIsOneBase,
            _ => return Ok(()),
        })
    }
}
