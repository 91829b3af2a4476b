// A season's figures: how each is worked out, ranked and written.

import type {
  BatterTotals,
  FielderTotals,
  PitcherTotals,
  RealLine,
  TeamTotals,
} from "../../../../../wire";
import { formatNumber } from "../../../../text";
import { t } from "../../text/league";

type Counted =
  | "ab"
  | "r"
  | "h"
  | "double"
  | "triple"
  | "hr"
  | "rbi"
  | "bb"
  | "so"
  | "sb"
  | "er"
  | "po"
  | "a"
  | "e"
  | "dp";
export type Stat =
  | Counted
  | "g"
  | "gs"
  | "w"
  | "l"
  | "sv"
  | "ip"
  | "avg"
  | "obp"
  | "slg"
  | "era"
  | "fpct"
  | "real_avg"
  | "real_hr"
  | "real_era";

export interface Figure<Line> {
  stat: Stat;
  of(line: Line): number;
  write?(value: number): string;
  /** It is ranked only among those who have played enough. */
  isRate?: boolean;
  isBestLow?: boolean;
}

function decimals(value: number, digits: number): string {
  return Number.isFinite(value)
    ? formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits })
    : "—";
}

export const average = (value: number) => decimals(value, 3).replace(/^0/, "");
export const runAverage = (value: number) => decimals(value, 2);
export const innings = (outs: number) => `${Math.floor(outs / 3)}.${outs % 3}`;
export const eraOf = ({ er, outs }: { er: number; outs: number }) => (27 * er) / outs;

function counts<Name extends Counted>(...stats: Name[]): Figure<Record<Name, number>>[] {
  return stats.map((stat) => ({ stat, of: (line) => line[stat] }));
}

const GAMES: Figure<{ games: number }> = { stat: "g", of: ({ games }) => games };
const AVERAGE = { write: average, isRate: true };
const RUN_AVERAGE = { write: runAverage, isRate: true, isBestLow: true };
const INNINGS: Figure<{ outs: number }> = { stat: "ip", of: ({ outs }) => outs, write: innings };
const ERA: Figure<{ er: number; outs: number }> = { stat: "era", of: eraOf, ...RUN_AVERAGE };

type TeamLine<Part extends keyof TeamTotals> = TeamTotals[Part] & { games: number };

export const TEAM_BATTING: Figure<TeamLine<"batting">>[] = [
  GAMES,
  ...counts("ab", "r", "h", "double", "triple", "hr", "rbi", "bb", "so", "sb"),
  { stat: "avg", of: ({ h, ab }) => h / ab, ...AVERAGE },
  {
    stat: "obp",
    of: ({ h, bb, hbp, ab, sf }) => (h + bb + hbp) / (ab + bb + hbp + sf),
    ...AVERAGE,
  },
  {
    stat: "slg",
    of: ({ h, double, triple, hr, ab }) => (h + double + 2 * triple + 3 * hr) / ab,
    ...AVERAGE,
  },
];

export const BATTING: Figure<BatterTotals>[] = [
  ...TEAM_BATTING,
  { stat: "real_avg", of: ({ real }) => (real ? real.h / real.ab : NaN), ...AVERAGE },
  { stat: "real_hr", of: ({ real }) => real?.hr ?? NaN },
];

export const PITCHING: Figure<PitcherTotals>[] = [
  GAMES,
  { stat: "gs", of: ({ starts }) => starts },
  { stat: "w", of: ({ wins }) => wins },
  { stat: "l", of: ({ losses }) => losses },
  { stat: "sv", of: ({ saves }) => saves },
  INNINGS,
  ...counts("h", "er", "hr", "bb", "so"),
  ERA,
  { stat: "real_era", of: ({ real }) => (real ? eraOf(real) : NaN), ...RUN_AVERAGE },
];

export const FIELDING: Figure<FielderTotals>[] = [GAMES, ...counts("po", "a", "e", "dp")];

export const TEAM_PITCHING: Figure<TeamLine<"pitching">>[] = [
  GAMES,
  INNINGS,
  ...counts("h", "r", "er", "hr", "bb", "so"),
  ERA,
];

export const TEAM_FIELDING: Figure<TeamLine<"fielding">>[] = [
  GAMES,
  ...counts("po", "a", "e", "dp"),
  { stat: "fpct", of: ({ po, a, e }) => (po + a) / (po + a + e), ...AVERAGE },
];

export function titleOf(stat: Stat) {
  return [t(`stat.${stat}`), t(`stat.${stat}.long`)] as const;
}

export function written<Line>({ of, write }: Figure<Line>, line: Line): string {
  const value = of(line);
  return write?.(value) ?? (Number.isFinite(value) ? `${value}` : "—");
}

/** A phone shows only the first few columns, and the one that ranks the rows has to be among them. */
export function startingWith<Line>(first: Figure<Line>, figures: Figure<Line>[]): Figure<Line>[] {
  return [first, ...figures.filter((figure) => figure !== first)];
}

/** The best first. For a rate, those who have not played enough come after all who have. */
export function ranked<Line>(
  lines: Line[],
  figure: Figure<Line>,
  qualifies: (line: Line) => boolean,
): Line[] {
  const tier = (line: Line) =>
    !Number.isFinite(figure.of(line)) ? 2 : figure.isRate && !qualifies(line) ? 1 : 0;
  const sign = figure.isBestLow ? 1 : -1;
  return lines.toSorted((a, b) => tier(a) - tier(b) || sign * (figure.of(a) - figure.of(b)) || 0);
}

/** What he really did, in a few figures. */
export function realSummary(real: RealLine | null, isPitcher: boolean): string {
  if (!real) return "";
  const figures: [string | number, Stat][] = isPitcher
    ? [
        [runAverage(eraOf(real)), "era"],
        [real.wins, "w"],
        [real.saves, "sv"],
        [innings(real.outs), "ip"],
      ]
    : [
        [average(real.h / real.ab), "avg"],
        [real.hr, "hr"],
        [real.sb, "sb"],
        [real.ab, "ab"],
      ];
  return figures.map(([value, stat]) => `${value}\u00a0${t(`stat.${stat}`)}`).join(" · ");
}
