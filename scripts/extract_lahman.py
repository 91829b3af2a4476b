#!/usr/bin/env python3
"""Copies the bundled seasons' AL and NL rows out of a whole Lahman database.

    scripts/extract_lahman.py ~/Downloads/lahman

Columns and values stay as they are, so the result is itself a small Lahman folder.
"""

import argparse
import csv
from collections.abc import Callable
from pathlib import Path

SEASONS = {"1927", "1975", "1998", "2023", "2025"}
LEAGUES = {"AL", "NL"}
SEASON_TABLES = ["Teams", "Batting", "Pitching", "Fielding", "Appearances"]

Row = dict[str, str]


def copy_rows(table: str, source: Path, target: Path, keep: Callable[[Row], bool]) -> list[Row]:
    with (source / f"{table}.csv").open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file)
        rows = [row for row in reader if keep(row)]
        header = reader.fieldnames or []
    with (target / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, header, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    print(f"{table}.csv: {len(rows)} rows")
    return rows


def is_bundled(row: Row) -> bool:
    return row["yearID"] in SEASONS and row["lgID"] in LEAGUES


def main() -> None:
    parser = argparse.ArgumentParser(description="Remakes data/lahman from a Lahman database.")
    parser.add_argument("source", type=Path, help="the folder that holds Lahman's CSV files")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "data/lahman")
    args = parser.parse_args()

    players: set[str] = set()
    for table in SEASON_TABLES:
        rows = copy_rows(table, args.source, args.out, is_bundled)
        players.update(row["playerID"] for row in rows if "playerID" in row)
    copy_rows("People", args.source, args.out, lambda row: row["playerID"] in players)


if __name__ == "__main__":
    main()
