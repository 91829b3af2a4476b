use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place on the way round. In messages it is a number: 0 is the batter's box, and 4 is a run.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "0 | 1 | 2 | 3 | 4"))]
#[serde(into = "u8", try_from = "u8")]
#[schemars(extend("maximum" = 4))]
pub enum Base {
    #[default]
    Plate,
    First,
    Second,
    Third,
    Home,
}

impl Base {
    const ALL: [Self; 5] = [Self::Plate, Self::First, Self::Second, Self::Third, Self::Home];
    /// The three that a runner can stand on.
    pub const BAGS: [Self; 3] = [Self::First, Self::Second, Self::Third];
    pub const LEAD_FIRST: [Self; 3] = [Self::Third, Self::Second, Self::First];

    /// That many bases on, stopping at home.
    pub fn plus(self, bases: u8) -> Self {
        Self::ALL[usize::from((self as u8 + bases).min(4))]
    }

    pub fn next(self) -> Self {
        self.plus(1)
    }

    pub fn name(self) -> &'static str {
        ["the plate", "first", "second", "third", "home"][self as usize]
    }
}

impl std::fmt::Display for Base {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl From<Base> for u8 {
    fn from(base: Base) -> u8 {
        base as u8
    }
}

impl TryFrom<u8> for Base {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let base = Self::ALL.get(usize::from(number)).copied();
        base.ok_or_else(|| format!("there is no base {number}"))
    }
}

/// Some of the three bags, as an `on_base_code`: 1 is first, 2 is second and 4 is third.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BaseSet(pub u8);

impl BaseSet {
    fn bit(base: Base) -> u8 {
        [0, 1, 2, 4, 0][base as usize]
    }

    pub fn contains(self, base: Base) -> bool {
        self.0 & Self::bit(base) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Lead runner first.
    pub fn iter(self) -> impl Iterator<Item = Base> {
        Base::LEAD_FIRST.into_iter().filter(move |&base| self.contains(base))
    }

    /// Whether a runner on `base` must move when the batter runs.
    pub fn is_forced(self, base: Base) -> bool {
        Base::BAGS.into_iter().filter(|&bag| bag <= base).all(|bag| self.contains(bag))
    }
}

impl FromIterator<Base> for BaseSet {
    fn from_iter<I: IntoIterator<Item = Base>>(bases: I) -> Self {
        Self(bases.into_iter().fold(0, |code, base| code | Self::bit(base)))
    }
}

/// The outs of a half-inning.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outs(pub u8);

impl Outs {
    pub const TWO: Self = Self(2);

    pub fn plus(self, outs: u8) -> Self {
        Self(self.0 + outs)
    }

    pub fn retire_the_side(self) -> bool {
        self.0 >= 3
    }
}
