import type { NewPlayer, PartyCommand, PartyEvent, PartyState } from "../../wire";
import type { Protocol } from "../room/connection";

/** What the host's screens are given. */
export interface Hosting {
  party: PartyState;
  busy: boolean;
  send(command: PartyCommand): void;
}

export function partyPath(roomId: string): string {
  return `/play/party/${roomId}`;
}

export function partyProtocol(
  roomId: string,
  { token }: NewPlayer,
): Protocol<PartyEvent, PartyState> {
  return {
    snapshot: "party_state",
    reduce: (party, message) => (message.event === "party_state" ? message : party),
    dial({ hear, dropped }) {
      const socket = new WebSocket(`${location.origin.replace("http", "ws")}/rooms/${roomId}/ws`);
      const send = (message: object) => {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      };
      socket.onopen = () => send({ event: "join", token });
      socket.onclose = ({ code }) => dropped(code);
      socket.onmessage = ({ data }) => hear(JSON.parse(data));
      return { send, close: () => socket.close() };
    },
  };
}
