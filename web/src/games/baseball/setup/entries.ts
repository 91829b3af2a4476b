// What the server is sent of a sheet. `onPaper` is for `sba`, where a manager's word on ratings is taken.

import type { LineupEntry, Position, TeamFilePlayer } from "../../../../wire";
import { enteredRatings, isWrittenIn, type Person, positionsOf } from "../ratings/person";
import { benchOf, type Sheet, starters } from "./sheet";

function toEntry(person: Person, position: Position, onPaper: boolean): LineupEntry {
  const { ballplayer_id, name, bats, throws } = person;
  const isRated = onPaper && isWrittenIn(person);
  return {
    ...(ballplayer_id === null ? { name } : { ballplayer_id }),
    position,
    ...(isRated && { ratings: enteredRatings(person, position), bats, throws }),
  };
}

/** The bench has an entry for each position that a written-in player is rated at and does not start at. */
export function toEntries(sheet: Sheet, onPaper: boolean) {
  const lines = starters(sheet);
  const otherPositions = (person: Person) => {
    const taken = lines.filter((line) => line.person === person).map((line) => line.position);
    return positionsOf(person).filter(
      (one) => !taken.includes(one) && (one !== "DH" || taken.length === 0),
    );
  };
  return {
    lineup: lines.map(({ person, position }) => toEntry(person, position, onPaper)),
    bench: sheet.roster
      .filter((person) => onPaper && isWrittenIn(person))
      .flatMap((person) => otherPositions(person).map((one) => toEntry(person, one, onPaper))),
  };
}

/** The starters come first, and so are the saved team's usual lineup. */
export function toPlayers(sheet: Sheet, onPaper: boolean): TeamFilePlayer[] {
  const lines = starters(sheet);
  // A two-way player is listed once.
  const everyone = new Set([...lines.map((line) => line.person), ...benchOf(sheet)]);
  return [...everyone].map((person) => {
    const { ballplayer_id, name, bats, throws } = person;
    const jobs = lines.filter((line) => line.person === person).map((line) => line.position);
    if (ballplayer_id !== null && !(onPaper && isWrittenIn(person))) {
      return { ballplayer_id, position: jobs.join("/") || undefined };
    }
    const rated = positionsOf(person).filter((one) => one !== "DH" || jobs.length === 0);
    const positions = [...new Set([...jobs, ...rated])];
    const main = positions.includes("P") ? "P" : (positions.find((one) => one !== "DH") ?? "DH");
    return {
      name,
      position: positions.join("/"),
      bats,
      throws,
      ratings: enteredRatings(person, main),
    };
  });
}
