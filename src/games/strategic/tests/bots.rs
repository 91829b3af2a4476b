use super::*;
use crate::games::BotLevel::{Easy, Hard, Normal};

/// A game in which a person is played by the bot of level `person`, against the room's bot.
fn duel(person: BotLevel, options: Options, seed: u64) -> Trial {
    let mut game = Trial::waiting(options, 1);
    game.table.dice = Dice::resume(Seed::from_number(seed), 0);
    while game.phase() != Phase::Finished {
        let mut as_bots = game.table.game.clone();
        as_bots.player_mut(A).bot = Some(person);
        match as_bots.bot_turn(&game.table.kit) {
            Some(bot) => {
                let whim = seed << 16 | game.table.dice.position() << 1 | u64::from(bot.seat.0);
                game.send(bot.seat, Strategic::think(&game.table.kit, &bot.view, whim)).unwrap();
            }
            None => game.timeout(),
        }
    }
    game
}

fn against(mode: Mode, bot: BotLevel) -> Options {
    Options { mode, bot: Some(bot), ..private(Variant::SuperStrategic, 2) }
}

#[test]
fn each_level_wins_at_least_three_games_in_five_against_the_one_below() {
    for (better, worse) in [(Normal, Easy), (Hard, Normal)] {
        let games = (0..300).map(|seed| duel(better, against(Mode::Solo, worse), seed));
        let wins =
            games.filter(|game| game.table.game.rank(game.table.game.player(B)) == 2).count();
        assert!(wins >= 180, "{better:?} won {wins} of 300");
    }
}

#[test]
fn the_tutorials_bot_plays_event_cards_but_none_against_the_learner() {
    let games = (0..20).map(|seed| duel(Easy, against(Mode::Tutorial, Easy), seed));
    let actions = games.flat_map(|game| game.table.game.history).flat_map(|round| round.actions);
    let played: Vec<_> = actions.filter(|a| a.seat == B).map(|a| a.effect.event_card()).collect();
    assert!(played.contains(&DoubleDown));
    assert!(![Block, Steal, Trade].iter().any(|hostile| played.contains(hostile)));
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
