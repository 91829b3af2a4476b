// What a box score shows, on the page and as text alike.

import type { PitcherLine, TeamBox } from "../../../../wire";
import { t } from "../text";

export const BATTING = ["ab", "r", "h", "rbi", "bb", "so"] as const;
export const PITCHING = ["h", "r", "er", "bb", "so", "hr"] as const;
const NOTED = ["double", "triple", "hr", "sb", "cs", "sh", "sf", "hbp", "gidp"] as const;

export type Stat =
  (typeof BATTING | typeof PITCHING | typeof NOTED)[number] | "ip" | "e" | "dp" | "lob";

/** His innings, and then `PITCHING`. */
export function pitchingFigures(line: PitcherLine): (string | number)[] {
  return [`${Math.floor(line.outs / 3)}.${line.outs % 3}`, ...PITCHING.map((stat) => line[stat])];
}

export function creditsOf({ decision, holds, blown_saves }: PitcherLine): string[] {
  return [
    ...(blown_saves > 0 ? [t("box.blown_save")] : []),
    ...(holds > 0 ? [t("box.hold")] : []),
    ...(decision ? [t(`box.${decision}`)] : []),
  ];
}

/** What a newspaper prints under the batting lines. */
export function notesOf(team: TeamBox): (readonly [Stat, string | number])[] {
  const who = <Line extends { name: string }>(lines: Line[], count: (line: Line) => number) =>
    lines
      .filter((line) => count(line) > 0)
      .map((line) => (count(line) > 1 ? `${line.name} ${count(line)}` : line.name))
      .join(", ");
  const notes: (readonly [Stat, string | number])[] = [
    ...NOTED.map((stat) => [stat, who(team.batting, (line) => line[stat])] as const),
    ["e", who(team.fielding, (line) => line.e)],
    ["dp", team.double_plays],
    ["lob", team.left_on_base],
  ];
  return notes.filter(([, text]) => text);
}
