//! The decks that ship with the server.

use std::sync::{Arc, LazyLock};

use crate::games::strategic::rules::Deck;

const FILES: [&str; 8] = [
    include_str!("../../../../data/decks/countries.json"),
    include_str!("../../../../data/decks/elements.json"),
    include_str!("../../../../data/decks/sluggers.json"),
    include_str!("../../../../data/decks/countries-africa.json"),
    include_str!("../../../../data/decks/countries-americas.json"),
    include_str!("../../../../data/decks/countries-asia.json"),
    include_str!("../../../../data/decks/countries-europe.json"),
    include_str!("../../../../data/decks/foods.json"),
];

/// In the order of their ids. The first is the default.
pub fn bundled() -> &'static [Arc<Deck>] {
    static DECKS: LazyLock<[Arc<Deck>; FILES.len()]> = LazyLock::new(|| {
        FILES.map(|json| serde_json::from_str(json).expect("a bundled deck is well formed"))
    });
    &*DECKS
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::Language;

    #[test]
    fn ids_and_slugs_never_change() {
        let slugs = "countries elements sluggers countries-africa countries-americas countries-asia \
            countries-europe foods";
        let names: Vec<_> = bundled().iter().map(|deck| (deck.deck_id.0, &*deck.slug)).collect();
        assert_eq!(names, Vec::from_iter((1..).zip(slugs.split(' '))));
    }

    #[test]
    fn every_deck_is_whole_and_names_each_card_once_in_each_language() {
        for deck in bundled() {
            assert!(deck.cards.len() >= 40 && deck.indicators.len() >= 3);
            assert!(deck.cards.iter().all(|card| card.values.len() == deck.indicators.len()));
            assert!(
                deck.cards.iter().all(|card| [0, card.values.len()].contains(&card.years.len()))
            );
            assert!(deck.contests().filter(|&contest| deck.is_fair(contest)).count() >= 7);
            assert!(deck.name.fr.is_some() && deck.credit.fr.is_some());
            for language in Language::ALL {
                let names: HashSet<_> = deck.cards.iter().map(|c| c.name.get(language)).collect();
                assert_eq!(names.len(), deck.cards.len());
            }
        }
    }

    #[test]
    fn well_known_records_are_held_by_the_right_cards() {
        let records = [
            (0, "Area", "Russia"),
            (0, "Population", "India"),
            (0, "GDP", "United States"),
            (0, "Coastline", "Canada"),
            (1, "Density", "Osmium"),
            (1, "Boiling point", "Tungsten"),
            (2, "Home runs", "Barry Bonds"),
            (2, "Stolen bases", "Rickey Henderson"),
        ];
        for (deck, indicator, holder) in records {
            let deck = &bundled()[deck];
            let column = deck.indicators.iter().position(|i| &*i.name.en == indicator).unwrap();
            let top =
                deck.cards.iter().max_by(|a, b| a.values[column].total_cmp(&b.values[column]));
            assert_eq!(&*top.unwrap().name.en, holder);
        }
    }
}
