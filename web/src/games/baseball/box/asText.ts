// The box score in columns of plain text, for a league's newsletter or forum.

import type { BoxScore, TeamBox } from "../../../../wire";
import { SIDES } from "../game";
import { teamName } from "../teamNames";
import { positionName } from "../terms";
import { t } from "../text";
import { BATTING, creditsOf, notesOf, PITCHING, pitchingFigures, type Stat } from "./figures";

type Cells = (string | number)[];

export function asText(box: BoxScore): string {
  const { away, home } = box.teams;
  const parts = [
    t("pregame.title", { away: teamName(away), home: teamName(home) }),
    lineScore(box),
    ...SIDES.flatMap((side) => teamParts(box.teams[side])),
    box.corrections > 0 && t("box.corrections"),
    box.reason && box.reason !== "completed" && t(`ending.${box.reason}`),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function lineScore({ teams }: BoxScore): string {
  const innings = teams.away.innings.map((_, index) => index);
  const totals = ["runs", "hits", "errors"] as const;
  return columns([
    ["", ...innings.map((index) => index + 1), "", ...headings(["r", "h", "e"])],
    ...SIDES.map((side) => [
      teamName(teams[side]),
      ...innings.map((index) => teams[side].innings[index] ?? "x"),
      "",
      ...totals.map((total) => teams[side][total]),
    ]),
  ]);
}

function teamParts(team: TeamBox): string[] {
  const batting = columns([
    [teamName(team), ...headings(BATTING)],
    ...team.batting.map((line) => [
      `${line.started ? "" : "  "}${line.name} ${line.positions.map(positionName).join("-")}`,
      ...BATTING.map((stat) => line[stat]),
    ]),
    [t("box.totals"), ...BATTING.map((stat) => team.batting_totals[stat])],
  ]);
  const notes = notesOf(team).map(([stat, text]) =>
    t("box.note", { stat: t(`stat.${stat}`), text }),
  );
  const pitching = columns([
    [t("box.pitching"), ...headings(["ip", ...PITCHING])],
    ...team.pitching.map((line) => {
      const credits = creditsOf(line).join(", ");
      return [credits ? `${line.name} (${credits})` : line.name, ...pitchingFigures(line)];
    }),
  ]);
  return [batting, notes.join("\n"), pitching];
}

function headings(stats: readonly Stat[]): string[] {
  return stats.map((stat) => t(`stat.${stat}`));
}

/** Names to the left, and figures to the right. */
function columns(rows: Cells[]): string {
  const width = (column: number) => Math.max(...rows.map((row) => `${row[column]}`.length));
  const pad = (cell: string | number, column: number) =>
    column === 0 ? `${cell}`.padEnd(width(0)) : `${cell}`.padStart(width(column) + 2);
  return rows.map((row) => row.map(pad).join("")).join("\n");
}
