//! What the event cards do when their phase ends. Those that move points wait for the scoring.

use std::mem;

use super::effect::{Action, Effect};
use super::event::{Event, Phase};
use super::event_card::EventCard;
use super::state::Strategic;
use crate::rules::{Dice, Game, Seat, Seats, Step, To};

impl Strategic {
    pub(super) fn resolve_actions(&mut self, step: &mut Step<Self>) {
        self.phase = Phase::EventResolution;
        let mut actions = mem::take(&mut self.round_mut().actions);
        // The sort is stable, which keeps the order of arrival among equals.
        actions.sort_by_key(|action| action.effect.event_card());
        for action in &mut actions {
            action.cancelled = !self.is_between_active_players(action);
        }
        let blocks = self.apply_blocks(&mut actions);
        step.tell(To::Everyone, |_| Event::EventTimeEnd { actions: self.show_actions(&actions) });
        for block in blocks {
            step.tell(To::Everyone, |_| block.clone());
        }

        let standing: Vec<Action> = actions.iter().filter(|a| !a.cancelled).copied().collect();
        self.round_mut().actions = actions;
        for action in &standing {
            self.apply_in_public(action, step);
        }
        let changed_hands = self.apply_to_hands(&standing, step.dice);
        self.tell_in_private(changed_hands, step);
    }

    pub(super) fn is_between_active_players(&self, action: &Action) -> bool {
        self.is_playing(action.seat) && action.effect.target().is_none_or(|t| self.is_playing(t))
    }

    /// Cancels what the blocks hit, and gives each block's event.
    fn apply_blocks(&self, actions: &mut [Action]) -> Vec<Event> {
        let count =
            actions.partition_point(|action| action.effect.event_card() == EventCard::Block);
        let (blocks, others) = actions.split_at_mut(count);
        let apply = |block: &Action| {
            let target = block.effect.target();
            let is_hit = |a: &&mut Action| !a.cancelled && target.is_none_or(|seat| seat == a.seat);
            let victim = others.iter_mut().find(is_hit).map(|victim| {
                victim.cancelled = true;
                victim.blocked_by = Some(block.seat);
                *victim
            });
            Event::Block {
                source_id: self.id(block.seat),
                target_id: target.or(victim.map(|victim| victim.seat)).map(|seat| self.id(seat)),
                blocked_type: victim.map(|victim| victim.effect.event_card()),
            }
        };
        blocks.iter().filter(|block| !block.cancelled).map(apply).collect()
    }

    fn apply_in_public(&mut self, action: &Action, step: &mut Step<Self>) {
        let (deck, player_id) = (step.kit, self.id(action.seat));
        match action.effect {
            Effect::Change(contest) => {
                self.round_mut().current = contest;
                step.tell(To::Everyone, |language| Event::IndicatorChanged {
                    player_id,
                    indicator: deck.show_contest(contest, language),
                });
            }
            Effect::Steal(target) => step.tell(To::Everyone, |_| Event::Steal {
                source_id: player_id,
                target_id: self.id(target),
            }),
            _ => {}
        }
    }

    /// Gives the seats whose hands have changed.
    fn apply_to_hands(&mut self, actions: &[Action], dice: &mut Dice) -> Seats {
        // Places are found first, so that an action falls on whatever card has come to lie there.
        let placed = |&action: &Action| {
            Some((action, self.player(action.seat).place_of(action.effect.card()?)?))
        };
        let placed: Vec<(Action, usize)> = actions.iter().filter_map(placed).collect();
        let mut changed = Seats::default();
        for (Action { seat, effect, .. }, place) in placed {
            match effect {
                Effect::Swap(_) => {
                    self.remember_hand(seat);
                    let drawn = self.stock.pop().expect("the stock has a card for each player");
                    self.player_mut(seat).hand[place] = drawn;
                    changed = changed.with(seat);
                }
                Effect::Trade(_, target) => {
                    self.remember_hand(seat);
                    self.remember_hand(target);
                    self.trade(seat, place, target, dice);
                    changed = changed.with(seat).with(target);
                }
                Effect::Reveal(_) => {
                    let player = self.player_mut(seat);
                    player.turn.revealed = Some(player.hand[place]);
                }
                _ => {}
            }
        }
        changed
    }

    fn trade(&mut self, seat: Seat, place: usize, target: Seat, dice: &mut Dice) {
        let given = self.player(seat).hand[place];
        let theirs = &mut self.player_mut(target).hand;
        let their_place = dice.index(theirs.len());
        let taken = mem::replace(&mut theirs[their_place], given);
        self.player_mut(seat).hand[place] = taken;
    }

    fn tell_in_private(&self, changed_hands: Seats, step: &mut Step<Self>) {
        let deck = step.kit;
        for seat in changed_hands.iter() {
            step.tell(To::Seat(seat), |language| Event::HandUpdated {
                hand: self.player(seat).show_hand(deck, language),
            });
        }
        for (seat, player) in self.players() {
            if let Some(revealed) = self.revealed_to(player, deck) {
                step.tell(To::Seat(seat), |_| Event::RevealIndicator(revealed));
            }
        }
    }
}
