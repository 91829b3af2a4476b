// How a roll is read on a card.

import type {
  AtBatRoll,
  Ballplayer,
  BaseballPlay,
  CardGrid,
  Handedness,
  Outcome,
  Position,
} from "../../../wire";
import { useFetched } from "../../lib/http";
import { member, type Seat } from "./game";
import { positionName } from "./terms";
import { t } from "./text";

export type Role = "batter" | "pitcher";
export type Duel = Record<`${Role}_id`, number | null>;

export interface Reading {
  outcome: Outcome;
  location?: Position | null;
  /** The faces of the d20 that give it, where its row is split. */
  faces?: { from: number; to: number };
}

/** A cell reads like `walk` or `homerun 1-8, flyout_b LF 9-20`. */
export function readCell(cell: string): Reading[] {
  return cell.split(", ").map((part) => {
    const [, outcome, location, from, to] = part.match(/^(\S+)(?: (\w+))?(?: (\d+)-(\d+))?$/) ?? [];
    return {
      outcome: outcome as Outcome,
      location: location as Position | undefined,
      faces: from ? { from: Number(from), to: Number(to) } : undefined,
    };
  });
}

export function isRolled({ faces }: Reading, { chaos_d20 }: AtBatRoll): boolean {
  return !faces || (faces.from <= chaos_d20 && chaos_d20 <= faces.to);
}

export function roleRolled(roll: AtBatRoll): Role {
  return roll.d6_one > 3 ? "pitcher" : "batter";
}

export function readingRolled(grid: CardGrid, roll: AtBatRoll): Reading | undefined {
  const cell = grid[(roll.d6_one - 1) % 3]?.[roll.d6_two_total - 2];
  return cell ? readCell(cell).find((reading) => isRolled(reading, roll)) : undefined;
}

export function readingLabel({ outcome, location }: Reading): string {
  return `${t(`outcome.${outcome}`)} ${location ? positionName(location) : ""}`.trim();
}

export function facesLabel({ faces }: Reading): string {
  if (!faces) return "";
  return faces.from === faces.to ? `${faces.from}` : `${faces.from}–${faces.to}`;
}

export function rollOf({ d6_one, d6_two_total, chaos_d20 }: BaseballPlay): AtBatRoll | null {
  return d6_one && d6_two_total && chaos_d20 ? { d6_one, d6_two_total, chaos_d20 } : null;
}

/** A game's cards never change, so each is fetched once. */
const seen = new Map<string, Ballplayer>();

function useCards(gameId: string, lineupId: number | null): Ballplayer | undefined {
  const path = `/baseball/games/${gameId}/ballplayers/${lineupId}`;
  const { data } = useFetched<Ballplayer>(lineupId === null || seen.has(path) ? null : path);
  if (data) seen.set(path, data);
  return seen.get(path);
}

/** The half of one player's card that counts against the other, if the server has it. */
export function useGrid({ game, gameId }: Seat, duel: Duel, role: Role) {
  const player = member(game, duel[`${role}_id`]);
  const throws = member(game, duel.pitcher_id)?.throws ?? "R";
  const bats = member(game, duel.batter_id)?.bats ?? "R";
  const hitsFrom: Handedness = bats !== "B" ? bats : throws === "R" ? "L" : "R";
  const against = role === "batter" ? throws : hitsFrom;
  const data = useCards(gameId, player?.has_card ? player.lineup_id : null);
  const card = role === "batter" ? data?.batting_card : data?.pitching_card;
  return { player, against, grid: against === "L" ? card?.vs_left : card?.vs_right };
}
