// Asking the server for a few of its thousands of teams.

import type { TeamDetail, TeamList, TeamSummary } from "../../../../wire";
import { type Fetched, get, useFetched } from "../../../lib/http";

export const SAVED_TEAMS = "/baseball/teams?saved=true";

export function searchPath(words: string): string {
  return `/baseball/teams?q=${encodeURIComponent(words)}`;
}

/** By search, since `?season=` also makes that season's cards, which a look at a list does not need. */
export function seasonPath(season: number): string {
  return `${searchPath(`${season}`)}&saved=false`;
}

export function printedCardsPath({ team_id }: { team_id: number | null }): string {
  return `/play/teams/${team_id}/cards`;
}

export async function latestTeams(seasons: number[]): Promise<TeamSummary[]> {
  const [latest] = seasons;
  return latest ? (await get<TeamList>(seasonPath(latest))).teams : [];
}

/** A real team's season is asked for first, which brings its cards up to date. */
export function useTeamDetail(team: TeamSummary | null): Fetched<TeamDetail> {
  const season = useFetched<TeamList>(
    team?.season ? `/baseball/teams?season=${team.season}` : null,
  );
  const isReady = team && (team.season === null || season.data);
  const detail = useFetched<TeamDetail>(isReady ? `/baseball/teams/${team.team_id}` : null);
  return { data: detail.data, refusal: detail.refusal ?? season.refusal };
}
