// The kinds of play that the form offers, and where each leaves everyone unless it is told otherwise.

import type { Base, Fate, Outcome, PlayReport, Position } from "../../../../wire";

/** The occupied bases, from first to third, and the outs. */
export interface Before {
  bases: Base[];
  outs: number;
}

type Running = (from: Base, before: Before) => Fate;

interface Usual {
  outcome: Outcome;
  /** Left out, his turn goes on. */
  batter?: Fate;
  runner: Running;
  /** Left out, it can always happen. */
  when?: (before: Before) => boolean;
  error_by?: Position;
}

function plus(from: Base, count: number): Base {
  return Math.min(4, from + count) as Base;
}

function isForced(from: Base, { bases }: Before): boolean {
  return bases[from - 1] === from;
}

const holds: Running = (from) => from;
const takes =
  (count: number): Running =>
  (from) =>
    plus(from, count);
const ifForced: Running = (from, before) => plus(from, Number(isForced(from, before)));

/** The hindmost man with an open base ahead of him. */
function stealer({ bases }: Before): Base | undefined {
  return bases.find((base) => !bases.includes(plus(base, 1)));
}

const steals: Running = (from, before) => plus(from, Number(from === stealer(before)));
const isCaught: Running = (from, before) => (from === stealer(before) ? "out" : from);

/** A man on third waits while the bunt moves one from first to second. */
const onABunt: Running = (from, { bases }) =>
  from === 3 && bases.includes(1) && !bases.includes(2) ? from : plus(from, 1);

const onAChoice: Running = (from, before) => {
  const lead = before.bases.findLast((base) => isForced(base, before)) ?? before.bases.at(-1);
  return from === lead ? "out" : ifForced(from, before);
};

const someoneOn = ({ bases }: Before) => bases.length > 0;
const underTwoOutWith = (base: Base) => (before: Before) =>
  before.outs < 2 && before.bases.includes(base);

const USUAL = {
  stolen_base: { outcome: "stolen_base", runner: steals, when: someoneOn },
  caught_stealing: { outcome: "caught_stealing", runner: isCaught, when: someoneOn },
  pickoff: { outcome: "pickoff", runner: isCaught, when: someoneOn },
  wild_pitch: { outcome: "wild_pitch", runner: takes(1), when: someoneOn },
  passed_ball: { outcome: "passed_ball", runner: takes(1), when: someoneOn },
  balk: { outcome: "balk", runner: takes(1), when: someoneOn },
  sacrifice_bunt: {
    outcome: "sacrifice_bunt",
    batter: "out",
    runner: onABunt,
    when: (before) => someoneOn(before) && before.outs < 2,
  },
  bunt_single: { outcome: "bunt_single", batter: 1, runner: onABunt },
  error: { outcome: "error", batter: 1, runner: takes(1) },
  single: { outcome: "single_1", batter: 1, runner: takes(1) },
  double: { outcome: "double_2", batter: 2, runner: takes(2) },
  triple: { outcome: "triple", batter: 3, runner: takes(3) },
  homerun: { outcome: "homerun", batter: 4, runner: takes(4) },
  walk: { outcome: "walk", batter: 1, runner: ifForced },
  hit_by_pitch: { outcome: "hit_by_pitch", batter: 1, runner: ifForced },
  strikeout: { outcome: "strikeout", batter: "out", runner: holds },
  groundout: {
    outcome: "groundball_c",
    batter: "out",
    runner: (from, before) => (before.outs < 2 ? ifForced(from, before) : from),
  },
  fielders_choice: { outcome: "fielders_choice", batter: 1, runner: onAChoice, when: someoneOn },
  double_play: {
    outcome: "groundball_a",
    batter: "out",
    runner: (from, { outs }) => (from === 1 ? "out" : plus(from, Number(outs === 0))),
    when: underTwoOutWith(1),
  },
  flyout: { outcome: "flyout_c", batter: "out", runner: holds },
  sacrifice_fly: {
    outcome: "flyout_b",
    batter: "out",
    runner: (from) => (from === 3 ? 4 : from),
    when: underTwoOutWith(3),
  },
  lineout: { outcome: "lineout", batter: "out", runner: holds },
  popout: { outcome: "popout", batter: "out", runner: holds },
  interference: { outcome: "rare_play", batter: 1, runner: ifForced, error_by: "C" },
  other: { outcome: "rare_play", runner: steals, when: someoneOn },
} satisfies Record<string, Usual>;

export type Kind = keyof typeof USUAL;

export function kindsFor(before: Before): Kind[] {
  return (Object.keys(USUAL) as Kind[]).filter((kind) => {
    const { when }: Usual = USUAL[kind];
    return when?.(before) ?? true;
  });
}

export function usualReport(kind: Kind, before: Before): PlayReport {
  const { outcome, batter, runner, error_by }: Usual = USUAL[kind];
  const runners = before.bases.map((from) => ({ from, to: runner(from, before) }));
  return { outcome, batter_to: batter, runners, error_by };
}

/** What to call a report, which may have been changed since, or made by another client. */
export function kindOf({ outcome, batter_to, runners, error_by }: PlayReport): Kind | undefined {
  const isDoublePlay = (batter_to ?? "out") === "out" && runners.some(({ to }) => to === "out");
  if (outcome.startsWith("groundball")) return isDoublePlay ? "double_play" : "groundout";
  if (outcome.startsWith("flyout")) {
    return runners.some(({ to }) => to === 4) && !error_by ? "sacrifice_fly" : "flyout";
  }
  if (outcome === "rare_play") {
    if (!batter_to) return "other";
    return batter_to === 1 && error_by === "C" ? "interference" : undefined;
  }
  return (Object.keys(USUAL) as Kind[]).find((kind) => USUAL[kind].outcome === outcome);
}
