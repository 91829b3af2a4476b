// From what a player chooses to the game that the server is asked for.

import type {
  Assistance,
  BallplayerId,
  BaseballGameRequest,
  BotLevel,
  BySide,
  Ruleset,
  Side,
  TeamSummary,
} from "../../../../wire";
import { pickAny } from "../../../lib/random";
import { asRequested, type Terms, USUAL_TERMS } from "../../../room/Terms";
import { usualSpeed } from "../usualSpeed";

export type Opponent = "bot" | "friend" | "nobody";

/** Whose at-bats the server reads the cards for. */
export type Mode = "auto" | "manual" | "mine_auto" | "theirs_auto";

/** A stored team, or the name of one whose players will be typed. */
export type TeamChoice = TeamSummary | string;

export interface Plan {
  league: Ruleset;
  /** With `nobody`, two bots play and this player watches. */
  opponent: Opponent;
  mode: Mode;
  side: Side;
  teams: BySide<TeamChoice>;
  /** Left out, a team's usual one. */
  starters: Partial<BySide<BallplayerId>>;
  /** Left out, it suits the opponent. */
  assistance?: Assistance;
  level: BotLevel;
  innings: number;
  terms: Terms;
  /** Any that are left out are the server's usual ones. */
  rules: Pick<
    BaseballGameRequest,
    "designated_hitter" | "extra_inning_runner" | "decision_seconds" | "forfeit_minutes"
  >;
}

export function randomTeams(league: TeamSummary[]): BySide<TeamChoice> {
  const home = pickAny(league);
  return { home: home ?? "", away: pickAny(league.filter((team) => team !== home)) ?? "" };
}

export function usualPlan(teams: TeamSummary[], opponent: Opponent): Plan {
  return {
    league: "pd",
    opponent,
    mode: "auto",
    side: "away",
    teams: randomTeams(teams),
    starters: {},
    level: "normal",
    innings: 9,
    terms: USUAL_TERMS,
    rules: {},
  };
}

export function assistanceOf({ assistance, opponent }: Plan): Assistance {
  return assistance ?? (opponent === "friend" ? "odds" : "full");
}

export function toRequest(plan: Plan): BaseballGameRequest {
  const { league, opponent, mode, side, teams, starters, level, innings, terms, rules } = plan;
  const isBot = (one: Side) => opponent === "nobody" || (opponent === "bot" && one !== side);
  const isAuto = (one: Side) => mode === (one === side ? "mine_auto" : "theirs_auto");
  const { away, home } = teams;
  return {
    league_id: league,
    ...(typeof away === "string" ? { away_name: away } : { away_team_id: away.team_id }),
    ...(typeof home === "string" ? { home_name: home } : { home_team_id: home.team_id }),
    away_starter_id: starters.away,
    home_starter_id: starters.home,
    assistance: assistanceOf(plan),
    speed: opponent === "friend" ? undefined : usualSpeed.get(),
    with_host: opponent === "nobody",
    auto_mode: mode === "auto",
    away_auto: isAuto("away"),
    home_auto: isAuto("home"),
    away_team_is_ai: isBot("away"),
    home_team_is_ai: isBot("home"),
    wait_for_managers: true,
    bot_level: level,
    innings,
    ...asRequested(terms),
    ...rules,
  };
}
