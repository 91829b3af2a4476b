use rumpus::testing::{Playable, Trial, playout};
use rumpus::{Code, Departure, Dice, Game, Seat, Status};

use crate::game::{Bid, Command, LiarsDice, Options, Phase};

impl Playable for LiarsDice {
    fn any_options(dice: &mut Dice) -> Options {
        let players = 1 + dice.roll(5) as u8;
        let bots = dice.index(players.into()) as u8;
        Options { players, bots, dice: dice.roll(3) as u8, ..Options::default() }
    }

    fn any_command(&self, _: &(), _: Seat, dice: &mut Dice) -> Command {
        match dice.roll(100) {
            1 => Command::Leave,
            2..10 => Command::Rematch,
            10..40 => Command::Call,
            _ => Command::Bid(Bid { count: dice.index(8) as u8, face: dice.index(8) as u8 }),
        }
    }

    fn scramble_secrets(&mut self, _: &(), viewer: Option<Seat>, dice: &mut Dice) {
        for (&seat, player) in &mut self.players {
            if self.phase == Phase::Bidding && Some(seat) != viewer {
                player.cup.fill_with(|| dice.d6());
            }
        }
    }
}

#[test]
fn random_games_end_and_keep_their_secrets() {
    playout::<LiarsDice>(100);
}

/// Two people with two dice each, all of them threes. The first seat given is to move.
fn duel() -> (Trial<LiarsDice>, Seat, Seat) {
    let mut trial = Trial::<LiarsDice>::new(Options { dice: 2, ..Options::default() }, 0);
    let (ann, ben) = (trial.join("Ann").unwrap(), trial.join("Ben").unwrap());
    trial.timeout();
    trial.game().players.values_mut().for_each(|player| player.cup.fill(3));
    if trial.game().awaited().contains(ann) { (trial, ann, ben) } else { (trial, ben, ann) }
}

fn bid(count: u8, face: u8) -> Command {
    Command::Bid(Bid { count, face })
}

#[test]
fn a_bid_must_be_higher_than_the_last() {
    let (mut trial, first, second) = duel();
    trial.send(first, bid(2, 4)).unwrap();
    assert_eq!(trial.send(second, bid(2, 4)).unwrap_err().code, Code::own("bid_too_low"));
    assert_eq!(trial.send(second, bid(5, 1)).unwrap_err().code, Code::IllegalMove);
    assert_eq!(trial.send(first, bid(3, 1)).unwrap_err().code, Code::WrongPhase);
    trial.send(second, bid(3, 1)).unwrap();
}

#[test]
fn whoever_was_wrong_loses_a_die_and_opens_the_next_round() {
    for (face, is_true) in [(3, true), (4, false)] {
        let (mut trial, bidder, caller) = duel();
        trial.send(bidder, bid(4, face)).unwrap();
        trial.send(caller, Command::Call).unwrap();
        trial.timeout();
        let loser = if is_true { caller } else { bidder };
        assert_eq!(trial.game().players[&loser].cup.len(), 1);
        assert!(trial.game().awaited().contains(loser));
    }
}

#[test]
fn nobody_wins_a_rating_from_somebody_who_never_moved() {
    let (mut trial, first, _) = duel();
    trial.send(first, bid(1, 3)).unwrap();
    while trial.game().status() != Status::Finished {
        trial.timeout();
    }
    assert_eq!(trial.placed(), []);

    let (mut trial, first, second) = duel();
    trial.send(first, bid(1, 3)).unwrap();
    trial.send(second, Command::Leave).unwrap();
    assert_eq!((trial.game().status(), trial.placed()), (Status::Finished, vec![]));
}

#[test]
fn walking_out_loses_the_game_only_to_somebody_who_stayed() {
    for (how, counts) in [(Departure::Dropped, true), (Departure::Unseen, false)] {
        let (mut trial, first, second) = duel();
        trial.send(first, bid(1, 3)).unwrap();
        trial.send(second, bid(2, 3)).unwrap();
        trial.depart(first, how);
        assert_eq!(trial.placed(), if counts { vec![(second, 1), (first, 2)] } else { vec![] });
    }
}

/// Against somebody who raises on their own best face, and calls a bid of over a third of the dice.
#[test]
fn the_bot_beats_a_rule_of_thumb() {
    let is_won_by_bot = |&number: &u64| {
        let mut trial = Trial::<LiarsDice>::new(Options { bots: 1, ..Options::default() }, number);
        let ann = trial.join("Ann").unwrap();
        while trial.game().status() != Status::Finished {
            let game = trial.game();
            if let Some(bot) = game.bot_turn(&()) {
                let command = LiarsDice::think(&(), &bot.view, number << 32 | game.turn() as u64);
                trial.send(bot.seat, command).unwrap();
            } else if game.awaited().contains(ann) {
                let command = rule_of_thumb(game, ann);
                trial.send(ann, command).unwrap();
            } else {
                trial.timeout();
            }
        }
        trial.game().players[&ann].dice_left == 0
    };
    let wins = (0..100).filter(is_won_by_bot).count();
    assert!(wins > 60, "it won {wins} of 100");
}

fn rule_of_thumb(game: &LiarsDice, seat: Seat) -> Command {
    let (cup, last) = (&game.players[&seat].cup, game.bid.map(|(_, bid)| bid));
    let dice: u8 = game.players.values().map(|player| player.dice_left).sum();
    let face = (1..=6).max_by_key(|face| cup.iter().filter(|&die| die == face).count()).unwrap();
    match last {
        Some(last) if last.count * 3 > dice => Command::Call,
        Some(last) => bid(last.count + u8::from(face <= last.face), face),
        None => bid(1, face),
    }
}
