// Keeping a page up with a league in which bots may finish hundreds of games a second.

import { useEffect, useRef, useState } from "preact/hooks";
import { asRefusal, type Fetched, get } from "../../../lib/http";
import type { Protocol } from "../../../room/connection";

const BETWEEN_READS_MS = 250;
/** A read that was slow is followed by a rest of this many times its length. */
const REST = 3;
const RETRY_MS = 2000;
const PASSING = ["unavailable", "rate_limited"];

/** A socket that says only that something has changed. With a member's token it carries the chat too. */
export function changesProtocol(
  id: string,
  token: string | undefined,
  changed: () => void,
): Protocol<{ event: "league_changed" }, null> {
  return {
    snapshot: "league_changed",
    reduce(_, { event }) {
      if (event === "league_changed") changed();
      return null;
    },
    dial({ hear, dropped }) {
      const socket = new WebSocket(`${location.origin.replace("http", "ws")}/rooms/${id}/ws`);
      const send = (message: object) => {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      };
      let isWanted = true;
      socket.onopen = () => (isWanted ? send({ event: "join", token }) : socket.close());
      socket.onmessage = ({ data }) => hear(JSON.parse(data));
      socket.onclose = ({ code }) => dropped(code);
      // Closing one that is still opening is reported as a failure, so that waits.
      const close = () => {
        isWanted = false;
        if (socket.readyState === WebSocket.OPEN) socket.close();
      };
      return { send, close };
    },
  };
}

/** Tells the reads of one page that what they show is out of date. */
export class Changes extends EventTarget {
  /** The reader's own act is shown without waiting. */
  announce({ isOwn = false } = {}): void {
    this.dispatchEvent(new Event(isOwn ? "own" : "other"));
  }
}

/**
 * Reads `path`, and again after any change. There is one read at a time, with a rest between, and
 * all the changes that come meanwhile make one more.
 */
export function useLiveRead<Answer>(path: string | null, changes: Changes): Fetched<Answer> {
  const [result, setResult] = useState<Fetched<Answer> & { path?: string }>({});
  const restUntil = useRef(0);
  useEffect(() => {
    if (path === null) return;
    const listening = new AbortController();
    const { signal } = listening;
    let [isReading, isStale] = [false, false];
    let timer: number | undefined;
    const readSoon = () => {
      isStale = true;
      if (isReading || timer !== undefined) return;
      timer = window.setTimeout(read, restUntil.current - performance.now());
    };
    const read = async () => {
      clearTimeout(timer);
      [timer, isReading, isStale] = [undefined, true, false];
      const began = performance.now();
      let restMs = RETRY_MS;
      try {
        const data = await get<Answer>(path);
        if (signal.aborted) return;
        setResult({ path, data });
        restMs = Math.max(BETWEEN_READS_MS, REST * (performance.now() - began));
      } catch (error) {
        if (signal.aborted) return;
        const refusal = asRefusal(error);
        const isPassing = PASSING.includes(refusal.code);
        setResult((last) => ({ ...(isPassing && last.path === path && last), path, refusal }));
        isStale ||= isPassing;
      }
      [isReading, restUntil.current] = [false, performance.now() + Math.min(restMs, RETRY_MS)];
      if (isStale) readSoon();
    };
    changes.addEventListener("other", readSoon, { signal });
    changes.addEventListener("own", () => (isReading ? readSoon() : read()), { signal });
    read();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [path, changes]);
  return result.path === path ? result : {};
}
