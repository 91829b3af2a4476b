import type { CardEvent, CardVariant, NewPlayer } from "../../../wire";
import { navigate } from "../../lib/router";
import { stored } from "../../lib/storage";
import { announceMove } from "../../room/Banners";
import type { Protocol } from "../../room/connection";
import { language } from "../../text";
import { type CardGame, reduce } from "./game";

export const CARD_VARIANTS: CardVariant[] = ["super_strategic", "strategic"];

export interface Place {
  variant: CardVariant;
  roomId: string;
}

/** The game that this tab would lose by staying away from it. */
export const gameToHold = stored<Place>("held-game", "sessionStorage");

export function cardRoomPath(variant: CardVariant, roomId: string): string {
  return `/play/${variant}/${roomId}`;
}

/** Who this browser is in one room, whatever name it takes afterwards. */
export function seatIn(roomId: string) {
  return stored<NewPlayer>(`cards:${roomId}`);
}

/** Goes on to a rematch, or to the room that a random match has found. */
export function moveTo(variant: CardVariant, roomId: string, player: NewPlayer | null): void {
  seatIn(roomId).set(player);
  const path = cardRoomPath(variant, roomId);
  navigate(player ? path : `${path}?watch`, { replace: true });
}

export function cardProtocol(
  variant: CardVariant,
  roomId: string,
  player: NewPlayer | null,
): Protocol<CardEvent, CardGame> {
  // The token alone says who joins, so the name's place in the path needs no real name.
  const route = player ? `ws/${roomId}/player/${player.token}` : `watch/${roomId}`;
  const url = `${location.origin.replace("http", "ws")}/${variant}/${route}?lang=${language()}`;
  let isOver = false;
  return {
    snapshot: "game_context",
    reduce(before, message) {
      const game = reduce(before, message);
      isOver = game?.phase === "finished";
      return game;
    },
    dial({ hear, dropped }) {
      const socket = new WebSocket(url);
      socket.onclose = ({ code }) => dropped(code);
      socket.onmessage = ({ data }) => {
        const message: Parameters<typeof hear>[0] = JSON.parse(data);
        if (message.event === "game_context" && player) seatIn(roomId).set(player);
        if (message.event !== "room_moved") return hear(message);
        announceMove(isOver ? "rematch" : "match");
        moveTo(variant, message.room_id, player);
      };
      return {
        send(message) {
          if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
        },
        close: () => socket.close(),
      };
    },
  };
}
