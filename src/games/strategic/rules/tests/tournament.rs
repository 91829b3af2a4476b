//! The bots against each other, on the bundled decks. docs/bots.md has the table.

use std::cmp::Ordering;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::strategic::rules::state::ROUNDS;
use crate::rules::BotLevel::{Easy, Hard, Normal};

const DECKS: [&str; 3] = [
    include_str!("../../../../../data/decks/countries.json"),
    include_str!("../../../../../data/decks/elements.json"),
    include_str!("../../../../../data/decks/sluggers.json"),
];

/// The better entrant comes first.
const PAIRINGS: [[Entrant; 2]; 3] = [
    [Entrant::Bot(Normal), Entrant::Bot(Easy)],
    [Entrant::Bot(Hard), Entrant::Bot(Normal)],
    [Entrant::Bot(Hard), Entrant::Greedy],
];

#[derive(Clone, Copy, Debug)]
enum Entrant {
    Bot(BotLevel),
    /// Knows the values, always plays its best card, and plays all its event cards at random.
    Greedy,
}

impl Entrant {
    fn command(self, table: &Table<Strategic>, seat: Seat, chance: &mut ChaCha8Rng) -> Command {
        let Table { kit: deck, game, .. } = table;
        let (me, round) = (game.player(seat), game.round());
        if let Self::Bot(level) = self {
            return Strategic::think(deck, &game.bot_view(seat, level), chance.random());
        }
        if game.phase == Phase::GameTime {
            let best = me.hand.iter().min_by_key(|&&card| deck.rank_of(card, round.current));
            return Command::SelectedCard { card_id: best.unwrap().id };
        }
        if chance.random_range(round.number..=ROUNDS) >= round.number + me.event_cards.len() {
            return Command::EventSkip;
        }
        Command::EventCard(EventPlay {
            card: me.event_cards.iter().choose(chance).unwrap(),
            target_id: None,
            card_id: me.hand.choose(chance).map(|card| card.id),
            indicator_id: round.contests[1..].choose(chance).map(|contest| contest.indicator),
        })
    }
}

/// How the first seat's rank compares with the second's. With `odd_card`, it alone has an event card.
fn duel(
    deck: &Arc<Deck>,
    variant: Variant,
    entrants: [Entrant; 2],
    odd_card: Option<EventCard>,
    seed: u64,
) -> Ordering {
    let mut game =
        Trial::at(Table::open(deck.clone(), &private(variant, 2), Seed::from_number(seed)), 2);
    game.timeout();
    if let Some(card) = odd_card {
        game.hold(A, &[card]);
        game.hold(B, &[]);
    }
    let (mut table, mut chance) = (game.table, ChaCha8Rng::seed_from_u64(seed));
    while !table.game.is_decided() {
        let input =
            table.game.awaited().iter().next().map_or(Input::Timeout, |seat| Input::Command {
                seat,
                command: entrants[seat.index()].command(&table, seat, &mut chance),
            });
        table.apply(&input, StepContext::default()).unwrap();
    }
    table.game.rank(B).cmp(&table.game.rank(A))
}

/// The percentages of its games that the better entrant wins and draws. Each deal is played twice,
/// with the seats swapped.
fn series(
    deck: &Arc<Deck>,
    variant: Variant,
    [better, worse]: [Entrant; 2],
    games: u64,
) -> [f64; 2] {
    let both_ways = |seed| {
        [
            duel(deck, variant, [better, worse], None, seed),
            duel(deck, variant, [worse, better], None, seed).reverse(),
        ]
    };
    won_and_drawn((0..games / 2).flat_map(both_ways).collect())
}

/// As percentages.
fn won_and_drawn(results: Vec<Ordering>) -> [f64; 2] {
    [Ordering::Greater, Ordering::Equal].map(|counted| {
        let count = results.iter().filter(|&&result| result == counted).count();
        100.0 * count as f64 / results.len() as f64
    })
}

/// Prints a row of the table for each deck, and gives the percentages won, by deck and pairing.
fn tournament(variant: Variant, games: u64) -> [[f64; 3]; 3] {
    DECKS.map(|json| {
        let deck = Arc::new(serde_json::from_str::<Deck>(json).unwrap());
        let row = PAIRINGS.map(|pairing| series(&deck, variant, pairing, games));
        let cells = row.map(|[won, drawn]| format!("{won:.1}% ({drawn:.1}%)")).join(" | ");
        println!("| {variant:?} | `{}` | {cells} |", deck.slug);
        assert!(games < 1000 || row.iter().all(|&[_, drawn]| drawn < 3.0), "too many draws");
        row.map(|[won, _]| won)
    })
}

#[track_caller]
fn assert_at_least(won: [f64; 3], marks: [f64; 3]) {
    assert!(won.iter().zip(marks).all(|(&won, mark)| won >= mark), "{won:?} against {marks:?}");
}

#[test]
fn in_a_short_tournament_each_bot_wins_most_games_against_a_weaker_one() {
    let [one, two, three] = tournament(Variant::SuperStrategic, 50);
    assert_at_least(std::array::from_fn(|n| (one[n] + two[n] + three[n]) / 3.0), [55.0; 3]);
}

#[test]
#[ignore = "18,000 games: run it with --release"]
fn long_run_each_bot_reaches_its_mark_with_event_cards() {
    for won in tournament(Variant::SuperStrategic, 2000) {
        assert_at_least(won, [60.0, 60.0, 55.0]);
    }
}

/// Here the greedy entrant's only fault is not planning its hand, so `hard` has a thinner edge.
#[test]
#[ignore = "18,000 games: run it with --release"]
fn long_run_each_bot_reaches_its_mark_without_event_cards() {
    for won in tournament(Variant::Strategic, 2000) {
        assert_at_least(won, [60.0, 60.0, 50.0]);
    }
}

/// Prints what each is worth to a bot whose twin has no event card.
#[test]
#[ignore = "32,000 games: run it with --release"]
fn long_run_every_event_card_is_of_use_but_a_block_of_nothing_and_a_reveal_of_what_is_known() {
    let deck = countries();
    for card in EventCard::ALL {
        let [normal, hard] = [Normal, Hard].map(|level| {
            let twins = [Entrant::Bot(level); 2];
            let game = |seed| duel(&deck, Variant::SuperStrategic, twins, Some(card), seed);
            won_and_drawn((0..2000).map(game).collect())[0]
        });
        println!("| {card:?} | {normal:.1}% | {hard:.1}% |");
        assert!(normal.max(hard) > 51.0 || [Block, Reveal].contains(&card));
    }
}
