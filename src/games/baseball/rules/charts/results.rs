//! What the charts can say.

use crate::games::baseball::rules::terms::{Outcome, Position, spelled};

spelled! {
    /// From a d20 against the defender's range.
    "a range result", RangeResult {
        G1 = "G1",
        G2 = "G2",
        G3 = "G3",
        G2Hash = "G2#",
        G3Hash = "G3#",
        F1 = "F1",
        F2 = "F2",
        F3 = "F3",
        Si1 = "SI1",
        Si2 = "SI2",
        Do2 = "DO2",
        Do3 = "DO3",
        Tr3 = "TR3",
        Speed = "SPD",
        Popout = "PO",
        Foulout = "FO",
    }
}

impl RangeResult {
    /// With no error, a slow batter and the fielder at his usual depth.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::G1 => Outcome::GroundballA,
            Self::G2 | Self::G2Hash => Outcome::GroundballB,
            Self::G3 | Self::G3Hash | Self::Speed => Outcome::GroundballC,
            Self::F1 => Outcome::FlyoutA,
            Self::F2 => Outcome::FlyoutB,
            Self::F3 => Outcome::FlyoutC,
            Self::Si1 => Outcome::Single1,
            Self::Si2 => Outcome::Single2,
            Self::Do2 => Outcome::Double2,
            Self::Do3 => Outcome::Double3,
            Self::Tr3 => Outcome::Triple,
            Self::Popout | Self::Foulout => Outcome::Popout,
        }
    }

    pub fn is_hit(self) -> bool {
        matches!(self, Self::Si1 | Self::Si2 | Self::Do2 | Self::Do3 | Self::Tr3)
    }

    /// Whether a fielder at `position` can have this result.
    pub(super) fn suits(self, position: Position) -> bool {
        match self {
            Self::F1 | Self::F2 | Self::F3 => position.is_outfield(),
            _ => self.is_hit() || !position.is_outfield(),
        }
    }
}

spelled! {
    /// From 3d6 against the defender's error rating.
    "an error result", ErrorResult {
        No = "NO",
        E1 = "E1",
        E2 = "E2",
        E3 = "E3",
        RarePlay = "RP",
    }
}

impl ErrorResult {
    /// The bases that the error gives away.
    pub fn bases(self) -> u8 {
        match self {
            Self::E1 => 1,
            Self::E2 => 2,
            Self::E3 => 3,
            Self::No | Self::RarePlay => 0,
        }
    }
}

spelled! {
    "a bunt result", BuntResult {
        Single = "SI",
        Sacrifice = "SAC",
        LeadRunnerOut = "FC",
        Popout = "PO",
        DoublePlay = "DP",
        Strikeout = "K",
    }
}

spelled! {
    "a hit-and-run result", HitAndRunResult {
        Single = "SI2",
        Double = "DO3",
        Walk = "BB",
        Groundout = "G3",
        Flyout = "F3",
        Popout = "PO",
        LineDrive = "LO",
        Strikeout = "K",
    }
}
