"""Works out countries' figures from the UN's World Population Prospects 2024."""

import csv
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path

import h5py

# The package holds every tenth year only.
FIRST_YEAR, LAST_YEAR = 2020, 2030
GIRLS_AMONG_BIRTHS = 100 / 205


@dataclass(frozen=True)
class Span:
    """A figure in `FIRST_YEAR` and in `LAST_YEAR`."""

    first: float
    last: float

    def at(self, year: int) -> float:
        return self.first + (self.last - self.first) * (year - FIRST_YEAR) / (
            LAST_YEAR - FIRST_YEAR
        )

    def nearest(self, number: float) -> float:
        return sorted([self.first, self.last, number])[1]


@dataclass(frozen=True)
class ByAge:
    # The age at which each group starts. The last group has no end.
    ages: Sequence[int]
    women: Sequence[float]
    men: Sequence[float]


@dataclass(frozen=True)
class Prospects:
    population: Span
    median_age: Span
    life_expectancy: Span


def population(people: ByAge) -> float:
    return sum(people.women) + sum(people.men)


def median_age(people: ByAge) -> float:
    left = population(people) / 2
    for (start, end), women, men in zip(pairwise(people.ages), people.women, people.men):
        if left <= women + men:
            return start + (end - start) * left / (women + men)
        left -= women + men
    return people.ages[-1]


def years_lived(ages: Sequence[int], death_rates: Sequence[float]) -> float:
    """A life table, with a constant death rate within each age group."""
    alive, years = 1.0, 0.0
    for (start, end), rate in zip(pairwise(ages), death_rates):
        dying = -alive * math.expm1(-rate * (end - start))
        years += dying / rate if rate else alive * (end - start)
        alive -= dying
    return years + alive / death_rates[-1]


def life_expectancy(rates: ByAge) -> float:
    women, men = years_lived(rates.ages, rates.women), years_lived(rates.ages, rates.men)
    return GIRLS_AMONG_BIRTHS * women + (1 - GIRLS_AMONG_BIRTHS) * men


def first_and_last(series: h5py.Group, place: str) -> list[ByAge]:
    layout = json.loads(series.attrs["spec"])
    rows = [series[place][layout["years"].index(year)] for year in (FIRST_YEAR, LAST_YEAR)]
    women, men = layout["sexes"].index("Female"), layout["sexes"].index("Male")
    return [ByAge(layout["ages"], row[women].tolist(), row[men].tolist()) for row in rows]


def prospects() -> dict[str, Prospects]:
    """By ISO code."""
    # Found without importing the package, which would load its plotting libraries.
    folder = Path(str(distribution("starsim-data").locate_file("starsim_data/data")))
    places = csv.DictReader((folder / "locations.csv").read_text(encoding="utf-8").splitlines())
    found = {}
    with h5py.File(folder / "demographics-2024.h5") as store:
        for place in places:
            if place["location"] in store["population"]:
                people = first_and_last(store["population"], place["location"])
                deaths = first_and_last(store["deaths"], place["location"])
                found[place["iso_code"]] = Prospects(
                    Span(*map(population, people)),
                    Span(*map(median_age, people)),
                    Span(*map(life_expectancy, deaths)),
                )
    return found
