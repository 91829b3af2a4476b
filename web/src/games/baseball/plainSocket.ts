// The socket that any game has. Unlike `join_game`, its `join` gives a player a seat with no invite.

import type { BaseballEvent } from "../../../wire";
import type { Line, Listener } from "../../room/connection";

export function openPlainSocket(
  gameId: string,
  token: string,
  { hear, dropped }: Listener<BaseballEvent>,
): Line {
  const server = location.origin.replace("http", "ws");
  const socket = new WebSocket(`${server}/rooms/${gameId}/ws?compact=true`);
  const send = (message: object) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
  socket.onopen = () => send({ event: "join", token });
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = ({ code }) => dropped(code);
  return { send, close: () => socket.close() };
}
