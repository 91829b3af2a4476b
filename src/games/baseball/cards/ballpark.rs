//! Ballparks, from Lahman's park factors.

use super::arithmetic::nearest;
use super::rates::Rates;
use super::statistics::SeasonStats;
use crate::games::baseball::rules::team::{Ballpark, D20Number};

/// The shares of home runs and of singles that the cards leave to the park's d20.
pub const PARK_HOMERUNS: f64 = 0.3;
pub const PARK_SINGLES: f64 = 0.1;

const NEUTRAL: f64 = 10.0;

pub fn rate(stats: &SeasonStats) -> Vec<Ballpark> {
    let factors = || stats.teams.iter().map(|team| team.park_factor);
    let usual = factors().sum::<f64>() / stats.teams.len() as f64;
    let parks = stats.teams.iter().map(|team| {
        let number = |a_point: f64| {
            D20Number::clamped(nearest(NEUTRAL + a_point * (team.park_factor - usual)).clamp(1, 19))
        };
        Ballpark { name: team.park.clone(), homerun: number(0.6), single: number(0.5) }
    });
    parks.collect()
}

/// What `rates`, made with half of the games in `home`, would have been in a neutral park.
pub fn neutral(mut rates: Rates, home: &Ballpark) -> Rates {
    let boost = |share: f64, number: D20Number| {
        1.0 + share * (f64::from(number.get()) / NEUTRAL - 1.0) / 2.0
    };
    rates.homerun /= boost(PARK_HOMERUNS, home.homerun);
    rates.single /= boost(PARK_SINGLES, home.single);
    rates
}
