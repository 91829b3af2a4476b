import { useEffect, useState } from "preact/hooks";
import type { Notice, TalkCommand } from "../../wire";
import { Connection, type Protocol, type RoomState, type Tagged } from "./connection";

export interface Room<Command, View> extends RoomState<View> {
  send(command: Command): void;
  sendAside(command: TalkCommand): Promise<void>;
  listeners: Set<(notice: Notice) => void>;
  rejoin(): void;
}

const NAP_MS = 1000;

/** Only its changes mean anything. */
function timeAsleepMs(): number {
  return Date.now() - performance.now();
}

/** Stays in a room for as long as the component is on the page. */
export function useRoom<Event extends Tagged, Command extends Tagged, View>(
  makeProtocol: () => Protocol<Event, View>,
): Room<Command, View> {
  const [, setChanges] = useState(0);
  const [connection] = useState(
    () => new Connection<Event, Command, View>(makeProtocol(), () => setChanges((n) => n + 1)),
  );
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A socket seldom survives a change of network, and is slow to say so.
    addEventListener("offline", () => connection.reopen(), { signal });
    addEventListener("online", () => connection.reopen(), { signal });
    let sleptMs = timeAsleepMs();
    const wake = () => {
      // A locked phone stops the page's steady time, and every countdown with it.
      const hasSlept = Math.abs(timeAsleepMs() - sleptMs) > NAP_MS;
      sleptMs = timeAsleepMs();
      if (document.hidden) return;
      if (hasSlept) connection.reopen();
      else connection.check();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    connection.open();
    return () => {
      listening.abort();
      connection.close();
    };
  }, [connection]);
  return {
    ...connection.state,
    send: (command) => connection.send(command),
    sendAside: (command) => connection.sendAside(command),
    listeners: connection.listeners,
    rejoin: () => connection.open(),
  };
}
