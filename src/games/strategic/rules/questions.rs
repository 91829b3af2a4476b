//! What each round asks: nothing unfair, and nothing twice, for as long as the deck allows.

use super::deck::{Contest, Deck, IndicatorId};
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

/// Of three different indicators. The round opens on the first. `opened_on` and `scored` are of the
/// rounds before it.
pub(super) fn draw_contests(
    deck: &Deck,
    opened_on: &[IndicatorId],
    scored: &[Contest],
    dice: &mut Dice,
) -> [Contest; 3] {
    let objection_to = |contest: Contest| Objection {
        is_unfair: !deck.is_fair(contest),
        times_opened_on: opened_on.iter().filter(|&&id| id == contest.indicator).count(),
        times_scored_on: scored.iter().filter(|past| past.indicator == contest.indicator).count(),
        is_same_direction: scored.contains(&contest),
    };
    let mut left = Vec::from_iter(deck.contests().map(|contest| (contest, objection_to(contest))));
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
