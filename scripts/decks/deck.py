"""The file format of a bundled deck, which `Deck` in the server reads."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "data" / "decks"
LONGEST_NOTE = 79
# What a table of four needs.
FEWEST_CARDS = 36


@dataclass(frozen=True)
class Text:
    en: str
    fr: str | None = None

    def fields(self) -> dict[str, str]:
        if self.fr is None or self.fr == self.en:
            return {"en": self.en}
        return {"en": self.en, "fr": self.fr}


@dataclass(frozen=True)
class Indicator:
    name: Text
    unit: Text = Text("")
    is_year: bool = False

    def fields(self) -> dict[str, object]:
        return {"name": self.name.fields(), "unit": self.unit.fields(), "is_year": self.is_year}


@dataclass(frozen=True)
class Value:
    number: float
    year: int | None = None
    note: Text | None = None


@dataclass(frozen=True)
class Card:
    name: Text
    values: Sequence[float]
    symbol: str | None = None
    years: Sequence[int | None] = ()
    # By the indicator's position, from 1.
    notes: Mapping[int, Text] = field(default_factory=dict)

    @classmethod
    def of(cls, name: Text, values: Sequence[Value], symbol: str | None = None) -> "Card":
        numbers = [value.number for value in values]
        years = [value.year for value in values]
        notes = {position: value.note for position, value in enumerate(values, 1) if value.note}
        return cls(name, numbers, symbol, years, notes)

    def fields(self) -> dict[str, object]:
        # Rounded to shed the noise of floating-point arithmetic.
        rounded = [float(f"{value:.10g}") for value in self.values]
        values = [int(value) if value.is_integer() else value for value in rounded]
        fields = {
            "name": self.name.fields(),
            "symbol": self.symbol,
            "values": values,
            "years": list(self.years) if any(self.years) else None,
            "notes": {str(position): note.fields() for position, note in self.notes.items()},
        }
        return {key: value for key, value in fields.items() if value}


@dataclass(frozen=True)
class Deck:
    deck_id: int
    slug: str
    name: Text
    credit: Text
    indicators: Sequence[Indicator]
    cards: Sequence[Card]

    def check(self) -> None:
        if len(self.cards) < FEWEST_CARDS:
            raise SystemExit(f"{self.slug} has only {len(self.cards)} cards")
        english = {card.name.en for card in self.cards}
        french = {card.name.fr or card.name.en for card in self.cards}
        if min(len(english), len(french)) < len(self.cards):
            raise SystemExit(f"{self.slug} has two cards of one name")
        for card in self.cards:
            for note in card.notes.values():
                if max(map(len, note.fields().values())) > LONGEST_NOTE:
                    raise SystemExit(f"{card.name.en} has too long a note: {note}")

    def write(self) -> None:
        """Writes a card a line, so that a change to the data shows in a diff."""
        self.check()
        cards = sorted(self.cards, key=lambda card: card.name.en)
        fields = {
            "deck_id": encode(self.deck_id),
            "slug": encode(self.slug),
            "name": encode(self.name.fields()),
            "credit": encode(self.credit.fields()),
            "indicators": encode_lines([indicator.fields() for indicator in self.indicators]),
            "cards": encode_lines([card.fields() for card in cards]),
        }
        body = ",\n".join(f'  "{key}": {value}' for key, value in fields.items())
        path = FOLDER / f"{self.slug}.json"
        path.write_text(f"{{\n{body}\n}}\n", encoding="utf-8")
        print(f"{path.name}: {len(cards)} cards")


def encode(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def encode_lines(items: Sequence[Mapping[str, object]]) -> str:
    return "[\n" + ",\n".join(f"    {encode(item)}" for item in items) + "\n  ]"
