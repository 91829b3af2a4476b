// From what a player chooses to the game that the server is asked for.

import type {
  BaseballGameCreated,
  BaseballGameRequest,
  BotLevel,
  BySide,
  Ruleset,
  Side,
  TeamSummary,
} from "../../../../wire";
import { post } from "../../../lib/http";
import { signIn } from "../../../lib/player";
import { pickAny, randomId } from "../../../lib/random";
import { navigate } from "../../../lib/router";
import { asRequested, type Terms, USUAL_TERMS } from "../../../room/Terms";
import { otherSide } from "../game";
import { ballgamePath, passFor } from "../protocol";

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
  level: BotLevel;
  innings: number;
  terms: Terms;
  /** Any that are left out are the server's usual ones. */
  rules: Pick<
    BaseballGameRequest,
    "designated_hitter" | "extra_inning_runner" | "decision_seconds" | "forfeit_minutes"
  >;
}

/** Two different teams of the latest season. */
export function randomTeams(teams: TeamSummary[]): BySide<TeamChoice> {
  const latest = Math.max(...teams.map((team) => team.season ?? 0));
  const league = teams.filter((team) => team.season === latest);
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
    level: "normal",
    innings: 9,
    terms: USUAL_TERMS,
    rules: {},
  };
}

function request({
  league,
  opponent,
  mode,
  side,
  teams,
  level,
  innings,
  terms,
  rules,
}: Plan): BaseballGameRequest {
  const isBot = (one: Side) => opponent === "nobody" || (opponent === "bot" && one !== side);
  const isAuto = (one: Side) => mode === (one === side ? "mine_auto" : "theirs_auto");
  const { away, home } = teams;
  return {
    league_id: league,
    ...(typeof away === "string" ? { away_name: away } : { away_team_id: away.team_id }),
    ...(typeof home === "string" ? { home_name: home } : { home_team_id: home.team_id }),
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

export async function startBallgame(pseudo: string, plan: Plan, startAtOnce = false) {
  const player = await signIn(pseudo);
  const { game_id, code, invites } = await post<BaseballGameRequest, BaseballGameCreated>(
    "/baseball/games",
    request(plan),
  );
  const invite = invites[plan.side];
  if (invite) {
    passFor(game_id).set({
      claim: { invite, id: randomId(), playerToken: player.token },
      friendsInvite: invites[otherSide(plan.side)] ?? undefined,
      code,
      startAtOnce,
    });
  }
  navigate(ballgamePath(game_id));
}
