#!/usr/bin/env python3
"""Packs every AL and NL season since 1901 out of a whole Lahman database.

    scripts/extract_lahman.py ~/Downloads/lahman

Rows keep their values, and only the columns that cards are made from. The long tables are cut into
an entry for each season, such as `1961/Batting.csv`, so that one is read without the others.
"""

import argparse
import csv
import io
import zipfile
from collections import defaultdict
from pathlib import Path

FIRST_SEASON = 1901
LEAGUES = {"AL", "NL", "ML"}  # The first Gold Gloves were for both leagues.
KEYS = "playerID yearID teamID lgID"
BY_SEASON = {
    "Batting": f"{KEYS} stint G AB R H 2B 3B HR RBI SB CS BB SO IBB HBP SH SF GIDP",
    "Pitching": f"{KEYS} stint W L G GS CG SV IPOuts H ER HR BB SO IBB WP HBP BK BFP R",
    "Fielding": f"{KEYS} stint POS G InnOuts PO A E PB SB CS",
    "FieldingOFsplit": f"{KEYS} stint POS G InnOuts PO A",
    "Appearances": f"{KEYS} G_all GS G_lf G_cf G_rf G_dh",
}
TEAMS = "yearID lgID teamID franchID divID G W L R RA DP name park BPF teamIDretro"
AWARDS = "playerID awardID yearID"
PEOPLE = "playerID retroID nameFirst nameLast bats throws"

Row = dict[str, str]


def read(folder: Path, table: str) -> list[Row]:
    with (folder / f"{table}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def since_1901(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row["lgID"] in LEAGUES and int(row["yearID"]) >= FIRST_SEASON]


def add(archive: zipfile.ZipFile, name: str, columns: str, rows: list[Row]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns.split(), extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    # bzip2 is a fifth smaller. Deflate is quicker, for the tables that every season reads whole.
    method = zipfile.ZIP_BZIP2 if "/" in name else zipfile.ZIP_DEFLATED
    # An entry made like this has a fixed date, so the same rows give the same archive.
    archive.writestr(zipfile.ZipInfo(name), text.getvalue(), method, 9)


def main() -> None:
    bundled = Path(__file__).parent.parent / "data/lahman/seasons.zip"
    parser = argparse.ArgumentParser(description="Remakes the bundled seasons from a Lahman database.")
    parser.add_argument("source", type=Path, help="the folder that holds Lahman's CSV files")
    parser.add_argument("--out", type=Path, default=bundled)
    args = parser.parse_args()

    players: set[str] = set()
    with zipfile.ZipFile(args.out, "w") as archive:
        for table, columns in BY_SEASON.items():
            seasons: dict[str, list[Row]] = defaultdict(list)
            for row in since_1901(read(args.source, table)):
                seasons[row["yearID"]].append(row)
                players.add(row["playerID"])
            for year, rows in sorted(seasons.items()):
                add(archive, f"{year}/{table}.csv", columns, rows)
        add(archive, "Teams.csv", TEAMS, since_1901(read(args.source, "Teams")))
        awards = since_1901(read(args.source, "AwardsPlayers"))
        add(archive, "AwardsPlayers.csv", AWARDS, [r for r in awards if r["awardID"] == "Gold Glove"])
        people = read(args.source, "People")
        add(archive, "People.csv", PEOPLE, [row for row in people if row["playerID"] in players])
    print(f"{args.out}: {args.out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
