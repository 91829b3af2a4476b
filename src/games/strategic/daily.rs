//! The daily deal: one seed and one deck for everyone, from midnight to midnight in UTC.

use std::sync::Arc;

use super::decks::bundled::bundled;
use super::rules::{Deck, Variant};
use crate::store::competitions::Competition;
use crate::store::now_ms;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Those that need no specialist, a week of them.
const DECKS: [&str; 7] = [
    "countries",
    "countries-europe",
    "foods",
    "countries-asia",
    "countries",
    "countries-americas",
    "countries-africa",
];

/// Counted from 1 January 1970.
pub fn today() -> u32 {
    (now_ms() / DAY_MS) as u32
}

pub fn competition(variant: Variant, day: u32) -> Competition {
    Competition { name: format!("{}/daily", variant.game_type()), edition: day.into() }
}

pub fn deck(day: u32) -> &'static Arc<Deck> {
    let slug = DECKS[day as usize % DECKS.len()];
    bundled().iter().find(|deck| deck.slug == slug).expect("each day's deck is bundled")
}

/// How many days in a row end with `day`, or with the day before while `day` can still be played.
/// `played` has the latest first.
pub fn streak(played: &[i64], day: u32) -> u32 {
    let last = i64::from(day) - i64::from(played.first() != Some(&day.into()));
    played.iter().zip(0..).take_while(|&(&played, back)| played == last - back).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_day_is_missed() {
        assert_eq!(streak(&[9, 8, 7, 5], 9), 3);
        assert_eq!(streak(&[8, 7, 5], 9), 2);
        assert_eq!(streak(&[7, 6], 9), 0);
        assert_eq!(streak(&[], 9), 0);
    }

    #[test]
    fn every_day_has_a_deck_that_two_can_play() {
        assert!((0..7).all(|day| deck(day).cards.len() >= 18));
    }
}
