//! The best way to spend a hand over the rounds that are left.
//!
//! Each round is a bet, at the [`Odds`] of the card that is played. The plan searches every order
//! of spending the hand, under every contest that can be drawn, for the best chance to finish
//! ahead of the leading rival. So it wins with the cheapest card that will do, and throws away its
//! worst on a round that is lost anyway.

use std::cell::Cell;

use super::odds::Odds;
use super::{BotView, Contender, best};
use crate::games::strategic::rules::deck::{Card, Deck};
use crate::games::strategic::rules::event_card::EventCard;
use crate::games::strategic::rules::scoring::POINTS_FOR_BEATING;
use crate::games::strategic::rules::state::ROUNDS;

/// The most rounds' worth that can change hands from now on: a stolen streak, then all the rest.
const WIDEST_SWING: i8 = 2 * ROUNDS as i8;
/// How far, in rounds, the final lead may stray from the plan: always, for each event card that is
/// still to be played, and for each further rival.
const DOUBT: f64 = 0.2;
const DOUBT_PER_EVENT_CARD: f64 = 0.12;
const DOUBT_PER_RIVAL: f64 = 1.0;
/// What a round is worth for its points alone, so that a decided game is still played properly.
const PRIDE: f64 = 0.002;

/// How this round moves the lead, in plain rounds' worth, if it is won and if it is lost.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub won: i8,
    pub lost: i8,
}

impl Stakes {
    pub const PLAIN: Self = Self { won: 1, lost: -1 };

    pub fn multiplied(streak: u8, card: Option<EventCard>) -> Self {
        let won = match card {
            Some(EventCard::DoubleDown) => 2,
            Some(EventCard::Streak) => streak as i8 + 1,
            _ => 1,
        };
        Self { won, ..Self::PLAIN }
    }

    /// A lone rival's points are all that can be lost. Among several, the loot is only a bonus.
    pub fn stealing(self, view: &BotView) -> Self {
        match view.rivals.len() {
            1 => Self { lost: -self.lost, ..self },
            _ => Self { won: self.won + 1, lost: self.lost + 1 },
        }
    }

    fn in_force(view: &BotView) -> Self {
        let at_stake = |who: &Contender| Self::multiplied(who.streak, who.in_force).won;
        let won = if view.is_robbed { -at_stake(&view.me) } else { at_stake(&view.me) };
        let stakes = Self { won, lost: -at_stake(view.leader()) };
        if view.me.in_force == Some(EventCard::Steal) { stakes.stealing(view) } else { stakes }
    }
}

/// The places of the hand whose cards have been played, as bits.
type Spent = usize;

pub struct Plan<'a> {
    view: &'a BotView,
    pub odds: Odds,
    /// Over the leading rival, in plain rounds' worth.
    lead: f64,
    doubt: f64,
    /// By cards spent, then swing.
    known: Vec<[Cell<Option<f64>>; 2 * WIDEST_SWING as usize + 1]>,
}

impl<'a> Plan<'a> {
    pub fn new(deck: &Deck, view: &'a BotView) -> Self {
        let rivals = view.rivals.len() as f64;
        let lead = f64::from(view.me.score) - f64::from(view.leader().score);
        let event_cards = view.me.event_card_count + view.leader().event_card_count;
        Self {
            view,
            odds: Odds::new(deck, view),
            lead: lead / (f64::from(POINTS_FOR_BEATING) * rivals),
            doubt: DOUBT
                + DOUBT_PER_EVENT_CARD * f64::from(event_cards)
                + DOUBT_PER_RIVAL * (rivals - 1.0),
            known: vec![Default::default(); 1 << view.hand.len()],
        }
    }

    pub fn pick(&self) -> Card {
        self.best_card(self.odds.now(self.view.current), Stakes::in_force(self.view)).0
    }

    /// The card that would be missed least.
    pub fn dud(&self) -> Card {
        self.best_card(self.odds.now(self.view.current), Stakes { won: 0, lost: 0 }).0
    }

    /// About the chance of winning the game, if this round has these chances and stakes.
    pub fn prospect(&self, chances: &[f64], stakes: Stakes) -> f64 {
        self.best_card(chances, stakes).1
    }

    fn best_card(&self, chances: &[f64], Stakes { won, lost }: Stakes) -> (Card, f64) {
        let bets =
            self.view.hand.iter().zip(chances).enumerate().map(|(place, (&card, chance))| {
                let after = |swing| self.worth(1 << place, swing);
                (card, chance * after(won) + (1.0 - chance) * after(lost))
            });
        best(bets).expect("a hand outlasts the rounds")
    }

    /// The prospect once these cards have been spent and the lead has moved by `swing`.
    fn worth(&self, spent: Spent, swing: i8) -> f64 {
        let known = &self.known[spent][(swing + WIDEST_SWING) as usize];
        let worth = known.get().unwrap_or_else(|| self.search(spent, swing));
        known.set(Some(worth));
        worth
    }

    fn search(&self, spent: Spent, swing: i8) -> f64 {
        let rounds_played = spent.count_ones() as usize;
        if rounds_played == usize::from(self.view.rounds_left) {
            let lead = self.lead + f64::from(swing);
            // A draw is worth less than half a win.
            return 1.0 / (1.0 + ((0.2 - lead) / self.doubt).exp()) + PRIDE * lead;
        }
        let contests = self.odds.in_round(rounds_played);
        let mut most = vec![f64::MIN; contests.len()];
        for place in (0..self.view.hand.len()).filter(|place| spent & 1 << place == 0) {
            let [won, lost] = [1, -1].map(|step| self.worth(spent | 1 << place, swing + step));
            for (most, chances) in most.iter_mut().zip(contests) {
                *most = most.max(lost + chances[place] * (won - lost));
            }
        }
        most.iter().sum::<f64>() / contests.len() as f64
    }
}
