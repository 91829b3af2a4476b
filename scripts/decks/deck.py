"""The file format of a bundled deck, which `Deck` in the server reads."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "data" / "decks"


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
class Card:
    name: Text
    values: Sequence[float]
    symbol: str | None = None

    def fields(self) -> dict[str, object]:
        # Rounded to shed the noise of floating-point arithmetic.
        rounded = [float(f"{value:.10g}") for value in self.values]
        values = [int(value) if value.is_integer() else value for value in rounded]
        symbol = {"symbol": self.symbol} if self.symbol else {}
        return {"name": self.name.fields(), **symbol, "values": values}


@dataclass(frozen=True)
class Deck:
    deck_id: int
    slug: str
    name: Text
    credit: Text
    indicators: Sequence[Indicator]
    cards: Sequence[Card]

    def write(self) -> None:
        """Writes a card a line, so that a change to the data shows in a diff."""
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
