import { useEffect, useState } from "preact/hooks";
import { Connection, type Protocol, type RoomState, type Tagged } from "./connection";

export interface Room<Command, View> extends RoomState<View> {
  send(command: Command): void;
  rejoin(): void;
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
    addEventListener("offline", () => connection.drop(), { signal });
    addEventListener("online", () => connection.drop(), { signal });
    connection.open();
    return () => {
      listening.abort();
      connection.close();
    };
  }, [connection]);
  return {
    ...connection.state,
    send: (command) => connection.send(command),
    rejoin: () => connection.open(),
  };
}
