// The league that a page is about, for every part of that page.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LeagueAct, LeagueActed, LeagueView } from "../../../../wire";
import { useRequest } from "../../../lib/http";
import { leaguePath } from "../passes";
import { LEAGUES, sendAct } from "./api";
import { type Changes, useLiveRead } from "./live";

export const Shown = createContext<{ league: LeagueView; changes: Changes } | null>(null);

export function useLeague() {
  const shown = useContext(Shown);
  if (!shown) throw new Error("This belongs inside a league's page.");
  const { league } = shown;
  return {
    ...shown,
    /** A closed league can only be read. */
    ownTeam: league.is_closed ? null : league.you.team,
    isCommissioner: league.you.is_commissioner && !league.is_closed,
    isInSeason: league.status === "regular_season" || league.status === "playoffs",
    hasBots: league.terms.ruleset === "pd",
    nameOf: (team: number) => league.teams[team]?.name ?? "",
    pageAt: (page: string) => leaguePath(league.id, page),
    routeAt: (route: string) => `${LEAGUES}/${league.id}${route}`,
  };
}

/** One of the league's routes, kept up to date. Null asks for nothing. */
export function useLive<Answer>(route: string | null) {
  const { routeAt, changes } = useLeague();
  return useLiveRead<Answer>(route && routeAt(route), changes);
}

/** Does an act, and keeps its refusal for the form to show. */
export function useAct() {
  const { league, changes } = useLeague();
  const { run, ...request } = useRequest();
  const change = (action: () => Promise<unknown>) =>
    run(async () => {
      await action();
      changes.announce({ isOwn: true });
    });
  const act = (what: LeagueAct, after?: (acted: LeagueActed) => unknown) =>
    change(async () => {
      const acted = await sendAct(league.id, what);
      await after?.(acted);
    });
  return { ...request, act, change };
}
