"""Writes data/decks/countries.json and a deck for each continent, with names from CLDR."""

from collections.abc import Iterator
from dataclasses import dataclass

from babel import Locale

from country_notes import settle
from deck import Card, Deck, Text
from factbook import FIGURES, Entry, MissingFigure, entries
from second_sources import SecondSources

# Entries that have a domain, but are not one country. Palestine is split over two.
NOT_COUNTRIES = {"AQ", "EH", "EU", "PS"}
# The Americas have too few states for a table of four, so these join that deck alone.
TERRITORIES = {"AW", "BM", "CW", "GL", "KY", "PR"}
# The Factbook files Russia under Central Asia, though most of its people live in Europe.
REGIONS = {"RU": "europe"}

CREDIT = Text(
    "Figures: The World Factbook, CIA (public domain); some adapted from the UN’s World Population"
    " Prospects 2024 (CC BY 3.0 IGO) and GeoNames (CC BY 4.0). Names: Unicode CLDR.",
    "Chiffres : The World Factbook, CIA (domaine public) ; certains adaptés des World Population"
    " Prospects 2024 de l’ONU (CC BY 3.0 IGO) et de GeoNames (CC BY 4.0). Noms : Unicode CLDR.",
)


@dataclass(frozen=True)
class Continent:
    deck_id: int
    slug: str
    name: Text
    regions: set[str]


CONTINENTS = [
    Continent(4, "countries-africa", Text("Countries of Africa", "Pays d’Afrique"), {"africa"}),
    Continent(
        5,
        "countries-americas",
        Text("Countries and territories of the Americas", "Pays et territoires des Amériques"),
        {"north-america", "central-america-n-caribbean", "south-america"},
    ),
    Continent(
        6,
        "countries-asia",
        Text("Countries of Asia and Oceania", "Pays d’Asie et d’Océanie"),
        {"middle-east", "central-asia", "south-asia", "east-n-southeast-asia", "australia-oceania"},
    ),
    Continent(7, "countries-europe", Text("Countries of Europe", "Pays d’Europe"), {"europe"}),
]


def flag(code: str) -> str:
    first = ord("\N{REGIONAL INDICATOR SYMBOL LETTER A}")
    return "".join(chr(first + ord(letter) - ord("A")) for letter in code)


def is_dealt(entry: Entry) -> bool:
    return entry.code in TERRITORIES if entry.is_territory() else entry.code not in NOT_COUNTRIES


def places() -> Iterator[tuple[Entry, Card]]:
    english, french = Locale("en").territories, Locale("fr").territories
    second_sources = SecondSources()
    for entry in filter(is_dealt, entries()):
        name = Text(english[entry.code], french[entry.code])
        try:
            values = {figure: figure.read(entry) for figure in FIGURES}
        except MissingFigure as missing:
            print(f"Left out {name.en}: {missing}")
            continue
        values = settle(entry, second_sources.check(entry.code, values))
        yield entry, Card.of(name, [values[figure] for figure in FIGURES], flag(entry.code))


def decks() -> Iterator[Deck]:
    indicators = [figure.indicator for figure in FIGURES]
    found = list(places())
    states = [card for entry, card in found if not entry.is_territory()]
    yield Deck(1, "countries", Text("Countries", "Pays"), CREDIT, indicators, states)
    for continent in CONTINENTS:
        cards = [
            card
            for entry, card in found
            if REGIONS.get(entry.code, entry.region) in continent.regions
        ]
        yield Deck(continent.deck_id, continent.slug, continent.name, CREDIT, indicators, cards)


if __name__ == "__main__":
    for deck in decks():
        deck.write()
