//! Judges each pick against the hand that it came from.

use std::iter;

use super::deck::{Contest, Deck, Direction, Indicator, Thing};
use super::event::Phase;
use super::review::{RankedHand, RankedHands, Review, ReviewedCard, ReviewedRound};
use super::state::{Play, Strategic};
use crate::rules::{JudgedMove, Language, Lesson, PlayerId, Seat};

/// A card that was played, and the rest of the hand that it came from.
struct Pick<'a> {
    round: u8,
    contest: Contest,
    play: &'a Play,
    /// By their positions in the deck. Empty in a game that was begun in format 1.
    passed_over: Vec<u16>,
}

impl Pick<'_> {
    /// The best of the cards that were passed over, if that would have done better.
    fn better_card<'a>(&self, deck: &'a Deck) -> Option<&'a Thing> {
        let contest = self.contest;
        let beats = |one: &Thing, other: &Thing| {
            contest.beats(one.value(contest.indicator), other.value(contest.indicator))
        };
        let others = self.passed_over.iter().map(|&thing| &deck.cards[usize::from(thing)]);
        let better = others.filter(|other| beats(other, deck.thing(self.play.card)));
        better.reduce(|a, b| if beats(b, a) { b } else { a })
    }

    fn review(&self, deck: &Deck, language: Language) -> ReviewedRound {
        ReviewedRound {
            round: self.round,
            played: deck.thing(self.play.card).name.get(language),
            better: self.better_card(deck).map(|thing| thing.name.get(language)),
            was_chosen: self.play.was_chosen(),
        }
    }

    fn ranked_hand(&self, deck: &Deck, language: Language) -> RankedHand {
        let played = self.play.card.thing;
        let show = |&place: &u16| {
            let thing = &deck.cards[usize::from(place)];
            let fact = thing.show_fact(self.contest.indicator, language);
            let rank = deck.rank(fact.value, self.contest);
            ReviewedCard { face: thing.show_face(language), fact, rank, played: place == played }
        };
        let mut hand = Vec::from_iter(iter::once(&played).chain(&self.passed_over).map(show));
        hand.sort_by_key(|card| card.rank);
        RankedHand { round: self.round, hand }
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

    /// What else a seat held as it played in a round.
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

    /// In the order in which they were scored.
    fn picks(&self, is_wanted: impl Fn(&Play) -> bool) -> Vec<Pick<'_>> {
        let mut picks = Vec::new();
        for (round, scored) in (1..).zip(&self.history) {
            for play in scored.plays.iter().filter(|play| is_wanted(play)) {
                let passed_over = self.passed_over(play.seat, round);
                picks.push(Pick { round, contest: scored.contest, play, passed_over });
            }
        }
        picks
    }

    pub(super) fn judge_picks(&self, deck: &Deck, language: Language) -> Vec<JudgedMove> {
        let judge = |pick: &Pick| JudgedMove {
            player_id: self.id(pick.play.seat),
            overlooked: pick.better_card(deck).map(|it| lesson(it, pick.contest, deck, language)),
        };
        self.picks(Play::was_chosen).iter().map(judge).collect()
    }

    /// None while the game goes on, when they would show the values of cards that are still held.
    fn picks_to_review(&self, seat: Seat) -> Option<Vec<Pick<'_>>> {
        if self.phase != Phase::Finished {
            return None;
        }
        let mut picks = self.picks(|play| play.seat == seat);
        picks.retain(|pick| !pick.passed_over.is_empty());
        (!picks.is_empty()).then_some(picks)
    }

    pub(super) fn review(&self, seat: Seat, deck: &Deck, language: Language) -> Option<Review> {
        let picks = self.picks_to_review(seat)?;
        let rounds = Vec::from_iter(picks.iter().map(|pick| pick.review(deck, language)));
        let best = rounds.iter().filter(|round| round.was_chosen && round.better.is_none());
        Some(Review { best_cards: best.count() as u8, rounds })
    }

    /// For a player who has a review.
    pub fn ranked_hands(
        &self,
        player: PlayerId,
        deck: &Deck,
        language: Language,
    ) -> Option<RankedHands> {
        let picks = self.picks_to_review(self.seat_of(player)?)?;
        Some(RankedHands {
            rounds: picks.iter().map(|it| it.ranked_hand(deck, language)).collect(),
        })
    }
}
