//! The order of play: the deal, each round's phases, and the end.

use super::deck::{Card, CardId, Deck};
use super::event::{Event, FinishReason, Phase};
use super::event_card::EventCards;
use super::move_reasons::CardMoveReason;
use super::options::{HAND_SIZE, Mode};
use super::questions::draw_contests;
use super::state::{DrawnAhead, EVENT_CARDS_EACH, Player, ROUNDS, Round, Strategic, Turn};
use super::tutorial;
use crate::rules::{Dice, Game, Language, Refusal, Seat, Step, To};

/// The greatest number that MessagePack stores in one byte.
const GREATEST_CARD_ID: u32 = 127;

impl Strategic {
    pub(super) fn end_phase(&mut self, step: &mut Step<Self>) {
        match self.phase {
            Phase::Waiting => self.start(step),
            Phase::EventTime => self.resolve_actions(step),
            Phase::EventResolution => self.open_picking(step),
            Phase::GameTime => self.score_round(step),
            Phase::RoundResult if self.is_decided() => self.finish(FinishReason::Completed, step),
            Phase::RoundResult => self.start_round(step),
            Phase::Finished => {}
        }
    }

    pub(super) fn end_phase_if_all_are_done(&mut self, step: &mut Step<Self>) {
        if matches!(self.phase, Phase::EventTime | Phase::GameTime) && self.awaited().is_empty() {
            self.end_phase(step);
        }
    }

    pub(super) fn start(&mut self, step: &mut Step<Self>) {
        // Only in a record that has been edited.
        if step.kit.cards.len() < self.options.cards_dealt() {
            return self.finish(FinishReason::Closed, step);
        }
        self.deal(step.kit, step.dice);
        let players = self.show_players(step.context.connected);
        self.tell_each(step, |viewer, _| Event::GameStart {
            players: players.clone(),
            total_rounds: ROUNDS,
            event_cards: viewer.map(Player::show_event_cards).unwrap_or_default(),
        });
        self.start_round(step);
    }

    fn deal(&mut self, deck: &Deck, dice: &mut Dice) {
        let mut things: Vec<u16> = (0..deck.cards.len() as u16).collect();
        let mut ids: Vec<CardId> = (1..=GREATEST_CARD_ID).map(CardId).collect();
        let mut draw = |dice: &mut Dice| {
            let thing = dice.draw(&mut things);
            Card { thing, id: dice.draw(&mut ids) }
        };
        let for_all =
            self.options.has_event_cards().then(|| EventCards::draw(EVENT_CARDS_EACH, dice));
        for player in self.seats.iter_mut().flatten() {
            player.hand = (0..HAND_SIZE).map(|_| draw(dice)).collect();
            if let Some(event_cards) = for_all {
                player.event_cards = match self.options.mode {
                    Mode::Tutorial => tutorial::event_cards(player.is_person()),
                    _ => event_cards,
                };
                // Enough, since nobody holds two swaps.
                self.stock.push(draw(dice));
            }
        }
        self.breaks_ties = true;
        self.drawn_ahead = self.options.is_repeatable().then(|| DrawnAhead::draw(deck, dice));
    }

    fn start_round(&mut self, step: &mut Step<Self>) {
        let deck = step.kit;
        let number = self.round_number() + 1;
        let scored = Vec::from_iter(self.history.iter().map(|round| round.contest));
        let contests = (self.drawn_ahead.as_mut().and_then(|drawn| drawn.contests.pop()))
            .unwrap_or_else(|| draw_contests(deck, &self.opened_on, &scored, step.dice));
        self.opened_on.push(contests[0].indicator);
        self.round = Some(Round { number, contests, current: contests[0], actions: Vec::new() });
        self.players_mut().for_each(|player| player.turn = Turn::default());

        let holders =
            self.active_where(|player| player.is_person() && !player.event_cards.is_empty());
        let event_phase = !holders.is_empty();
        self.phase = if event_phase { Phase::EventTime } else { Phase::GameTime };
        let clock = step.countdown(self.clock());
        self.tell_each(step, |viewer, language| Event::RoundStart {
            round: number,
            indicator: deck.show_contest(contests[0], language),
            round_indicators: contests.map(|contest| deck.show_contest(contest, language)).into(),
            hand: viewer.map(|player| player.show_hand(deck, language)).unwrap_or_default(),
            event_phase,
            clock: if event_phase { Default::default() } else { clock },
        });
        if event_phase {
            self.tell_each(step, |viewer, _| Event::EventTimeStart {
                round: number,
                event_cards: viewer.map(Player::show_event_cards).unwrap_or_default(),
                clock,
            });
        }
    }

    fn open_picking(&mut self, step: &mut Step<Self>) {
        self.phase = Phase::GameTime;
        let (deck, round, clock) = (step.kit, self.round(), step.countdown(self.clock()));
        step.tell(To::Everyone, |language| Event::SelectionStart {
            round: round.number,
            indicator: deck.show_contest(round.current, language),
            clock,
        });
    }

    pub(super) fn pick(
        &mut self,
        seat: Seat,
        card: CardId,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        self.expect_phase(Phase::GameTime)?;
        let player = self.player_mut(seat);
        if player.turn.pick.is_some() {
            return Err(CardMoveReason::CardAlreadyPicked.into());
        }
        player.turn.pick = Some(player.held(card)?);
        player.turn.by_stand_in = step.is_stand_in();
        step.tell(To::Everyone, |_| Event::CardSelected { player_id: self.id(seat) });
        self.end_phase_if_all_are_done(step);
        Ok(())
    }

    pub(super) fn finish(&mut self, reason: FinishReason, step: &mut Step<Self>) {
        // Actions that had not resolved never will, and stay secret.
        if self.phase == Phase::EventTime {
            self.round_mut().actions.clear();
        }
        self.phase = Phase::Finished;
        self.finish_reason = Some(reason);
        let seed = step.reveal_seed();
        let deck = step.kit;
        self.tell_each(step, |viewer, language| Event::GameFinish {
            reason,
            ranking: self.ranking(),
            review: viewer.and_then(|me| self.review(self.seat_of(me.id)?, deck, language)),
            rated: !self.placings().is_empty(),
            tally: self.show_tally(),
            seed: seed.clone(),
        });
    }

    pub(super) fn expect_phase(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase == phase { Ok(()) } else { Err(self.wrong_phase()) }
    }

    pub(super) fn wrong_phase(&self) -> Refusal {
        Refusal::from(match self.phase {
            Phase::Waiting => CardMoveReason::CardsNotDealt,
            Phase::EventTime => CardMoveReason::TimeForEvents,
            Phase::EventResolution => CardMoveReason::EventsResolving,
            Phase::GameTime => CardMoveReason::TimeToPick,
            Phase::RoundResult => CardMoveReason::RoundOver,
            Phase::Finished => CardMoveReason::CardGameOver,
        })
    }

    /// Sends each person their own version of an event, and spectators that of nobody.
    fn tell_each(&self, step: &mut Step<Self>, build: impl Fn(Option<&Player>, Language) -> Event) {
        for (seat, player) in self.players().filter(|(_, player)| player.is_person()) {
            step.tell(To::Seat(seat), |language| build(Some(player), language));
        }
        step.tell(To::Spectators, |language| build(None, language));
    }
}
