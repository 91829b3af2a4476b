use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::games::strategic::rules::effect::Effect;
use crate::rules::playout::{self, Chance, RandomPlay};

#[test]
fn random_games_pass_the_playout_suite() {
    playout::check::<Strategic>(80);
}

impl RandomPlay for Strategic {
    fn any_setup(chance: &mut Chance) -> (Arc<Deck>, Options) {
        let variant =
            any(&[Variant::Strategic, Variant::SuperStrategic, Variant::SuperStrategic], chance);
        let pair = private(variant, 2);
        let bots =
            [Some(any(&[BotLevel::Easy, BotLevel::Normal, BotLevel::Hard], chance)), None, None];
        let options = match chance.random_range(0..8) {
            0 => Options { mode: Mode::Tutorial, bots, ..pair },
            1 => Options { mode: Mode::Solo, bots, ..pair },
            2 => Options { mode: Mode::Random, ..pair },
            _ => private(variant, chance.random_range(2..=4)),
        };
        (numbers(), options)
    }

    fn any_input(&self, _: &Deck, _: Seats, chance: &mut Chance) -> Input<Command> {
        let player_id = PlayerId(chance.random_range(1..8));
        let people = self.players().filter(|(_, player)| player.is_person());
        let Some((seat, player)) = people.choose(chance).filter(|_| chance.random_ratio(3, 4))
        else {
            return person(player_id, any(&["Ann", "ANN", "Ben", "Cat", "Dan", "Gizmo"], chance));
        };
        let card_id = match player.hand.choose(chance) {
            Some(card) if chance.random_ratio(9, 10) => card.id,
            _ => CardId(chance.random_range(0..128)),
        };
        let target = self.players().choose(chance).map_or(player_id, |(_, player)| player.id);
        let command = match chance.random_range(0..200) {
            0 => Command::Leave,
            1..10 => Command::Kick { player_id: target },
            10..30 => Command::AddBot { level: None },
            30..40 => Command::StartNow,
            40..55 => Command::EventSkip,
            55..140 => Command::EventCard(EventPlay {
                card: any(&EventCard::ALL, chance),
                target_id: chance.random_ratio(3, 4).then_some(target),
                card_id: chance.random_ratio(9, 10).then_some(card_id),
                indicator_id: chance
                    .random_bool(0.5)
                    .then_some(IndicatorId(chance.random_range(0..5))),
            }),
            _ => Command::SelectedCard { card_id },
        };
        Input::Command { seat, command }
    }

    /// Ids in a hand are kept, so that its player's next command is still legal and can be compared.
    fn scramble_secrets(&mut self, deck: &Deck, viewer: Option<Seat>, chance: &mut Chance) {
        let mut redraw =
            |card: &mut Card| card.thing = chance.random_range(0..deck.cards.len() as u16);
        self.stock.iter_mut().for_each(&mut redraw);
        let others: Seats = self.players().map(|p| p.0).filter(|&s| Some(s) != viewer).collect();
        for seat in others.iter() {
            let player = self.player_mut(seat);
            player.hand.iter_mut().chain(&mut player.turn.revealed).for_each(&mut redraw);
        }
        for seat in others.iter() {
            let player = self.player_mut(seat);
            let held = player.event_cards.len().into();
            player.event_cards = EventCard::ALL.sample(chance, held).copied().collect();
            player.turn.pick = player.turn.pick.map(|_| any(&player.hand, chance).id);
        }
        let plays = self.history.iter_mut().flat_map(|round| &mut round.plays);
        for play in plays.filter(|play| others.contains(play.seat)) {
            play.passed_over.fill_with(|| chance.random_range(0..deck.cards.len() as u16));
        }
        let are_secret = self.phase == Phase::EventTime;
        let actions = self.round.iter_mut().flat_map(|round| &mut round.actions);
        for action in actions.filter(|action| are_secret && others.contains(action.seat)) {
            action.effect = any(&[Effect::Block(None), Effect::DoubleDown, Effect::Streak], chance);
        }
    }

    /// Only an input that ends the event phase or the picking.
    fn uncovers(&self, input: &Input<Command>, _: &Self, _: Option<Seat>) -> bool {
        let is_last_awaited = |&seat| self.awaited() == Seats::default().with(seat);
        match input {
            Input::Timeout => !self.awaited().is_empty(),
            Input::Command { seat, .. } | Input::Departure(seat, _) => is_last_awaited(seat),
            _ => false,
        }
    }
}

fn any<T: Copy>(choices: &[T], chance: &mut Chance) -> T {
    *choices.choose(chance).unwrap()
}
