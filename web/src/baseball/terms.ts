import type { Position, RosterMember, Situation } from "../../wire";
import { t } from "../text";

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

/** Where he plays. A fielder who once mopped up an inning is not thereby a pitcher. */
function fieldingPositions({ ratings }: RosterMember): string[] {
  return Object.keys(ratings.fielding).filter((position) => position !== "P");
}

export function isPitcher(member: RosterMember): boolean {
  return member.ratings.pitching !== null && fieldingPositions(member).length === 0;
}

export function describeMember(member: RosterMember): string {
  const role = isPitcher(member) && member.ratings.pitching?.role;
  const job = role ? t(`pitcher.${role}`) : fieldingPositions(member).join(" ");
  return job ? `${member.name} · ${job}` : member.name;
}
