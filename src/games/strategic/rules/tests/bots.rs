use rand::SeedableRng;

use super::*;
use crate::rules::BotLevel::{Easy, Hard};
use crate::rules::playout::{Chance, RandomPlay};

/// A game in which a person is played by the bot of level `person`, against the room's bot.
fn duel(person: BotLevel, options: Options, seed: u64) -> Trial {
    let mut game = Trial::waiting(options, 1);
    game.table.dice = Dice::resume(Seed::from_number(seed), 0);
    while game.phase() != Phase::Finished {
        let mut as_bots = game.table.game.clone();
        as_bots.player_mut(A).bot = Some(person);
        match as_bots.bot_turn(&game.table.kit) {
            Some(bot) => {
                let bot_seed = seed << 16 | game.table.dice.position() << 1 | u64::from(bot.seat.0);
                game.send(bot.seat, Strategic::think(&game.table.kit, &bot.view, bot_seed))
                    .unwrap();
            }
            None => game.timeout(),
        }
    }
    game
}

fn against(mode: Mode, bot: BotLevel) -> Options {
    Options { mode, bots: [Some(bot), None, None], ..private(Variant::SuperStrategic, 2) }
}

#[test]
fn the_tutorials_learner_plays_or_meets_every_event_card_and_suffers_none() {
    for seed in 0..20 {
        let game = duel(Hard, against(Mode::Tutorial, Easy), seed);
        let played_by = |seat| {
            let actions = game.table.game.history.iter().flat_map(|round| &round.actions);
            Vec::from_iter(actions.filter(|a| a.seat == seat).map(|a| a.effect.event_card()))
        };
        assert_eq!(played_by(B), [Change, DoubleDown, Streak]);
        let mut own = played_by(A);
        own.extend(game.table.game.player(A).event_cards.iter());
        own.sort();
        assert_eq!(own, [Block, Steal, Swap, Trade, Reveal]);
    }
}

#[test]
fn a_hard_bot_plays_its_best_card_in_the_last_round() {
    let mut game = Trial::started(against(Mode::Solo, Hard), 1);
    game.pick(&[40]);
    game.table.game.round_mut().number = 7;
    let bot = game.table.game.bot_turn(&game.table.kit).unwrap();
    let pick = Strategic::think(&game.table.kit, &bot.view, 0);
    assert_eq!(pick, Command::SelectedCard { card_id: CardId(37) });
}

fn hard_move(game: &Trial, seat: Seat) -> Command {
    Strategic::think(&game.table.kit, &game.table.game.bot_view(seat, Hard), 0)
}

/// The number on the card that a hard bot picks from this hand, with one more round to come.
fn hard_pick(game: &mut Trial, hand: [u16; 3]) -> u32 {
    game.table.game.round_mut().number = 6;
    game.table.game.player_mut(A).hand = hand.map(card).into();
    let Command::SelectedCard { card_id } = hard_move(game, A) else { panic!("no pick") };
    card_id.0
}

#[test]
fn a_hard_bot_wins_with_the_card_that_it_will_miss_least() {
    let mut game = Trial::plain(2);
    game.set_contests([LOW_UNITS, SIZE, TENS]);
    // 0 and 30 are as good now, but only 0 is at an end of the indicator that is left.
    assert_eq!(hard_pick(&mut game, [30, 0, 23]), 30);
    assert_eq!(hard_pick(&mut game, [0, 30, 23]), 30);
}

#[test]
fn a_hard_bot_that_is_being_robbed_throws_its_dullest_card_away() {
    let mut game = Trial::with_events(2);
    game.play(B, Steal);
    game.pick(&[]);
    assert_eq!(hard_pick(&mut game, [49, 0, 24]), 24);
    game.table.game.round_mut().actions.clear();
    assert_eq!(hard_pick(&mut game, [49, 0, 24]), 49);
}

#[test]
fn a_hard_bot_keeps_its_steal_for_a_round_that_it_would_lose() {
    let mut game = Trial::with_events(2);
    game.hold(A, &[Steal]);
    assert_eq!(hard_move(&game, A), Command::EventSkip);
    game.set_contests([Contest { direction: Direction::Low, ..SIZE }, TENS, LOW_UNITS]);
    game.table.game.round_mut().number = 5;
    assert_eq!(hard_move(&game, A), Command::EventCard(at(Steal, B)));
}

#[test]
fn a_bots_view_does_not_depend_on_the_secrets_of_others() {
    let mut game = Trial::with_events(3);
    let check = |game: &Trial| {
        let mut other = game.table.game.clone();
        other.scramble_secrets(&game.table.kit, Some(A), &mut Chance::seed_from_u64(1));
        let seen = |game: &Strategic| format!("{:?}", game.bot_view(A, Hard));
        assert_eq!(seen(&other), seen(&game.table.game));
    };
    game.play(B, at(Steal, A));
    check(&game);
    game.pick(&[]);
    game.try_pick(B, 37).unwrap();
    check(&game);
}
