// A lineup and its bench as they are being edited.

import type { Position, Side, TeamDetail, TeamUpload } from "../../../../wire";
import { type Ballgame, lineupOf } from "../game";
import {
  blankPerson,
  isAverage,
  isWrittenIn,
  moved,
  type Person,
  positionsOf,
  withRatings,
} from "../ratings/person";
import { FIELD, POSITIONS, positionFaults, positionName } from "../terms";
import { t } from "../text";

export interface Line {
  /** An index into the roster. */
  who: number;
  position: Position;
}

export interface Sheet {
  roster: Person[];
  /** In batting order, with the pitcher tenth if there is a DH. */
  lineup: Line[];
}

export function sheetOfGame(game: Ballgame, side: Side): Sheet {
  const { roster } = game.teams[side];
  const lineup = lineupOf(game, side).map(({ lineup_id, position }) => ({
    who: roster.findIndex((one) => one.lineup_id === lineup_id),
    position,
  }));
  if (lineup.length > 0) return { roster, lineup };
  const batters = POSITIONS.filter(
    (one) => one !== "P" && (game.designated_hitter || one !== "DH"),
  );
  const starter = withRatings(blankPerson("P"), "P", { role: "starter" });
  return {
    roster: [...batters.map(blankPerson), starter],
    lineup: [...batters, "P" as const].map((position, who) => ({ who, position })),
  };
}

export function sheetOfTeam({ roster, lineup }: Pick<TeamDetail, "roster" | "lineup">): Sheet {
  const indexOf = (id: number) => roster.findIndex((one) => one.ballplayer_id === id);
  return {
    roster,
    lineup: lineup.map(({ ballplayer_id, position }) => ({
      who: indexOf(ballplayer_id),
      position,
    })),
  };
}

export function sheetOfFile({ players, lineup }: TeamUpload): Sheet {
  const indexOf = (name: string) => players.findIndex((one) => one.name === name);
  return {
    roster: players,
    lineup: lineup.map(({ name, position }) => ({ who: indexOf(name), position })),
  };
}

/** As if it had been typed, for a game that does not know these players and may have no DH. */
export function asTyped({ roster, lineup }: Sheet, withDh: boolean): Sheet {
  return {
    roster: roster.map(({ name, bats, throws, ratings }) => ({
      ballplayer_id: null,
      name,
      bats,
      throws,
      ratings,
    })),
    lineup: lineup.filter(({ position }) => withDh || position !== "DH"),
  };
}

export function withPerson(sheet: Sheet, who: number, person: Person): Sheet {
  return { ...sheet, roster: sheet.roster.with(who, person) };
}

export function withPosition(sheet: Sheet, place: number, position: Position): Sheet {
  const line = sheet.lineup[place];
  const person = line && sheet.roster[line.who];
  if (!person) return sheet;
  const changed = { ...sheet, lineup: sheet.lineup.with(place, { ...line, position }) };
  if (person.ballplayer_id !== null) return changed;
  return withPerson(changed, line.who, moved(person, line.position, position));
}

/** A substitute takes the place of whoever has his position. */
export function withStarter(sheet: Sheet, who: number): Sheet {
  const person = sheet.roster[who];
  const place = sheet.lineup.findIndex(
    ({ position }) => person && position === positionsOf(person)[0],
  );
  return place < 0 ? sheet : withPlayer(sheet, place, who);
}

export function benchOf({ roster, lineup }: Sheet): Person[] {
  return roster.filter((_, index) => lineup.every(({ who }) => who !== index));
}

export function swapped(sheet: Sheet, one: number, other: number): Sheet {
  const [first, second] = [sheet.lineup[one], sheet.lineup[other]];
  if (!first || !second) return sheet;
  return { ...sheet, lineup: sheet.lineup.with(one, second).with(other, first) };
}

/** Choosing a batter who is already in the order makes the two change places in it. */
export function withPlayer(sheet: Sheet, place: number, who: number): Sheet {
  const { roster, lineup } = sheet;
  const from = place < 9 ? lineup.slice(0, 9).findIndex((line) => line.who === who) : -1;
  if (from >= 0) return swapped(sheet, place, from);
  const position = lineup[place]?.position ?? "P";
  return { roster, lineup: lineup.with(place, { who, position }) };
}

export function without({ roster, lineup }: Sheet, reserve: Person): Sheet {
  const gone = roster.indexOf(reserve);
  return {
    roster: roster.toSpliced(gone, 1),
    lineup: lineup.map((line) => (line.who > gone ? { ...line, who: line.who - 1 } : line)),
  };
}

export function starters({ roster, lineup }: Sheet) {
  return lineup.flatMap((line) => {
    const person = roster[line.who];
    return person ? { ...line, person } : [];
  });
}

export function hasCopiedRatings(sheet: Sheet): boolean {
  return starters(sheet).some(
    ({ person, position }) => isWrittenIn(person) && !isAverage(person, position),
  );
}

export function faultsOf(sheet: Sheet): string[] {
  const lines = starters(sheet);
  const identity = ({ ballplayer_id, name }: Person) => ballplayer_id ?? name.trim().toLowerCase();
  const nameless = lines.flatMap(({ person }, place) => (identity(person) === "" ? place + 1 : []));
  const repeated = lines.filter(({ person }, place) =>
    lines.slice(0, place).some((earlier) => {
      const isTwoWay = earlier.position === "DH" && place === 9;
      return identity(person) !== "" && identity(earlier.person) === identity(person) && !isTwoWay;
    }),
  );
  const typedBench = benchOf(sheet).filter((one) => one.ballplayer_id === null);
  const hasNamesake = (one: Person) =>
    sheet.roster.some((other) => other !== one && identity(other) === identity(one));
  const twice = [
    ...repeated.map(({ person }) => person),
    ...typedBench.filter((one) => identity(one) !== "" && hasNamesake(one)),
  ];
  return [
    ...(nameless.length > 0 ? [t("fault.nameless", { places: nameless.join(", ") })] : []),
    ...(typedBench.some((one) => identity(one) === "") ? [t("fault.nameless_substitute")] : []),
    ...new Set(twice.map(({ name }) => t("fault.repeated", { who: name }))),
    ...positionFaults(
      lines.map((line) => line.position),
      lines.length > 9 ? POSITIONS : FIELD,
    ),
  ];
}

/** Allowed, but costly where the players' own ratings count. */
export function warningsOf(sheet: Sheet): string[] {
  return starters(sheet)
    .filter(({ person, position }) => {
      const rated = Object.keys(person.ratings.fielding);
      return position !== "DH" && rated.length > 0 && !rated.includes(position);
    })
    .map(({ person, position }) =>
      t("lineup.out_of_position", { who: person.name, position: positionName(position) }),
    );
}
