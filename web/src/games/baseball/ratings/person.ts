// A ballplayer whose hands and ratings a manager can copy from a printed card.

import type { EnteredRatings, Fielding, Pitching, Position, Ratings } from "../../../../wire";
import { FIELD, type Rated } from "../terms";

export interface Person extends Rated {
  /** False once anything about a stored player has been changed, which takes his card away. */
  has_card?: boolean;
}

// The server's averages, which it would use for anything that was left out.
export const AVERAGE_FIELDING: Fielding = { range: 3, error: 15, arm: 0 };
const AVERAGE_PITCHING: Pitching = {
  role: "reliever",
  endurance: 27,
  relief_endurance: 6,
  relief_games: 30,
  hold: 0,
  wild_pitch: 8,
  balk: 1,
};
const AVERAGE: Ratings = {
  fielding: {},
  passed_ball: 1,
  running: 13,
  stealing: { jump: 8, safe: 18, attempts: 70 },
  bunting: "C",
  bunts: 0,
  hit_and_run: "C",
  weak_hitter: false,
  pitching: null,
};

export function blankPerson(position: Position): Person {
  const person = {
    ballplayer_id: null,
    name: "",
    bats: "R",
    throws: "R",
    ratings: AVERAGE,
  } as const;
  return withRatings(person, position, {});
}

/** Whether the server has only a manager's word for him. */
export function isWrittenIn({ ballplayer_id, has_card }: Person): boolean {
  return ballplayer_id === null || has_card === false;
}

/** His main one first. */
export function positionsOf({ ratings }: Person): [Position, ...Position[]] {
  const [main = ratings.pitching ? "P" : "DH", ...others] = Object.keys(
    ratings.fielding,
  ) as Position[];
  return [main, ...others];
}

/** All that counts while he is at `position`. */
export function enteredRatings({ ratings }: Person, position: Position): EnteredRatings {
  const { fielding, passed_ball, running, stealing, bunting, hit_and_run, pitching } = ratings;
  const { relief_games: _, ...onTheMound } = pitching ?? AVERAGE_PITCHING;
  return {
    ...{ passed_ball, running, jump: stealing.jump, steal: stealing.safe, bunting, hit_and_run },
    ...(FIELD.includes(position) && (fielding[position] ?? AVERAGE_FIELDING)),
    ...(position === "P" && onTheMound),
  };
}

export function withRatings(person: Person, position: Position, entered: EnteredRatings): Person {
  const all = { ...enteredRatings(person, position), ...entered };
  const merged = <Part extends object>(part: Part): Part =>
    Object.fromEntries(
      Object.entries(part).map(([name, value]) => [
        name,
        all[name as keyof EnteredRatings] ?? value,
      ]),
    ) as Part;
  const { fielding, stealing, pitching } = person.ratings;
  const ratings: Ratings = {
    ...merged(person.ratings),
    stealing: { ...merged(stealing), safe: all.steal ?? stealing.safe },
    fielding: FIELD.includes(position)
      ? { ...fielding, [position]: merged(AVERAGE_FIELDING) }
      : fielding,
    pitching: position === "P" ? merged(pitching ?? AVERAGE_PITCHING) : pitching,
  };
  return { ...person, ratings, has_card: false };
}

export function withoutPosition(person: Person, position: Position): Person {
  const { [position]: _, ...fielding } = person.ratings.fielding;
  const pitching = position === "P" ? null : person.ratings.pitching;
  return { ...person, ratings: { ...person.ratings, fielding, pitching }, has_card: false };
}

/** His ratings at `from` go with him, unless he has others at `to`. It becomes his main position. */
export function moved(person: Person, from: Position, to: Position): Person {
  const { fielding } = person.ratings;
  const rest = fielding[to] || to === "DH" ? person : withoutPosition(person, from);
  const there = withRatings(rest, to, fielding[to] ?? fielding[from] ?? {});
  const main = FIELD.includes(to) && { [to]: there.ratings.fielding[to] };
  return {
    ...there,
    ratings: { ...there.ratings, fielding: { ...main, ...there.ratings.fielding } },
  };
}

export function isAverage(person: Person, position: Position): boolean {
  const facts = (one: Person) =>
    JSON.stringify([one.bats, one.throws, { ...enteredRatings(one, position), role: null }]);
  return facts(person) === facts(blankPerson(position));
}
