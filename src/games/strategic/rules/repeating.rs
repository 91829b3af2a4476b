//! Deals that can be played again: the daily deal, and a solo game that is sent as a challenge.

use super::deck::{Contest, Deck};
use super::event::FinishReason;
use super::options::{Mode, Options};
use super::questions::draw_contests;
use super::state::{DrawnAhead, ROUNDS, Strategic};
use super::tally::Tally;
use crate::rules::{Dice, PlayerId};

impl DrawnAhead {
    pub(super) fn draw(deck: &Deck, dice: &mut Dice) -> Self {
        let (mut contests, mut openings) = (Vec::new(), Vec::<Contest>::new());
        for _ in 0..ROUNDS {
            let opened_on = Vec::from_iter(openings.iter().map(|contest| contest.indicator));
            let round = draw_contests(deck, &opened_on, &openings, dice);
            openings.push(round[0]);
            contests.insert(0, round);
        }
        Self { contests, bot_seed: dice.roll(u32::MAX) }
    }
}

pub struct Challenge {
    pub sender: PlayerId,
    pub pseudo: String,
    pub score: u16,
    /// For whoever takes it up. They may know the deal, so it is not rated.
    pub options: Options,
}

impl Strategic {
    /// Nothing unless it is a solo game that was played to its last round.
    pub fn as_challenge(&self) -> Option<Challenge> {
        let (_, sender) = self.players().find(|(_, player)| player.is_person())?;
        let is_whole = self.finish_reason == Some(FinishReason::Completed);
        let options = Options {
            rated: false,
            public: false,
            tally: Tally::default(),
            score_to_beat: Some(sender.score),
            ..self.options
        };
        (is_whole && self.options.mode == Mode::Solo && self.drawn_ahead.is_some()).then(|| {
            Challenge {
                sender: sender.id,
                pseudo: sender.pseudo.clone(),
                score: sender.score,
                options,
            }
        })
    }
}
