//! When to play each event card: now, unless a later round is likely to make more of it.

use super::plan::{Plan, Stakes};
use super::{BotView, best};
use crate::games::strategic::rules::command::EventPlay;
use crate::games::strategic::rules::deck::Contest;
use crate::games::strategic::rules::event_card::{EventCard, EventCards};

/// The worth of what the plan cannot work out, as a share of a round turned from lost to won.
const FRESH_CARD: f64 = 0.1;
const FRESH_CARD_FOR_A_DUD: f64 = 0.15;
const BLOCKED_ACTION: f64 = 0.25;

pub fn event_play(view: &BotView, plan: &Plan) -> Option<EventPlay> {
    let now = Chance { contests: view.contests, streak: view.me.streak, threat: threat(view) };
    let later = Later::new(view, plan);
    let kept = |cards| later.worth(cards, view.rounds_left - 1);
    let plays = view
        .event_cards
        .iter()
        .map(|card| (card, now.gain(card, view, plan) + kept(without(view.event_cards, card))));
    let (card, _) = best(plays).filter(|&(_, worth)| worth >= kept(view.event_cards))?;

    let (plain, leader) = (EventPlay::from(card), Some(view.leader().id));
    Some(match card {
        EventCard::Change => {
            EventPlay { indicator_id: Some(now.best_change(plan).0.indicator), ..plain }
        }
        EventCard::Steal => EventPlay { target_id: leader, ..plain },
        EventCard::Swap | EventCard::Reveal => EventPlay { card_id: Some(plan.dud().id), ..plain },
        EventCard::Trade => EventPlay { card_id: Some(plan.dud().id), target_id: leader, ..plain },
        EventCard::Block | EventCard::DoubleDown | EventCard::Streak => plain,
    })
}

/// How likely some rival is to play an event card in this round.
fn threat(view: &BotView) -> f64 {
    let threats = view.rivals.iter().map(|rival| match rival.has_answered {
        true => f64::from(rival.has_acted),
        false => f64::from(rival.event_card_count) / f64::from(view.rounds_left),
    });
    threats.fold(0.0, f64::max).min(1.0)
}

/// A round, as a chance to play an event card.
struct Chance {
    contests: [Contest; 3],
    streak: u8,
    threat: f64,
}

impl Chance {
    /// What a card would add to the plan's prospect.
    fn gain(&self, card: EventCard, view: &BotView, plan: &Plan) -> f64 {
        let prospect = |stakes| plan.prospect(plan.odds.now(self.contests[0]), stakes);
        let sure = |swing| prospect(Stakes { won: swing, lost: swing });
        let (plain, round) = (prospect(Stakes::PLAIN), sure(1) - sure(-1));
        // A new card is likelier to be of use in a round that is going badly.
        let need = sure(1) - plain + round / 2.0;
        match card {
            EventCard::Block => BLOCKED_ACTION * self.threat * round,
            EventCard::Change => self.best_change(plan).1 - plain,
            EventCard::Steal => prospect(Stakes::PLAIN.stealing(view)) - plain,
            EventCard::Swap => FRESH_CARD * need,
            EventCard::Trade => FRESH_CARD_FOR_A_DUD * need,
            // It knows the value already, but may draw a block.
            EventCard::Reveal => 0.0,
            EventCard::DoubleDown | EventCard::Streak => {
                prospect(Stakes::multiplied(self.streak, Some(card))) - plain
            }
        }
    }

    fn best_change(&self, plan: &Plan) -> (Contest, f64) {
        let prospect = |&contest| (contest, plan.prospect(plan.odds.now(contest), Stakes::PLAIN));
        best(self.contests[1..].iter().map(prospect)).expect("a round has three contests")
    }
}

/// What later rounds may offer, judged by what each contest would offer the present hand.
struct Later {
    /// For each imagined round, each held card's gain.
    rounds: Vec<Vec<(EventCard, f64)>>,
}

impl Later {
    fn new(view: &BotView, plan: &Plan) -> Self {
        let contests = plan.odds.later_contests();
        let threat = f64::from(view.leader().event_card_count) / f64::from(view.rounds_left);
        let imagine = |index: usize| {
            let chance = Chance {
                // Three indicators, in mixed directions.
                contests: [0, 2, 5].map(|step| contests[(index + step) % contests.len()]),
                // As often as they come in an even game.
                streak: [0, 1, 0, 2, 0, 1][index % 6],
                threat: threat.min(1.0),
            };
            view.event_cards.iter().map(|card| (card, chance.gain(card, view, plan))).collect()
        };
        Self { rounds: (0..contests.len()).map(imagine).collect() }
    }

    /// What these cards should gain in that many rounds, played one a round at their best moments.
    fn worth(&self, cards: EventCards, rounds: u8) -> f64 {
        if cards.is_empty() || rounds == 0 {
            return 0.0;
        }
        let waiting = self.worth(cards, rounds - 1);
        let mut most = vec![waiting; self.rounds.len()];
        for card in cards.iter() {
            let rest = self.worth(without(cards, card), rounds - 1);
            for (most, gains) in most.iter_mut().zip(&self.rounds) {
                let gain = gains.iter().find(|&&(held, _)| held == card);
                *most = most.max(rest + gain.expect("the card is held").1);
            }
        }
        most.iter().sum::<f64>() / most.len() as f64
    }
}

fn without(mut cards: EventCards, card: EventCard) -> EventCards {
    cards.spend(card);
    cards
}
