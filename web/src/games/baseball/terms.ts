import type { Half, Position, RosterMember, Situation } from "../../../wire";
import { language } from "../../text";
import { t } from "./text";

export const BASES = [1, 2, 3] as const;

/** In the scorer's order, which numbers them from 1. */
export const FIELD: Position[] = ["P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"];

/** The places that a lineup can fill. */
export const POSITIONS: Position[] = [...FIELD, "DH"];

/** What a game's roster and a stored team's both say of a player. */
export type Rated = Pick<RosterMember, "ballplayer_id" | "name" | "bats" | "throws" | "ratings">;

export function positionName(position: Position): string {
  return t(`position.${position}`);
}

export function halfName({ half, inning }: { half: Half; inning: number }): string {
  const inFrench = inning === 1 ? "1re" : `${inning}e`;
  return t(`half.${half}`, { inning: language() === "fr" ? inFrench : inning });
}

export function runnersOn(state: Pick<Situation, "on_first_id" | "on_second_id" | "on_third_id">) {
  const ids = [state.on_first_id, state.on_second_id, state.on_third_id];
  return BASES.flatMap((base) => {
    const lineup_id = ids[base - 1];
    return lineup_id ? [{ base, lineup_id }] : [];
  });
}

/** Where he plays. A fielder who once mopped up an inning is not thereby a pitcher. */
export function fieldingPositions({ ratings }: Rated): Position[] {
  return FIELD.filter((position) => position !== "P" && ratings.fielding[position]);
}

export function isPitcher(player: Rated): boolean {
  return player.ratings.pitching !== null && fieldingPositions(player).length === 0;
}

export function jobOf(player: Rated): string {
  const role = isPitcher(player) && player.ratings.pitching?.role;
  return role ? t(`pitcher.${role}`) : fieldingPositions(player).map(positionName).join(" ");
}

export function describePlayer(player: Rated): string {
  return [player.name, jobOf(player)].filter(Boolean).join(" · ");
}

/** A sentence for the positions that nobody holds, and one for those that several do. */
export function positionFaults(held: Position[], needed: Position[]): string[] {
  const holders = (position: Position) => held.filter((one) => one === position).length;
  const faults = [
    ["empty", needed.filter((position) => holders(position) === 0)],
    ["shared", POSITIONS.filter((position) => holders(position) > 1)],
  ] as const;
  return faults
    .filter(([, positions]) => positions.length > 0)
    .map(([fault, positions]) =>
      t(`fault.${fault}`, { positions: positions.map(positionName).join(", ") }),
    );
}
