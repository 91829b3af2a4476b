import type { EventCard } from "../../../wire";

const STROKES: Record<EventCard, string> = {
  block: "M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6zM9 12h6",
  change: "M12 21V3M12 5h6l3 3-3 3h-6M12 11H6l-3 3 3 3h6",
  steal: "M4 4v8a8 8 0 0016 0V4h-5v8a3 3 0 01-6 0V4zM4 8h5M15 8h5",
  swap: "M20 12a8 8 0 11-2.5-5.8M19 3v4h-4",
  trade: "M4 8h16l-4-4M20 16H4l4 4",
  reveal: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
  double_down: "M3 10l7 7M10 10l-7 7M14 9c0-4 7-4 7 0 0 3-7 5-7 9h7",
  streak: "M13 2L5 14h6l-1 8 9-13h-7z",
};

/** In the order in which they resolve. */
export const EVENT_CARDS = Object.keys(STROKES) as EventCard[];

export function EventIcon({ type }: { type: EventCard }) {
  return (
    <svg class="event-icon" viewBox="-6 -6 36 36" aria-hidden="true">
      <path d={STROKES[type]} />
    </svg>
  );
}
