//! Builds what a viewer may see from the state.

use super::command::EventPlay;
use super::deck::Deck;
use super::effect::{Action, Effect};
use super::event::{GameContext, Phase};
use super::event_card::EventCard;
use super::state::{Play, Player, ROUNDS, Strategic};
use super::view::{ActionView, CardView, PlayView, PlayerView, Revealed, RoundResult};
use crate::rules::{Departure, Entrant, Game, Language, Listing, Seat, Seats, SnapshotContext};

impl Player {
    pub(super) fn show(&self, connected: bool) -> PlayerView {
        PlayerView {
            player_id: self.id,
            pseudo: self.pseudo.clone(),
            is_bot: !self.is_person(),
            bot_level: self.bot,
            active: self.active,
            dropped: matches!(self.departure, Some(Departure::Dropped | Departure::Unseen)),
            connected: connected || !self.is_person(),
            score: self.score,
            streak: self.streak,
            event_card_count: self.event_cards.len(),
        }
    }

    pub(super) fn show_hand(&self, deck: &Deck, language: Language) -> Vec<CardView> {
        self.hand.iter().map(|&card| deck.show_card(card, language)).collect()
    }

    pub(super) fn show_event_cards(&self) -> Vec<EventCard> {
        self.event_cards.iter().collect()
    }
}

impl Strategic {
    pub(super) fn context(
        &self,
        deck: &Deck,
        viewer: Option<Seat>,
        context: &SnapshotContext,
    ) -> GameContext {
        let language = context.language;
        let me = viewer.and_then(|seat| self.occupant(seat));
        let round = self.round.as_ref();
        let contests = round.iter().flat_map(|round| round.contests);
        let actions = round.map_or(&[][..], |round| &round.actions);
        let is_event_time = self.phase == Phase::EventTime;
        let scored_rounds = 1..=self.history.len() as u8;
        GameContext {
            room_id: context.room_id.clone(),
            code: context.code.clone(),
            variant: self.options.variant,
            mode: self.options.mode,
            max_players: self.options.max_players,
            deck: deck.summary(language),
            event_time_seconds: self.options.event_time().map(|time| time.as_secs_f64()),
            select_time_seconds: self.options.select_time().map(|time| time.as_secs_f64()),
            reconnect_seconds: context.reconnect_time.as_secs_f64(),
            rated: match self.phase {
                Phase::Finished => !self.placings().is_empty(),
                _ => self.options.is_rated(),
            },
            listed: self.options.public,
            spectators: !self.options.bars_spectators,
            tally: self.show_tally(),
            day: self.options.day,
            score_to_beat: self.options.score_to_beat,
            player_id: me.map(|me| me.id),
            host_id: self.host_id(),
            players: self.show_players(context.connected),
            gone: context.gone.iter().map(|seat| self.id(seat)).collect(),
            expected: context.expected.clone(),
            phase: self.phase,
            round: self.round_number(),
            total_rounds: ROUNDS,
            indicator: round.map(|round| deck.show_contest(round.current, language)),
            round_indicators: contests.map(|c| deck.show_contest(c, language)).collect(),
            hand: me.map(|me| me.show_hand(deck, language)).unwrap_or_default(),
            event_cards: me.map(Player::show_event_cards).unwrap_or_default(),
            event_done: round.is_some() && me.is_some_and(Player::is_done_with_events),
            my_action: actions.iter().find(|a| Some(a.seat) == viewer).map(|a| self.as_played(a)),
            revealed: me.and_then(|me| self.revealed_to(me, deck)),
            actions: if is_event_time { Vec::new() } else { self.show_actions(actions) },
            selected_card_id: me.and_then(|me| me.turn.pick),
            waiting_for: self.awaited().iter().map(|seat| self.id(seat)).collect(),
            clock: context.countdown,
            history: scored_rounds.map(|number| self.show_result(number, deck, language)).collect(),
            seed_hash: context.seed_hash.clone(),
            reason: self.finish_reason,
            ranking: self.finish_reason.map(|_| self.ranking()),
            review: viewer.and_then(|seat| self.review(seat, deck, language)),
            seed: context.seed.clone(),
            rematch_offers: context.rematch_offers.iter().map(|seat| self.id(seat)).collect(),
            rematch_room_id: context.rematch_room_id.clone(),
            token: context.new_token.clone(),
        }
    }

    pub(super) fn list(&self, deck: &Deck) -> Listing {
        let entrant = |(seat, player): (Seat, &Player)| Entrant {
            player_id: Some(player.id),
            pseudo: Some(player.pseudo.clone()),
            team: None,
            has_left: !player.active,
            is_bot: !player.is_person(),
            score: self.finish_reason.map(|_| player.score.into()),
            rank: self.was_played_out().then(|| self.rank(seat)),
        };
        let title = |language| match (self.options.day, language) {
            (None, _) => deck.name.get(language).to_string(),
            (Some(_), Language::En) => format!("Daily deal: {}", deck.name.get(language)),
            (Some(_), Language::Fr) => format!("Donne du jour\u{a0}: {}", deck.name.get(language)),
        };
        Listing {
            titles: Language::ALL.map(|language| (language, title(language))).into(),
            entrants: self.players().map(entrant).collect(),
        }
    }

    pub(super) fn show_players(&self, connected: Seats) -> Vec<PlayerView> {
        self.players().map(|(seat, player)| player.show(connected.contains(seat))).collect()
    }

    pub(super) fn show_actions(&self, actions: &[Action]) -> Vec<ActionView> {
        let show = |action: &Action| ActionView {
            player_id: self.id(action.seat),
            card: action.effect.event_card(),
            target_id: action.effect.target().map(|seat| self.id(seat)),
            cancelled: action.cancelled,
            blocked_by: action.blocked_by.map(|seat| self.id(seat)),
        };
        actions.iter().map(show).collect()
    }

    pub(super) fn show_result(&self, round: u8, deck: &Deck, language: Language) -> RoundResult {
        let so_far = &self.history[..round.into()];
        let scored = so_far.last().expect("rounds count from 1");
        let show = |play: &Play| PlayView {
            player_id: self.id(play.seat),
            card: deck.show_card(play.card, language),
            fact: deck.thing(play.card).show_fact(scored.contest.indicator, language),
            won: play.streak > 0,
            base_points: play.base_points,
            adjusted_points: play.adjusted_points,
            points: scored.points(play.seat),
            score: so_far.iter().map(|round| round.points(play.seat)).sum(),
            streak: play.streak,
            stolen_by: play.stolen_by.map(|seat| self.id(seat)),
            timed_out: play.timed_out,
        };
        RoundResult {
            round,
            indicator: deck.show_contest(scored.contest, language),
            plays: scored.plays.iter().map(show).collect(),
            actions: self.show_actions(&scored.actions),
        }
    }

    pub(super) fn revealed_to(&self, player: &Player, deck: &Deck) -> Option<Revealed> {
        player.turn.revealed.map(|card| deck.reveal(card, self.round().current))
    }

    /// An action with all its arguments, for the one who played it.
    fn as_played(&self, &Action { effect, .. }: &Action) -> EventPlay {
        EventPlay {
            card: effect.event_card(),
            target_id: effect.target().map(|seat| self.id(seat)),
            card_id: effect.card(),
            indicator_id: match effect {
                Effect::Change(contest) => Some(contest.indicator),
                _ => None,
            },
        }
    }
}
