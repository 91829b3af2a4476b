// What this browser holds for each ballgame, and how it goes on from one to the next.

import { navigate } from "../../lib/router";
import { stored } from "../../lib/storage";

/** A spectator holds nothing. */
interface Pass {
  /** Kept from before it is sent: only a repeat with the same `id` gets a lost token again. */
  claim?: { invite: string; id: string; playerToken?: string };
  seatToken?: string;
  /** The other side's invite, for whoever made the game to pass on. */
  friendsInvite?: string;
  code?: string;
  /** Skips the look at the lineups. */
  startAtOnce?: boolean;
  /** The claim is to set the pace of two bots. */
  isHost?: boolean;
  /** The server found the opponent, and the player's own token is what takes the seat. */
  isMatch?: boolean;
}

export function passFor(gameId: string) {
  return stored<Pass>(`baseball:${gameId}`);
}

export function ballgamePath(gameId: string): string {
  return `/play/baseball/${gameId}`;
}

export function leaguePath(leagueId: string, page = ""): string {
  return `/play/leagues/${leagueId}${page}`;
}

/** The last game's seat token is good in its rematch too. */
export function goToRematch(lastGameId: string, gameId: string, newToken?: string): void {
  const { seatToken, startAtOnce, isMatch } = passFor(lastGameId).get() ?? {};
  passFor(gameId).set({ seatToken: newToken ?? seatToken, startAtOnce, isMatch });
  navigate(ballgamePath(gameId));
}

export function goToMatch(gameId: string, { replace = false } = {}): void {
  passFor(gameId).set({ isMatch: true, startAtOnce: true });
  navigate(ballgamePath(gameId), { replace });
}
