//! What each round asks: nothing unfair, and nothing twice, for as long as the deck allows.

use super::deck::{Contest, Deck};
use super::state::Strategic;
use crate::rules::Dice;

/// What stands against opening a round on a contest, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Objection {
    is_unfair: bool,
    times_opened_on: usize,
    /// A `change` may have asked it.
    times_scored_on: usize,
    is_same_direction: bool,
}

impl Strategic {
    /// Of three different indicators. The round opens on the first.
    pub(super) fn draw_contests(&self, deck: &Deck, dice: &mut Dice) -> [Contest; 3] {
        let weigh = |contest| (contest, self.objection_to(contest, deck));
        let mut left = Vec::from_iter(deck.contests().map(weigh));
        std::array::from_fn(|place| {
            // The other two are seldom asked, so any fair one will do.
            let that_counts = |all: Objection| (all.is_unfair, (place == 0).then_some(all));
            let least = left.iter().map(|&(_, all)| that_counts(all)).min();
            let likeliest = left.iter().filter(|&&(_, all)| Some(that_counts(all)) == least);
            let drawn = dice.draw(&mut likeliest.map(|&(contest, _)| contest).collect());
            left.retain(|(other, _)| other.indicator != drawn.indicator);
            drawn
        })
    }

    fn objection_to(&self, contest: Contest, deck: &Deck) -> Objection {
        let scored = || self.history.iter().map(|round| round.contest);
        Objection {
            is_unfair: !deck.is_fair(contest),
            times_opened_on: self.opened_on.iter().filter(|&&id| id == contest.indicator).count(),
            times_scored_on: scored().filter(|past| past.indicator == contest.indicator).count(),
            is_same_direction: scored().any(|past| past == contest),
        }
    }
}
