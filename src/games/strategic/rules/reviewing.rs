//! Judges each pick against the hand that it came from.

use std::iter;

use super::deck::{Card, Contest, Deck, Direction, Indicator, Thing};
use super::event::Phase;
use super::review::{Review, ReviewedCard, ReviewedRound};
use super::state::{ScoredRound, Strategic};
use crate::rules::{JudgedMove, Language, Lesson, Seat};

/// The best of the cards that were passed over, if that would have done better than the one played.
fn better_card<'a>(
    played: Card,
    passed_over: &[u16],
    contest: Contest,
    deck: &'a Deck,
) -> Option<&'a Thing> {
    let beats = |one: &Thing, other: &Thing| {
        contest.beats(one.value(contest.indicator), other.value(contest.indicator))
    };
    let others = passed_over.iter().map(|&thing| &deck.cards[usize::from(thing)]);
    let better = others.filter(|other| beats(other, deck.thing(played)));
    better.reduce(|a, b| if beats(b, a) { b } else { a })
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
    /// Call it before an event card changes a hand.
    pub(super) fn remember_hand(&mut self, seat: Seat) {
        let hand = self.things_held(seat).collect();
        let mut last_plays = self.history.last_mut().into_iter().flat_map(|round| &mut round.plays);
        if let Some(play) = last_plays.find(|play| play.seat == seat && play.passed_over.is_empty())
        {
            play.passed_over = hand;
        }
    }

    fn things_held(&self, seat: Seat) -> impl Iterator<Item = u16> {
        self.player(seat).hand.iter().map(|card| card.thing)
    }

    /// What else a seat held as it played in a round. A game that was begun in format 1 does not say.
    fn passed_over(&self, seat: Seat, round: u8) -> Vec<u16> {
        if !self.breaks_ties {
            return Vec::new();
        }
        let since = self.history[usize::from(round) - 1..].iter().flat_map(|round| &round.plays);
        let mut things = Vec::new();
        for (rounds_later, play) in since.filter(|play| play.seat == seat).enumerate() {
            things.extend((rounds_later > 0).then_some(play.card.thing));
            if !play.passed_over.is_empty() {
                return [&things[..], &play.passed_over].concat();
            }
        }
        things.into_iter().chain(self.things_held(seat)).collect()
    }

    pub(super) fn judge_picks(&self, deck: &Deck, language: Language) -> Vec<JudgedMove> {
        let mut judged = Vec::new();
        for (round, &ScoredRound { contest, ref plays, .. }) in (1..).zip(&self.history) {
            judged.extend(plays.iter().filter(|play| play.was_chosen()).map(|play| {
                JudgedMove {
                    player_id: self.id(play.seat),
                    overlooked: better_card(
                        play.card,
                        &self.passed_over(play.seat, round),
                        contest,
                        deck,
                    )
                    .map(|thing| lesson(thing, contest, deck, language)),
                }
            }));
        }
        judged
    }

    pub(super) fn review(&self, seat: Seat, deck: &Deck, language: Language) -> Option<Review> {
        if self.phase != Phase::Finished {
            return None;
        }
        let review = |(round, scored): (u8, &ScoredRound)| {
            let (play, contest) =
                (scored.plays.iter().find(|play| play.seat == seat)?, scored.contest);
            let passed_over = Some(self.passed_over(seat, round)).filter(|it| !it.is_empty())?;
            let show = |&place: &u16| {
                let thing = &deck.cards[usize::from(place)];
                let fact = thing.show_fact(contest.indicator, language);
                let (rank, played) = (deck.rank(fact.value, contest), place == play.card.thing);
                ReviewedCard { face: thing.show_face(language), fact, rank, played }
            };
            let mut hand =
                Vec::from_iter(iter::once(&play.card.thing).chain(&passed_over).map(show));
            hand.sort_by_key(|card| card.rank);
            let was_best =
                play.was_chosen() && better_card(play.card, &passed_over, contest, deck).is_none();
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
