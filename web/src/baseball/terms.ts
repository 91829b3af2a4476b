import type { Position, Situation } from "../../wire";

export const BASES = [1, 2, 3] as const;

/** The places that a lineup can fill, in the scorer's order. */
export const POSITIONS: Position[] = ["P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH"];

export function runnersOn(state: Situation) {
  const ids = [state.on_first_id, state.on_second_id, state.on_third_id];
  return BASES.flatMap((base) => {
    const lineup_id = ids[base - 1];
    return lineup_id ? [{ base, lineup_id }] : [];
  });
}
