use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Position, spelled};

spelled! {
    /// What a card says, up to `x_check`; after it, what only the server gives.
    "an outcome", Outcome {
        Strikeout = "strikeout",
        Popout = "popout",
        Lineout = "lineout",
        LineoutMax = "lineout_max",
        Walk = "walk",
        HitByPitch = "hit_by_pitch",
        Single1 = "single_1",
        Single2 = "single_2",
        SingleUncapped = "single_uncapped",
        Double2 = "double_2",
        Double3 = "double_3",
        DoubleUncapped = "double_uncapped",
        Triple = "triple",
        Homerun = "homerun",
        GroundballA = "groundball_a",
        GroundballB = "groundball_b",
        GroundballC = "groundball_c",
        FlyoutA = "flyout_a",
        FlyoutB = "flyout_b",
        FlyoutBq = "flyout_bq",
        FlyoutC = "flyout_c",
        BallparkHomerun = "ballpark_homerun",
        BallparkSingle = "ballpark_single",
        XCheck = "x_check",
        Error = "error",
        IntentionalWalk = "intentional_walk",
        StolenBase = "stolen_base",
        CaughtStealing = "caught_stealing",
        Pickoff = "pickoff",
        WildPitch = "wild_pitch",
        PassedBall = "passed_ball",
        Balk = "balk",
        SacrificeBunt = "sacrifice_bunt",
        BuntSingle = "bunt_single",
        FieldersChoice = "fielders_choice",
        RarePlay = "rare_play",
        Correction = "correction",
    }
}

impl Outcome {
    pub fn is_on_cards(self) -> bool {
        self <= Self::XCheck
    }

    /// Where a ball with this outcome can be hit.
    pub fn locations(self) -> &'static [Position] {
        use Outcome::*;
        match self {
            Popout | GroundballA | GroundballB | GroundballC => Position::INFIELD,
            FlyoutA | FlyoutB | FlyoutBq | FlyoutC | BallparkHomerun | Homerun | Triple
            | Double2 | Double3 | DoubleUncapped | SingleUncapped => Position::OUTFIELD,
            Lineout | LineoutMax | Single1 | Single2 | BallparkSingle | XCheck => Position::FIELD,
            _ => &[],
        }
    }
}

/// What the batting side does with its roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BattingAction", rename_all = "snake_case")]
pub enum Action {
    #[default]
    Swing,
    Bunt,
    Squeeze,
    HitAndRun,
    Steal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Infield {
    #[default]
    Normal,
    In,
    CornersIn,
}

impl Infield {
    pub fn draws_in(self, position: Position) -> bool {
        match position {
            Position::FirstBase | Position::ThirdBase => self != Self::Normal,
            Position::SecondBase | Position::Shortstop => self == Self::In,
            _ => false,
        }
    }
}
