import type { BaseballEvent } from "../../../wire";
import { me } from "../../lib/me";
import { navigate } from "../../lib/router";
import { announceMove } from "../../room/Banners";
import type { Protocol, Tagged } from "../../room/connection";
import { expander } from "./compact";
import { type Ballgame, reduce } from "./game";
import { ballgamePath, goToMatch, goToRematch, passFor } from "./passes";
import { openPlainSocket } from "./plainSocket";
import { openSocketIo } from "./socketIo";

export function baseballProtocol(
  gameId: string,
  watching: boolean,
): Protocol<BaseballEvent, Ballgame> {
  const pass = passFor(gameId);
  let isOver = false;
  return {
    snapshot: "game_state",
    reduce(before, message) {
      const game = reduce(before, message);
      isOver = game?.status === "finished";
      return game;
    },
    dial({ hear, dropped }) {
      const { claim, seatToken, isHost, isMatch } = (watching ? null : pass.get()) ?? {};
      // With no pass, a player's own token finds a seat that they took on another device.
      const ownToken = watching || claim || seatToken ? undefined : me.get()?.token;
      const expand = expander<Parameters<typeof hear>[0]>();
      const receive = (compact: Tagged) => {
        const message = expand(compact);
        if (message.event === "room_moved") {
          const isToAnOpponent = isMatch && !isOver;
          announceMove(isToAnOpponent ? "match" : "rematch");
          if (isToAnOpponent) return goToMatch(message.room_id, { replace: true });
          if (watching) return navigate(`${ballgamePath(message.room_id)}?watch`);
          return goToRematch(gameId, message.room_id, message.seat_token);
        }
        if (isHost && message.event === "error" && message.reason === "invite_to_finished_game") {
          // Two bots can finish before their host arrives, who then only watches.
          pass.set(null);
          return dropped();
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
        if (claim && message.event === "game_state" && message.seat_token) {
          pass.set({ ...pass.get(), claim: undefined, seatToken: message.seat_token });
          if (!claim.playerToken) me.set(null);
        }
        hear(message);
      };
      if (isMatch && ownToken) return openPlainSocket(gameId, ownToken, { hear: receive, dropped });

      const socket = openSocketIo(claim?.playerToken ?? ownToken, dropped);
      const send = (message: { event: string }) =>
        socket.emit(message.event, { ...message, game_id: gameId });
      const join = {
        event: "join_game",
        ...(claim ? { invite: claim.invite, id: claim.id } : { seat_token: seatToken }),
      };
      socket.on("connect", () => send(join));
      socket.onAny((_, message) => receive(message));
      return { send, close: () => socket.disconnect() };
    },
  };
}
