import type { BaseballEvent } from "../../../wire";
import { me } from "../../lib/me";
import { navigate } from "../../lib/router";
import { stored } from "../../lib/storage";
import { announceMove } from "../../room/Banners";
import type { Protocol } from "../../room/connection";
import { type Ballgame, reduce } from "./game";
import { openSocketIo } from "./socketIo";

/** What this browser holds for one game. A spectator holds nothing. */
interface Pass {
  /** Kept from before it is sent: only a repeat with the same `id` gets a lost token again. */
  claim?: { invite: string; id: string; playerToken?: string };
  seatToken?: string;
  /** The other side's invite, for whoever made the game to pass on. */
  friendsInvite?: string;
  code?: string;
  /** Skips the look at the lineups. */
  startAtOnce?: boolean;
}

export function passFor(gameId: string) {
  return stored<Pass>(`baseball:${gameId}`);
}

export function ballgamePath(gameId: string): string {
  return `/play/baseball/${gameId}`;
}

/** The last game's seat token is good in its rematch too. */
export function goToRematch(lastGameId: string, gameId: string, newToken?: string): void {
  const { seatToken, startAtOnce } = passFor(lastGameId).get() ?? {};
  passFor(gameId).set({ seatToken: newToken ?? seatToken, startAtOnce });
  navigate(ballgamePath(gameId));
}

export function baseballProtocol(
  gameId: string,
  watching: boolean,
): Protocol<BaseballEvent, Ballgame> {
  const pass = passFor(gameId);
  return {
    snapshot: "game_state",
    reduce,
    dial({ hear, dropped }) {
      const { claim, seatToken } = (watching ? null : pass.get()) ?? {};
      // With no pass, a player's own token finds a seat that they took on another device.
      const ownToken = watching || claim || seatToken ? undefined : me.get()?.token;
      const socket = openSocketIo(claim?.playerToken ?? ownToken, dropped);
      const send = (message: { event: string }) =>
        socket.emit(message.event, { ...message, game_id: gameId });
      const join = {
        event: "join_game",
        ...(claim ? { invite: claim.invite, id: claim.id } : { seat_token: seatToken }),
      };
      socket.on("connect", () => send(join));
      socket.onAny((_, message: Parameters<typeof hear>[0]) => {
        if (message.event === "room_moved") {
          announceMove("rematch");
          if (watching) return navigate(`${ballgamePath(message.room_id)}?watch`);
          return goToRematch(gameId, message.room_id, message.seat_token);
        }
        if (ownToken && message.event === "error" && message.code === "bad_token") {
          me.set(null);
          return dropped();
        }
        if (claim && message.event === "error" && message.code === "bad_token") {
          // A server with a new database does not know this player, but will honour the invite.
          if (claim.playerToken) {
            pass.set({ ...pass.get(), claim: { ...claim, playerToken: undefined } });
            return dropped();
          }
          pass.set(null);
        }
        if (claim && message.event === "game_state" && message.side) {
          pass.set({ ...pass.get(), claim: undefined, seatToken: message.seat_token });
          if (!claim.playerToken) me.set(null);
        }
        hear(message);
      });
      return { send, close: () => socket.disconnect() };
    },
  };
}
