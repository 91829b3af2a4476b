// The ways into a new ballgame.

import type { BaseballGameCreated, BaseballGameRequest, TeamList } from "../../../../wire";
import { get, post } from "../../../lib/http";
import { rename, signIn } from "../../../lib/player";
import { randomId } from "../../../lib/random";
import { navigate } from "../../../lib/router";
import { otherSide } from "../game";
import { ballgamePath, goToMatch, passFor } from "../passes";
import { type Opponent, type Plan, toRequest, usualPlan } from "./plan";
import { latestTeams, SAVED_TEAMS } from "./teams";

export async function startBallgame(
  pseudo: string,
  plan: Plan,
  { startAtOnce = false, replace = false } = {},
) {
  const player = await signIn(pseudo);
  const { game_id, code, invites, host_invite } = await post<
    BaseballGameRequest,
    BaseballGameCreated
  >("/baseball/games", toRequest(plan));
  const invite = invites[plan.side] ?? host_invite;
  if (invite) {
    passFor(game_id).set({
      claim: { invite, id: randomId(), playerToken: player.token },
      friendsInvite: invites[otherSide(plan.side)] ?? undefined,
      isHost: invite === host_invite,
      code,
      startAtOnce,
    });
  }
  navigate(ballgamePath(game_id), { replace });
}

/** With two teams of the latest season. */
export async function startAtOnce(pseudo: string, opponent: Opponent, { replace = false } = {}) {
  const { seasons } = await get<TeamList>(SAVED_TEAMS);
  const plan = usualPlan(await latestTeams(seasons), opponent);
  await startBallgame(pseudo, plan, { startAtOnce: true, replace });
}

export async function findStranger(pseudo: string) {
  // The seat is taken by the player's token alone, so the server must know it.
  await rename(pseudo);
  const { room_id } = await post<object, { room_id: string }>("/matches", {
    game_type: "BASEBALL",
  });
  goToMatch(room_id);
}
