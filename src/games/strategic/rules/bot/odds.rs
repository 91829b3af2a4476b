//! How likely each card of a hand is to beat a rival's, for a bot that knows the deck by heart.
//!
//! A rival is expected to play the best card that they hold. So what they have played tells of what
//! they still hold: probably nothing that would have done better.

use super::{BotView, Contender};
use crate::games::strategic::rules::deck::{Card, Contest, Deck, Thing};

/// How likely a rival is to have passed over a better card, by mistake or by design.
const PASSED_OVER: f64 = 0.1;
/// What is left of a rival's hand in each later round, beyond its size: the extremes go first.
const WEAR: f64 = 0.9;
/// A great deck is judged by this many of its cards.
const SAMPLE: usize = 256;

pub struct Odds {
    /// Those that later rounds may open on, and then this round's.
    contests: Vec<Contest>,
    /// How many of them are the later rounds'.
    later: usize,
    /// By rounds from now, then contest, then place in the hand; the mean over the rivals.
    chances: Vec<Vec<Vec<f64>>>,
}

impl Odds {
    pub fn new(deck: &Deck, view: &BotView) -> Self {
        let mut contests = likely_later(deck, view);
        let later = contests.len();
        contests.extend(view.contests);
        let unseen = unseen(deck, view);
        let hands: Vec<_> = view.rivals.iter().map(|r| Guess::new(deck, &unseen, r)).collect();
        let mut chances =
            vec![vec![vec![0.0; view.hand.len()]; contests.len()]; view.rounds_left.into()];
        for (index, &contest) in contests.iter().enumerate() {
            for (place, &card) in view.hand.iter().enumerate() {
                for hand in &hands {
                    let (beaten, tied) = hand.against(deck.value(card, contest.indicator), contest);
                    for (later, round) in chances.iter_mut().enumerate() {
                        let held = (view.hand.len() - later) as f64 * WEAR.powi(later as i32);
                        let chance = beaten.powf(held).midpoint((beaten + tied).powf(held));
                        round[index][place] += chance / hands.len() as f64;
                    }
                }
            }
        }
        Self { contests, later, chances }
    }

    pub fn later_contests(&self) -> &[Contest] {
        &self.contests[..self.later]
    }

    /// For each of those, the chance of each place in the hand. A tie counts for half.
    pub fn in_round(&self, rounds_from_now: usize) -> &[Vec<f64>] {
        &self.chances[rounds_from_now][..self.later]
    }

    pub fn now(&self, contest: Contest) -> &[f64] {
        let index = self.contests.iter().position(|&listed| listed == contest);
        &self.chances[0][index.expect("it is this round's, or a later one's")]
    }
}

/// The fair contests that no round has opened on, if there are enough of them to go round.
fn likely_later(deck: &Deck, view: &BotView) -> Vec<Contest> {
    let fair = Vec::from_iter(deck.contests().filter(|&contest| deck.is_fair(contest)));
    let mut fresh = fair.clone();
    fresh.retain(|contest| !view.opened_on.contains(&contest.indicator));
    let indicators = fresh.chunk_by(|one, other| one.indicator == other.indicator).count();
    match () {
        () if indicators >= usize::from(view.rounds_left - 1).max(1) => fresh,
        () if !fair.is_empty() => fair,
        () => deck.contests().collect(),
    }
}

fn unseen<'a>(deck: &'a Deck, view: &BotView) -> Vec<&'a Thing> {
    let is_seen = |thing: usize| {
        view.hand.iter().chain(&view.shown).any(|card| usize::from(card.thing) == thing)
    };
    let things = deck.cards.iter().enumerate().step_by(deck.cards.len().div_ceil(SAMPLE));
    things.filter(|&(index, _)| !is_seen(index)).map(|(_, thing)| thing).collect()
}

/// What any one card of a rival's hand may be, with weights that add up to 1.
struct Guess<'a>(Vec<(&'a Thing, f64)>);

impl<'a> Guess<'a> {
    fn new(deck: &Deck, unseen: &[&'a Thing], rival: &Contender) -> Self {
        let weight = |thing: &Thing| {
            let was_better = |&&(contest, chosen): &&(Contest, Card)| {
                contest.beats(thing.value(contest.indicator), deck.value(chosen, contest.indicator))
            };
            PASSED_OVER.powi(rival.choices.iter().filter(was_better).count() as i32)
        };
        let total: f64 = unseen.iter().map(|thing| weight(thing)).sum();
        Self(unseen.iter().map(|&thing| (thing, weight(thing) / total)).collect())
    }

    /// The chances that `value` beats such a card, and that it ties it.
    fn against(&self, value: f64, contest: Contest) -> (f64, f64) {
        let (mut beaten, mut tied) = (0.0, 0.0);
        for &(thing, weight) in &self.0 {
            match thing.value(contest.indicator) {
                other if other == value => tied += weight,
                other if contest.beats(value, other) => beaten += weight,
                _ => {}
            }
        }
        (beaten, tied)
    }
}
