//! Judges each pick against the hand that it came from.

use std::iter;

use super::deck::{Contest, Deck, Direction, Indicator, Thing};
use super::event::Phase;
use super::review::{Review, ReviewedCard, ReviewedRound};
use super::state::{Play, ScoredRound, Strategic};
use crate::rules::{JudgedMove, Language, Lesson, Seat};

impl ScoredRound {
    /// The best card of those that its player passed over, if that would have done better.
    fn better_card<'a>(&self, play: &Play, deck: &'a Deck) -> Option<&'a Thing> {
        let (contest, played) = (self.contest, deck.thing(play.card));
        let beats = |one: &Thing, other: &Thing| {
            contest.beats(one.value(contest.indicator), other.value(contest.indicator))
        };
        let others = play.passed_over.iter().map(|&thing| &deck.cards[usize::from(thing)]);
        others.filter(|other| beats(other, played)).reduce(|a, b| if beats(b, a) { b } else { a })
    }
}

fn lesson(thing: &Thing, contest: Contest, deck: &Deck, language: Language) -> Lesson {
    let Indicator { name, unit, is_year } = deck.indicator(contest.indicator);
    let end = match (contest.direction, language) {
        (Direction::High, Language::En) => "highest",
        (Direction::Low, Language::En) => "lowest",
        (Direction::High, Language::Fr) => "le plus haut",
        (Direction::Low, Language::Fr) => "le plus bas",
    };
    let value = thing.value(contest.indicator);
    let figure = if *is_year { value.to_string() } else { written(value, language) };
    let answer = format!("{}, {figure} {}", thing.name.get(language), unit.get(language));
    Lesson { question: format!("{} ({end})", name.get(language)), answer: answer.trim_end().into() }
}

/// With its thousands apart.
fn written(value: f64, language: Language) -> String {
    let (gap, point) = if language == Language::Fr { ("\u{202f}", ",") } else { (",", ".") };
    let plain = value.abs().to_string();
    let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
    let groups = Vec::from_iter(whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy));
    let sign = if value < 0.0 { "−" } else { "" };
    format!("{sign}{}{}", groups.join(gap), fraction.replace('.', point))
}

impl Strategic {
    pub(super) fn judge_picks(&self, deck: &Deck, language: Language) -> Vec<JudgedMove> {
        let picks =
            self.history.iter().flat_map(|round| round.plays.iter().map(move |play| (round, play)));
        let judge = |(round, play): (&ScoredRound, &Play)| JudgedMove {
            player_id: self.id(play.seat),
            overlooked: (round.better_card(play, deck))
                .map(|thing| lesson(thing, round.contest, deck, language)),
        };
        picks.filter(|(_, play)| play.was_chosen()).map(judge).collect()
    }

    pub(super) fn review(&self, seat: Seat, deck: &Deck, language: Language) -> Option<Review> {
        if self.phase != Phase::Finished {
            return None;
        }
        let review = |(round, scored): (u8, &ScoredRound)| {
            // A round that was scored in format 1 has no hands.
            let is_theirs = |play: &&Play| play.seat == seat && !play.passed_over.is_empty();
            let (play, contest) = (scored.plays.iter().find(is_theirs)?, scored.contest);
            let show = |&place: &u16| {
                let thing = &deck.cards[usize::from(place)];
                let fact = thing.show_fact(contest.indicator, language);
                let (rank, played) = (deck.rank(fact.value, contest), place == play.card.thing);
                ReviewedCard { face: thing.show_face(language), fact, rank, played }
            };
            let mut hand =
                Vec::from_iter(iter::once(&play.card.thing).chain(&play.passed_over).map(show));
            hand.sort_by_key(|card| card.rank);
            let was_best = play.was_chosen() && scored.better_card(play, deck).is_none();
            Some(ReviewedRound {
                round,
                indicator: deck.show_contest(contest, language),
                was_best,
                was_chosen: play.was_chosen(),
                hand,
            })
        };
        let rounds = Vec::from_iter((1..).zip(&self.history).filter_map(review));
        let best_cards = rounds.iter().filter(|round| round.was_best).count() as u8;
        (!rounds.is_empty()).then_some(Review { best_cards, rounds })
    }
}
