"""Writes data/decks/sluggers.json from the Lahman database's Batting.csv and People.csv."""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from deck import Card, Deck, Indicator, Text

# Household names whom the milestones in `is_famous` miss.
ALSO_FAMOUS = {
    "benchjo01", "berrayo01", "bettsmo01", "dimagjo01", "freemfr01", "harpebr03", "hornsro01",
    "judgeaa01", "marisro01", "ohtansh01", "robinja02", "sotoju01",
}  # fmt: skip
# The database has no suffixes, and these names alone are their fathers'.
JUNIORS = {"griffke02", "ripkeca01"}
# A figure that nobody recorded in a stint this short hardly moves a career's total.
BRIEF_STINT_AT_BATS = 100

INDICATORS = [
    Indicator(Text("Home runs", "Coups de circuit")),
    Indicator(Text("Hits", "Coups sûrs")),
    Indicator(Text("Batting average", "Moyenne au bâton")),
    Indicator(Text("Runs batted in", "Points produits")),
    Indicator(Text("Stolen bases", "Buts volés")),
    Indicator(Text("Walks", "Buts sur balles")),
    Indicator(Text("Strikeouts", "Retraits sur des prises")),
    Indicator(Text("First season", "Première saison"), is_year=True),
]


@dataclass
class Career:
    totals: Counter[str] = field(default_factory=Counter)
    seasons: set[int] = field(default_factory=set)
    has_gaps: bool = False

    def add(self, stint: dict[str, str]) -> None:
        self.seasons.add(int(stint["yearID"]))
        for column in ("AB", "H", "HR", "RBI", "SB", "BB", "SO"):
            if stint[column]:
                self.totals[column] += int(stint[column])
            elif int(stint["AB"]) > BRIEF_STINT_AT_BATS:
                self.has_gaps = True

    def is_famous(self) -> bool:
        return (self.totals["HR"] >= 450 or self.totals["H"] >= 3000) and min(self.seasons) > 1900

    def values(self) -> list[float]:
        total = self.totals
        average = round(total["H"] / total["AB"], 3)
        counts = [total[column] for column in ("RBI", "SB", "BB", "SO")]
        return [total["HR"], total["H"], average, *counts, min(self.seasons)]


def rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file)


def cards(lahman: Path) -> Iterator[Card]:
    careers: defaultdict[str, Career] = defaultdict(Career)
    for stint in rows(lahman / "Batting.csv"):
        careers[stint["playerID"]].add(stint)
    for person in rows(lahman / "People.csv"):
        player = person["playerID"]
        career = careers.get(player)
        if career is None or not (career.is_famous() or player in ALSO_FAMOUS):
            continue
        name = f"{person['nameFirst']} {person['nameLast']}{' Jr.' if player in JUNIORS else ''}"
        if career.has_gaps:
            print(f"Left out {name}: a season lacks a figure")
        else:
            yield Card(Text(name), career.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lahman", type=Path, help="the folder of the database's CSV files")
    Deck(
        deck_id=3,
        slug="sluggers",
        name=Text("Baseball sluggers", "Frappeurs de légende"),
        credit=Text(
            "Career figures: Lahman Baseball Database, SABR and Sean Lahman (CC BY-SA 3.0).",
            "Chiffres en carrière : Lahman Baseball Database, SABR et Sean Lahman (CC BY-SA 3.0).",
        ),
        indicators=INDICATORS,
        cards=list(cards(parser.parse_args().lahman)),
    ).write()
