// What a team is called: alone, and beside another that may have the same name.

import type { BySide, Side, TeamSummary } from "../../../wire";
import { type Ballgame, otherSide } from "./game";
import { t } from "./text";

type Named = Pick<TeamSummary, "season" | "name">;

export function teamName({ season, name }: Named): string {
  // A league has put the year before the names of its namesakes already.
  return season && !name.startsWith(`${season} `) ? `${season} ${name}` : name;
}

export function recordOf({ wins, losses }: TeamSummary): string {
  return wins === null ? "" : `${wins}–${losses}`;
}

/** With the year where the other team has the same name, or the side if it has that year too. */
export function sideName(teams: BySide<Named>, side: Side): string {
  const [team, other] = [teams[side], teams[otherSide(side)]];
  if (team.name !== other.name) return team.name;
  return team.season === other.season ? `${team.name} (${t(`side.${side}`)})` : teamName(team);
}

/** For a narrow line score, where Brooklyn's Dodgers must be told from Los Angeles's too. */
export function shortName(teams: BySide<Named>, side: Side): string {
  const [team, other] = [teams[side], teams[otherSide(side)]];
  const name = nickname(team.name);
  if (name !== nickname(other.name)) return name;
  return team.season === other.season ? t(`side.${side}`) : teamName({ ...team, name });
}

function nickname(team: string): string {
  return team.replace(/ of Anaheim$/, "").match(/\S+( Sox| Jays)?$/)?.[0] ?? team;
}

export function matchupName(teams: BySide<Named>): string {
  return t("pregame.title", { away: sideName(teams, "away"), home: sideName(teams, "home") });
}

/** The manager's name, or else his team's. */
export function managerName({ teams }: Ballgame, side: Side): string {
  return teams[side].manager.pseudo ?? sideName(teams, side);
}
