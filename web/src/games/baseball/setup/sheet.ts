// A lineup and its bench as they are being edited, and what the server is sent of them.

import type {
  EnteredRatings,
  LineupEntry,
  Position,
  Side,
  TeamDetail,
  TeamFilePlayer,
} from "../../../../wire";
import { type Ballgame, lineupOf } from "../game";
import { FIELD, POSITIONS, positionFaults, positionName, type Rated } from "../terms";
import { t } from "../text";

/** One who is being typed in has no ratings yet. */
export type Person = Rated | (Omit<Rated, "ratings"> & { ratings?: undefined });

/** What an `sba` manager copies from a printed card. */
export type Copied = { [Rating in "range" | "error" | "running"]: number };

export interface Line {
  /** An index into the roster. */
  who: number;
  position: Position;
  copied: Copied;
}

export interface Sheet {
  roster: Person[];
  /** In batting order, with the pitcher tenth if there is a DH. */
  lineup: Line[];
}

const AVERAGE: Copied = { range: 3, error: 15, running: 13 };

export function lineFor(roster: Person[], who: number, position: Position, usual = AVERAGE): Line {
  const { fielding, running = usual.running } = roster[who]?.ratings ?? {};
  const { range, error } = fielding?.[position] ?? usual;
  return { who, position, copied: { range, error, running } };
}

export function sheetOfGame(game: Ballgame, side: Side): Sheet {
  const { roster } = game.teams[side];
  const lineup = lineupOf(game, side).map(({ lineup_id, position }) =>
    lineFor(
      roster,
      roster.findIndex((one) => one.lineup_id === lineup_id),
      position,
    ),
  );
  if (lineup.length > 0) return { roster, lineup };
  const batters = POSITIONS.filter(
    (one) => one !== "P" && (game.designated_hitter || one !== "DH"),
  );
  const positions: Position[] = [...batters, "P"];
  const blanks = positions.map(
    (): Person => ({ ballplayer_id: null, name: "", bats: "R", throws: "R" }),
  );
  return {
    roster: blanks,
    lineup: positions.map((position, who) => lineFor(blanks, who, position)),
  };
}

export function sheetOfTeam({ roster, lineup }: TeamDetail): Sheet {
  const indexOf = (id: number) => roster.findIndex((one) => one.ballplayer_id === id);
  return {
    roster,
    lineup: lineup.map((start) => lineFor(roster, indexOf(start.ballplayer_id), start.position)),
  };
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
  return { roster, lineup: lineup.with(place, lineFor(roster, who, position)) };
}

export function without({ roster, lineup }: Sheet, reserve: Person): Sheet {
  const gone = roster.indexOf(reserve);
  return {
    roster: roster.toSpliced(gone, 1),
    lineup: lineup.map((line) => (line.who > gone ? { ...line, who: line.who - 1 } : line)),
  };
}

function starters({ roster, lineup }: Sheet) {
  return lineup.flatMap((line) => {
    const person = roster[line.who];
    return person ? { ...line, person } : [];
  });
}

function isAverage(copied: Copied): boolean {
  return JSON.stringify(copied) === JSON.stringify(AVERAGE);
}

export function hasCopiedRatings({ lineup }: Sheet): boolean {
  return lineup.some(({ copied }) => !isAverage(copied));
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
  return [
    ...(nameless.length > 0 ? [t("fault.nameless", { places: nameless.join(", ") })] : []),
    ...repeated.map(({ person }) => t("fault.repeated", { who: person.name })),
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
      const rated = Object.keys(person.ratings?.fielding ?? {});
      return position !== "DH" && rated.length > 0 && !rated.includes(position);
    })
    .map(({ person, position }) =>
      t("lineup.out_of_position", { who: person.name, position: positionName(position) }),
    );
}

/** `onPaper` is for `sba`, where the manager's word on a player's ratings is taken. */
export function toEntries(sheet: Sheet, onPaper: boolean): LineupEntry[] {
  return starters(sheet).map(
    ({ person: { ballplayer_id, name, bats, throws }, position, copied }) => ({
      ...(ballplayer_id === null ? { name } : { ballplayer_id }),
      position,
      ...(onPaper ? { ratings: copied, bats, throws } : {}),
    }),
  );
}

/** The starters come first, and so are the saved team's usual lineup. */
export function toPlayers(sheet: Sheet, onPaper: boolean): TeamFilePlayer[] {
  const lines = starters(sheet);
  const isHe = (one: Person, other: Person) =>
    one.ballplayer_id === other.ballplayer_id && one.name === other.name;
  const lineup = lines.flatMap(({ person, position, copied }, place): TeamFilePlayer[] => {
    // A two-way player is listed once.
    const jobs = lines.filter((line) => isHe(line.person, person));
    if (jobs[0] !== lines[place]) return [];
    const positions = jobs.map((job) => job.position).join("/");
    const { ballplayer_id, name, bats, throws } = person;
    const isRerated = onPaper && !isAverage(copied);
    if (ballplayer_id !== null && !isRerated) return [{ ballplayer_id, position: positions }];
    const ratings = { ...otherRatings(person, position), ...copied };
    return [{ name, position: positions, bats, throws, ratings }];
  });
  const bench = benchOf(sheet).flatMap(({ ballplayer_id }) =>
    ballplayer_id === null ? [] : { ballplayer_id },
  );
  return [...lineup, ...bench];
}

function otherRatings({ ratings }: Person, position: Position): EnteredRatings {
  if (!ratings) return {};
  const { fielding, passed_ball, stealing, bunting, hit_and_run, pitching } = ratings;
  const { endurance, hold, wild_pitch, balk } = pitching ?? {};
  return {
    ...{ arm: fielding[position]?.arm, passed_ball, bunting, hit_and_run },
    ...{ jump: stealing.jump, steal: stealing.safe, endurance, hold, wild_pitch, balk },
  };
}
