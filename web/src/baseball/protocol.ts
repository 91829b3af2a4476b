import { io } from "socket.io-client";
import type { BaseballEvent } from "../../wire";
import { me } from "../lib/player";
import { stored } from "../lib/storage";
import type { Protocol } from "../room/connection";
import { type Ballgame, reduce } from "./game";

/** What this browser holds for one game. A spectator holds nothing. */
interface Pass {
  /** Kept from before it is sent: only a repeat with the same `id` gets a lost token again. */
  claim?: { invite: string; id: string; playerToken?: string };
  seatToken?: string;
  /** The other side's invite, for whoever made the game to pass on. */
  friendsInvite?: string;
  /** Skips the look at the lineups. */
  startAtOnce?: boolean;
}

export function passFor(gameId: string) {
  return stored<Pass>(`baseball:${gameId}`);
}

export function ballgamePath(gameId: string): string {
  return `/play/baseball/${gameId}`;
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
      const socket = io({
        auth: { token: claim?.playerToken },
        forceNew: true,
        reconnection: false,
      });
      const send = (message: { event: string }) =>
        socket.emit(message.event, { ...message, game_id: gameId });
      const join = {
        event: "join_game",
        ...(claim ? { invite: claim.invite, id: claim.id } : { seat_token: seatToken }),
      };
      socket.on("connect", () => send(join));
      socket.on("connect_error", dropped);
      socket.on("disconnect", dropped);
      socket.onAny((_, message: Parameters<typeof hear>[0]) => {
        if (claim && message.event === "error" && message.code === "bad_token") {
          // A server with a new database does not know this player, but will honour the invite.
          if (claim.playerToken) {
            pass.set({ ...pass.get(), claim: { ...claim, playerToken: undefined } });
            return dropped();
          }
          pass.set(null);
        }
        if (claim && message.event === "game_state" && message.seat_token) {
          pass.set({ ...pass.get(), claim: undefined, seatToken: message.seat_token });
          if (!claim.playerToken) me.set(null);
        }
        hear(message);
      });
      return { send, close: () => socket.disconnect() };
    },
  };
}
