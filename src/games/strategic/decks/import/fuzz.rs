use std::collections::HashSet;
use std::sync::Arc;

use crate::fuzz;
use crate::games::strategic::decks::import::{self as deck, DeckOptions, FEWEST_CARDS, Label};
use crate::games::strategic::rules::{Deck, Mode, Options, Strategic, Tally, Variant};
use crate::rules::fuzz::play_out;
use crate::rules::{BotLevel, Game, Person, PlayerId, has_hidden_characters};
use crate::sheets::fuzz::*;
use crate::sheets::table::Numeral;

const SOLO: Options = Options {
    variant: Variant::SuperStrategic,
    mode: Mode::Solo,
    max_players: 2,
    bots: [Some(BotLevel::Hard), None, None],
    event_time_ms: 1,
    select_time_ms: 1,
    rated: false,
    public: false,
    bars_spectators: false,
    tally: Tally::NEW,
    day: None,
    score_to_beat: None,
};

#[test]
fn a_deck_that_is_accepted_is_whole_and_can_be_stored_and_played() {
    let rows = (1..=43).map(|n| format!("Chêne {n},{n}.25,{},{n}%,${n}00,Oak\n", 1900 + n));
    let csv = format!("Name,Height (m),Planted,Share,Price,Kind\n{}", String::from_iter(rows));
    fuzz::run(100, |case| {
        let (file, reading) = (spoil_file(case, &csv), any_options(case));
        let options = DeckOptions {
            name: Some(if case.one_in(8) { case.spoil_text("Trees") } else { "Trees".into() }),
            columns: case.one_in(12).then(|| case.spoil_text("Height,\"Share\",Price,Planted")),
            name_column: case.one_in(12).then(|| case.spoil_text("Name")),
            ..DeckOptions::default()
        };
        let read = || {
            let report = deck::read(&file, &reading, &options, LIMITS).map_err(|error| error.cause);
            let deck = report.and_then(|report| Ok(report.contents.to_deck(&Label::of(&options)?)));
            deck.inspect_err(check_complaint)
        };
        let Some(deck) = case.attempt(&file, read) else { return };

        // NaN and infinity would not come back.
        let deck: Deck = serde_json::from_str(&serde_json::to_string(&deck).unwrap()).unwrap();
        let names: HashSet<_> = deck.cards.iter().map(|card| &card.name.en).collect();
        assert!(names.len() == deck.cards.len() && names.len() >= FEWEST_CARDS);
        assert!(deck.cards.iter().all(|card| card.values.len() == deck.indicators.len()));
        for name in deck.indicators.iter().map(|indicator| &indicator.name.en).chain(names) {
            assert!(!name.is_empty() && !has_hidden_characters(name), "{name:?}");
        }
        let ann = Person { player_id: PlayerId(1), pseudo: "Ann".into() };
        // The least of decks has no card to spare for a swap.
        let plain = Options { variant: Variant::Strategic, ..SOLO };
        let options = if Strategic::check_set_up(&deck, &SOLO).is_ok() { SOLO } else { plain };
        play_out::<Strategic>(case.seed, Arc::new(deck), &options, &[ann]);
    });
}

#[test]
fn a_number_has_the_digits_that_were_written_and_a_plain_one_has_its_plain_value() {
    let numbers = ["1,234.50", "1 234,5 €", "($0.50)", "-12.5e3", "12,34,567", "45%", "7 km²"];
    fuzz::run(4000, |case| {
        let sound = case.pick(&numbers);
        let text = case.spoil_text(sound);
        let read = || Numeral::parse(&text, "km²").and_then(Numeral::value).ok_or("no number");
        let Some(value) = case.attempt(&text, read) else { return };
        assert!(value.is_finite() && text.parse().unwrap_or(value) == value);
        let digits = |text: &str| text.replace(|c| !matches!(c, '1'..='9'), "");
        if text.len() < 15 && !text.contains(['e', 'E']) {
            assert_eq!(digits(&value.to_string()), digits(&text));
        }
    });
}
