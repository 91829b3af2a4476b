// Where a league is on the server, and the invites that only its commissioner's browser holds.

import type {
  LeagueAct,
  LeagueActed,
  LeagueCreated,
  LeagueJoinRequest,
  LeagueRequest,
} from "../../../../wire";
import { post } from "../../../lib/http";
import { rename } from "../../../lib/player";
import { stored } from "../../../lib/storage";
import { language } from "../../../text";

export const LEAGUES = "/baseball/leagues";

/** By team. The server keeps only their hashes, and so cannot show one again. */
export function invitesOf(id: string) {
  return stored<Record<number, string>>(`league-invites:${id}`);
}

export function sendAct(id: string, act: LeagueAct): Promise<LeagueActed> {
  return post(`${LEAGUES}/${id}/acts`, act);
}

export function takeTeam(id: string, invite: string): Promise<LeagueActed> {
  return post<LeagueJoinRequest, LeagueActed>(`${LEAGUES}/${id}/join`, { invite });
}

/** Its maker takes `ownTeam`, if any. Gives the league's id. */
export async function createLeague(pseudo: string, request: LeagueRequest, ownTeam: number | null) {
  await rename(pseudo);
  const { id, teams } = await post<LeagueRequest, LeagueCreated>(LEAGUES, {
    language: language(),
    ...request,
  });
  invitesOf(id).set(Object.fromEntries(teams.map(({ team, invite }) => [team, invite])));
  const own = teams.find(({ team }) => team === ownTeam);
  if (own) await takeTeam(id, own.invite);
  return id;
}
