//! The tutorial's event cards. The learner plays five, and meets the other three.

use super::event_card::EventCard::{self, *};
use super::event_card::EventCards;

/// Those that harm a rival, or that only their player sees at work.
const THE_LEARNERS: [EventCard; 5] = [Reveal, Swap, Trade, Block, Steal];
/// By round. The learner's cards keep the event phase open for that long.
const THE_BOTS: [(u8, EventCard); 3] = [(3, Change), (4, DoubleDown), (5, Streak)];

pub fn event_cards(is_learner: bool) -> EventCards {
    match is_learner {
        true => THE_LEARNERS.into_iter().collect(),
        false => THE_BOTS.into_iter().map(|(_, card)| card).collect(),
    }
}

pub fn bots_card(round: u8) -> Option<EventCard> {
    THE_BOTS.into_iter().find(|&(when, _)| when == round).map(|(_, card)| card)
}
