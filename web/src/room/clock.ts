import type { Countdown } from "../../wire";

/** A countdown pinned to this page's steady time, since the device's date may be wrong. */
export interface Clock {
  remainingMs: number;
  heardAt: number;
  held: boolean;
}

export function clockFrom({ remaining_ms, clock_held }: Countdown): Clock | null {
  if (remaining_ms === null) return null;
  return { remainingMs: remaining_ms, heardAt: performance.now(), held: clock_held };
}

export function millisecondsLeft({ remainingMs, heardAt, held }: Clock): number {
  return held ? remainingMs : Math.max(0, remainingMs - (performance.now() - heardAt));
}
