import { say } from "./text";

const LOOKS = {
  waiting: ["○", "idle"],
  active: ["●", "good"],
  finished: ["✓", "idle"],
  paused: ["‖", "wary"],
  quarantined: ["✕", "bad"],
  serving: ["●", "good"],
  draining: ["↘", "wary"],
  lost: ["✕", "bad"],
  connected: ["●", "good"],
  away: ["○", "wary"],
} as const;

const isKnown = (status: string): status is keyof typeof LOOKS => status in LOOKS;

export const statusName = (status: string) => (isKnown(status) ? say(`status.${status}`) : status);
export const statusNames = () => Object.keys(LOOKS).map(statusName);

/** Of a room, a node or a seat: a word, a shape and a colour. */
export function Status({ of }: { of: string }) {
  if (!isKnown(of)) return <span class="tag">{of}</span>;
  const [shape, tone] = LOOKS[of];
  return (
    <span class="tag status" data-tone={tone}>
      <span aria-hidden="true">{shape} </span>
      {statusName(of)}
    </span>
  );
}
