//! A measured number, which prints and serializes to a sensible number of places.

use std::fmt;

use serde::Serialize;

/// Null where it could not be measured.
#[derive(Clone, Copy, Serialize)]
pub struct Figure(Option<f64>);

impl Figure {
    pub fn new(value: impl Into<Option<f64>>, places: i32) -> Self {
        let (value, scale) = (value.into().filter(|value| value.is_finite()), 10_f64.powi(places));
        Self(value.map(|value| (value * scale).round() / scale))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => value.fmt(f),
            None => f.pad("-"),
        }
    }
}

/// One labelled value on each line.
pub fn rows(f: &mut fmt::Formatter<'_>, rows: &[(&str, &dyn fmt::Display)]) -> fmt::Result {
    rows.iter().try_for_each(|(label, value)| writeln!(f, "{label:<36}{value:>16}"))
}
