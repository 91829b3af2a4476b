import { useEffect, useRef } from "preact/hooks";
import { type Clock, millisecondsLeft } from "../../room/clock";

/** Time enough for a command to reach the server. */
const LAST_MOMENT_MS = 1000;

/** Plays what is chosen but not confirmed, once, just before the clock would decide instead. */
export function useLastMoment(clock: Clock | null, play: (() => void) | null): void {
  const latest = useRef(play);
  latest.current = play;
  const hasChosen = play !== null;
  useEffect(() => {
    if (!hasChosen || !clock || clock.held) return;
    const timer = setTimeout(() => latest.current?.(), millisecondsLeft(clock) - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [clock, hasChosen]);
}
