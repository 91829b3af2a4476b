//! Everything about a ballplayer that is not on his grids. Each default is the league's average.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::baseball::rules::terms::Position;

/// A whole number with limits, which is refused outside them.
macro_rules! rating {
    ($(#[$doc:meta])* $name:ident, $what:literal, $min:literal..=$max:literal, $usual:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(try_from = "i32")]
        #[schemars(extend("minimum" = ($min), "maximum" = ($max)))]
        pub struct $name(i8);

        impl $name {
            /// The nearest rating within the limits.
            pub const fn clamped(value: i32) -> Self {
                Self(if value < $min { $min } else if value > $max { $max } else { value as i8 })
            }

            pub const fn get(self) -> i32 {
                self.0 as i32
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self($usual)
            }
        }

        impl TryFrom<i32> for $name {
            type Error = String;

            fn try_from(value: i32) -> Result<Self, String> {
                match Self::clamped(value) {
                    rating if rating.get() == value => Ok(rating),
                    _ => Err(format!("{} runs from {} to {}, not {value}", $what, $min, $max)),
                }
            }
        }
    };
}

rating!(
    /// 1 is the best.
    Range, "range", 1..=5, 3
);
rating!(
    /// Errors in a full season. Each position's chart has its own top.
    ErrorRating, "an error rating", 0..=120, 15
);
rating!(
    /// Added to a runner's number, so the lowest is the best.
    Arm, "an arm", -6..=5, 0
);
rating!(
    /// Added to a base stealer's number, so the lowest is the best.
    Hold, "a pitcher's hold", -6..=6, 0
);
rating!(Running, "running", 8..=17, 13);
rating!(
    /// The batters that a pitcher can face before he tires.
    Endurance, "endurance", 1..=60, 27
);
rating!(
    /// A thing happens if a d20 is at most this.
    D20Number, "a d20 number", 0..=20, 10
);

/// A is the best.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Grade {
    A,
    B,
    #[default]
    C,
    D,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Fielding {
    pub range: Range,
    pub error: ErrorRating,
    /// Counts for outfielders and catchers.
    pub arm: Arm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Stealing {
    /// He gets a jump, and goes.
    pub jump: D20Number,
    /// He is safe at second when he is not held, against an average battery.
    pub safe: D20Number,
    /// How often a bot has him go, in 1,000 batters that find him on first with second open.
    pub attempts: u16,
}

impl Default for Stealing {
    fn default() -> Self {
        Self { jump: D20Number(8), safe: D20Number(18), attempts: 70 }
    }
}

impl Stealing {
    /// Whether he is held on first when the manager has not said otherwise.
    pub fn is_usually_held(self) -> bool {
        self.jump.get() >= 8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "PitcherRole", rename_all = "snake_case")]
pub enum Role {
    Starter,
    #[default]
    Reliever,
    Closer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Pitching {
    pub role: Role,
    /// When he starts.
    pub endurance: Endurance,
    pub relief_endurance: Endurance,
    /// His games in relief: a bot calls on its relievers in proportion.
    pub relief_games: u8,
    pub hold: Hold,
    pub wild_pitch: D20Number,
    pub balk: D20Number,
}

impl Default for Pitching {
    fn default() -> Self {
        Self {
            role: Role::default(),
            endurance: Endurance::default(),
            relief_endurance: Endurance(6),
            relief_games: 30,
            hold: Hold::default(),
            wild_pitch: D20Number(8),
            balk: D20Number(1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Ratings {
    /// The positions that he plays.
    pub fielding: BTreeMap<Position, Fielding>,
    pub passed_ball: D20Number,
    pub running: Running,
    pub stealing: Stealing,
    pub bunting: Grade,
    /// How often a bot has him bunt, in 1,000 times up with a man to move over and under two out.
    pub bunts: u16,
    pub hit_and_run: Grade,
    /// His home runs off a pitcher's card are singles.
    pub weak_hitter: bool,
    /// None for one who is not a pitcher.
    pub pitching: Option<Pitching>,
}

impl Default for Ratings {
    fn default() -> Self {
        Self {
            fielding: BTreeMap::new(),
            passed_ball: D20Number(1),
            running: Running::default(),
            stealing: Stealing::default(),
            bunting: Grade::default(),
            bunts: 0,
            hit_and_run: Grade::default(),
            weak_hitter: false,
            pitching: None,
        }
    }
}

impl Ratings {
    /// Keeps only which positions he plays, and whether he starts.
    pub fn make_average(&mut self) {
        *self = Self {
            fielding: self
                .fielding
                .keys()
                .map(|&position| (position, Default::default()))
                .collect(),
            pitching: self.pitching.map(|his| Pitching { role: his.role, ..Pitching::default() }),
            ..Self::default()
        };
    }
}

/// What a manager copies from a physical card. What he leaves out stays as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct EnteredRatings {
    pub range: Option<Range>,
    pub error: Option<ErrorRating>,
    pub arm: Option<Arm>,
    pub passed_ball: Option<D20Number>,
    pub running: Option<Running>,
    pub jump: Option<D20Number>,
    pub steal: Option<D20Number>,
    pub bunting: Option<Grade>,
    pub hit_and_run: Option<Grade>,
    pub role: Option<Role>,
    pub endurance: Option<Endurance>,
    /// Left out, it is `endurance`.
    pub relief_endurance: Option<Endurance>,
    pub hold: Option<Hold>,
    pub wild_pitch: Option<D20Number>,
    pub balk: Option<D20Number>,
}

impl EnteredRatings {
    /// Range, error and arm are taken to be those at `position`.
    pub fn write_on(self, ratings: &mut Ratings, position: Position) {
        fn enter<T>(rating: &mut T, entered: Option<T>) {
            if let Some(entered) = entered {
                *rating = entered;
            }
        }
        enter(&mut ratings.passed_ball, self.passed_ball);
        enter(&mut ratings.running, self.running);
        enter(&mut ratings.stealing.jump, self.jump);
        enter(&mut ratings.stealing.safe, self.steal);
        enter(&mut ratings.bunting, self.bunting);
        enter(&mut ratings.hit_and_run, self.hit_and_run);
        if position.is_in_the_field() {
            let fielding = ratings.fielding.entry(position).or_default();
            enter(&mut fielding.range, self.range);
            enter(&mut fielding.error, self.error);
            enter(&mut fielding.arm, self.arm);
        }
        if position == Position::Pitcher {
            let pitching = ratings.pitching.get_or_insert_default();
            enter(&mut pitching.endurance, self.endurance);
            enter(&mut pitching.relief_endurance, self.relief_endurance.or(self.endurance));
            enter(&mut pitching.role, self.role);
            enter(&mut pitching.hold, self.hold);
            enter(&mut pitching.wild_pitch, self.wild_pitch);
            enter(&mut pitching.balk, self.balk);
        }
    }
}
