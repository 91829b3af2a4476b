#!/usr/bin/env python3
"""Replays seasons with `rumpus sim`, and says how far each lands from the real one.

    scripts/accuracy.py ~/Downloads/lahman --out docs/accuracy.csv    # every season since 1901
    scripts/accuracy.py ~/Downloads/lahman --seasons 1927 2023

It writes a row for each season as CSV, and prints the summary and the misses in Markdown. The real
figures are read here from Lahman's files, and not through Rumpus.
"""

import argparse
import csv
import json
import math
import statistics
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FIRST_SEASON = 1901
FIRST_MODERN_SEASON = 1955
REGULAR_PA = 400
# Fewer complete games than this are measured against this many: 12% of it is 30 games.
FEW_COMPLETE_GAMES = 250

# Runs to the end of the inning in 2023, by outs and then by on_base_code. The information used here
# was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may contact
# Retrosheet at "www.retrosheet.org".
RUN_EXPECTANCY_2023 = [
    [0.52, 0.92, 1.18, 1.50, 1.45, 1.85, 1.95, 2.29],
    [0.28, 0.55, 0.73, 0.97, 1.00, 1.21, 1.40, 1.64],
    [0.11, 0.24, 0.32, 0.49, 0.37, 0.54, 0.54, 0.81],
]
# From the same source. The first three have under two out, and then two.
BASE_RUNNING_2023 = {
    "First to third on an outfield single": {"first_to_third": 0.30, "first_to_third_two_out": 0.39},
    "Scores from second on an outfield single": {
        "scores_from_second": 0.54,
        "scores_from_second_two_out": 0.90,
    },
    "Scores from first on a double": {"scores_from_first": 0.32, "scores_from_first_two_out": 0.53},
    "Scores from third on an outfield fly": {"scores_on_a_fly": 0.78},
    "Ground out, man on first only: double play, force, batter out": {
        "double_play": 0.51,
        "force": 0.29,
        "batter_out": 0.19,
    },
    "Bunt with a man on: sacrifice, hit": {"sacrifice": 0.60, "bunt_hit": 0.21},
    "Steal of second, of third": {"steal_of_second": 0.80, "steal_of_third": 0.84},
}
BASES = ["---", "1--", "-2-", "12-", "--3", "1-3", "-23", "123"]

Counts = Counter[str]
Report = dict[str, Any]


@dataclass(frozen=True)
class Measure:
    title: str
    style: str
    # The most that it may be off by, from 1955 on and before; or the least that it may be.
    modern: float
    early: float
    is_floor: bool = False

    def is_met(self, year: int, value: float) -> bool:
        limit = self.modern if year >= FIRST_MODERN_SEASON else self.early
        return value >= limit if self.is_floor else abs(value) <= limit


MEASURES = [
    Measure("Runs", "+.1%", 0.025, 0.025),
    Measure("AVG", "+.4f", 0.004, 0.008),
    Measure("OBP", "+.4f", 0.004, 0.008),
    Measure("HR", "+.1%", 0.04, 0.08),
    Measure("BB", "+.1%", 0.04, 0.08),
    Measure("SO", "+.1%", 0.04, 0.08),
    Measure("E", "+.0%", 0.12, 0.25),
    Measure("DP", "+.0%", 0.12, 0.25),
    Measure("SB", "+.0%", 0.12, 0.25),
    Measure("CG", "+.0%", 0.12, 0.12),
    Measure("Teams", ".2f", 0.85, 0.85, is_floor=True),
    Measure("Batters", ".4f", 0.012, 0.012),
]


class RealSeason:
    def __init__(self) -> None:
        self.totals: Counts = Counter()
        self.batters: dict[str, Counts] = defaultdict(Counter)
        self.run_differences: dict[str, float] = {}


def rows(folder: Path, table: str) -> Iterator[dict[str, str]]:
    with (folder / f"{table}.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            if row["lgID"] in ("AL", "NL") and int(row["yearID"]) >= FIRST_SEASON:
                yield row


def read_real_seasons(folder: Path) -> dict[int, RealSeason]:
    seasons: dict[int, RealSeason] = defaultdict(RealSeason)
    for row in rows(folder, "Teams"):
        season = seasons[int(row["yearID"])]
        season.totals.update({column.lower(): int(row[column]) for column in ("G", "R", "E", "DP")})
        season.totals["cg"] += int(row["CG"])
        season.run_differences[row["teamID"]] = int(row["R"]) - int(row["RA"])
    for row in rows(folder, "Batting"):
        columns = ("AB", "H", "HR", "BB", "SO", "HBP", "SH", "SF", "SB")
        line = {column.lower(): int(row[column] or 0) for column in columns}
        line["pa"] = sum(line[part] for part in ("ab", "bb", "hbp", "sh", "sf"))
        season = seasons[int(row["yearID"])]
        season.totals.update(line)
        season.batters[row["playerID"]].update(line)
    return dict(seasons)


def on_base(line: Counts) -> float:
    walked = line["bb"] + line["hbp"]
    return (line["h"] + walked) / (line["ab"] + walked + line["sf"])


def compare(report: Report, real: RealSeason) -> list[float | None]:
    """One value for each of MEASURES."""
    ours: Counts = Counter(report["totals"], g=2 * report["games"])

    def off_by(count: str, per: str) -> float:
        return (ours[count] / ours[per]) / (real.totals[count] / real.totals[per]) - 1

    complete_games = sum(pitcher["complete_games"] for pitcher in report["pitchers"])
    extra_complete_games = complete_games * real.totals["g"] / ours["g"] - real.totals["cg"]
    teams = report["teams"]
    batters = {batter["lahman_id"]: Counter(batter) for batter in report["batters"]}
    errors = [
        on_base(batters[player]) - on_base(line)
        for player, line in real.batters.items()
        if line["pa"] >= REGULAR_PA
    ]
    return [
        off_by("r", "g"),
        ours["h"] / ours["ab"] - real.totals["h"] / real.totals["ab"],
        on_base(ours) - on_base(real.totals),
        *(off_by(count, "pa") for count in ("hr", "bb", "so")),
        *(off_by(count, "g") for count in ("e", "dp", "sb")),
        extra_complete_games / max(real.totals["cg"], FEW_COMPLETE_GAMES),
        statistics.correlation(
            [team["runs"] - team["runs_allowed"] for team in teams],
            [real.run_differences[team["code"]] for team in teams],
        ),
        math.sqrt(statistics.fmean(error**2 for error in errors)) if errors else None,
    ]


def print_row(cells: list[str], is_header: bool = False) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
    if is_header:
        print("|---" + "|--:" * (len(cells) - 1) + "|")


def print_summary(results: dict[int, list[float | None]]) -> None:
    print_row(["Seasons on target", *(measure.title for measure in MEASURES), "All"], True)
    for title, is_modern in (("From 1955", True), ("Before 1955", False)):
        met = [
            [value is None or measure.is_met(year, value) for measure, value in zip(MEASURES, values)]
            for year, values in results.items()
            if (year >= FIRST_MODERN_SEASON) == is_modern
        ]
        if met:
            counts = [*map(sum, zip(*met)), sum(map(all, met))]
            print_row([f"{title}, of {len(met)}", *map(str, counts)])


def print_misses(results: dict[int, list[float | None]]) -> None:
    misses = [
        f"{year} {measure.title} {value:{measure.style}}"
        for year, values in results.items()
        for measure, value in zip(MEASURES, values)
        if value is not None and not measure.is_met(year, value)
    ]
    print(f"Misses: {', '.join(misses) or 'none'}.")


def print_base_running(ours: dict[str, float]) -> None:
    print_row(["2023", "Here", "Real"], True)
    for situation, real in BASE_RUNNING_2023.items():
        here = ", ".join(f"{ours[rate]:.0%}" for rate in real)
        print_row([situation, here, ", ".join(f"{share:.0%}" for share in real.values())])


def write_seasons(path: Path, results: dict[int, list[float | None]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["season", *(measure.title.lower() for measure in MEASURES)])
        for year, values in results.items():
            writer.writerow([year, *("" if value is None else f"{value:.4f}" for value in values)])


def print_run_expectancy(ours: list[list[float]]) -> None:
    print_row(["2023, and off by", *BASES], True)
    misses: list[float] = []
    for outs, (row, real_row) in enumerate(zip(ours, RUN_EXPECTANCY_2023)):
        cells = [f"{runs:.2f} ({runs - real:+.2f})" for runs, real in zip(row, real_row)]
        misses += (abs(runs - real) for runs, real in zip(row, real_row))
        print_row([f"{outs} out", *cells])
    print(f"\nThe worst cell is off by {max(misses):.3f}, and the mean by {statistics.fmean(misses):.3f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints how true to life the replayed seasons are.")
    parser.add_argument("lahman", type=Path, help="the folder that holds Lahman's CSV files")
    parser.add_argument("--seasons", type=int, nargs="+", help="default: all that the folder has")
    parser.add_argument("--out", type=Path, default=Path("accuracy.csv"))
    parser.add_argument("--replays", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rumpus", default="target/release/rumpus", help="the binary to run")
    args = parser.parse_args()

    real = read_real_seasons(args.lahman)
    years: list[int] = args.seasons or sorted(real)
    if missing := [year for year in years if year not in real]:
        parser.error(f"{args.lahman} has no season {missing[0]}")

    results: dict[int, list[float | None]] = {}
    of_2023: Report | None = None
    for year in years:
        flags = {"season": year, "replays": args.replays, "seed": args.seed}
        command = [args.rumpus, "sim", "--json", *(f"--{k}={v}" for k, v in flags.items())]
        report: Report = json.loads(subprocess.check_output(command))
        results[year] = compare(report, real[year])
        of_2023 = report if year == 2023 else of_2023

    write_seasons(args.out, results)
    print_summary(results)
    print()
    print_misses(results)
    if of_2023:
        print()
        print_run_expectancy(of_2023["run_expectancy"])
        print()
        print_base_running(of_2023["base_running"])


if __name__ == "__main__":
    main()
