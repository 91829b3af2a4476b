// A league's terms, as its forms hold them.

import type { LeagueTerms, TermsRequest } from "../../../../../wire";

export type Terms = Omit<LeagueTerms, "language">;

/** The server's own defaults. */
export const USUAL_TERMS: Terms = {
  name: "",
  ruleset: "pd",
  auto_mode: true,
  designated_hitter: true,
  assistance: "odds",
  weeks: 18,
  games_per_series: 4,
  playoffs: [7],
  draft: null,
  week_seconds: null,
  rules: {
    innings: 9,
    extra_inning_runner: false,
    active_players: 26,
    reserves: 14,
    starter_rest: 3,
    relief_games_in_a_row: 2,
    usage: true,
    usage_percent: 110,
    usage_warning_percent: 90,
    injuries: false,
    longest_injury: 24,
    trade_deadline_percent: 75,
  },
};

/** In a request, a null deadline is one left as it was. */
export function toRequest({ ruleset: _, week_seconds, ...terms }: Terms): TermsRequest {
  return { ...terms, week_seconds: week_seconds ?? 0 };
}
