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

/** Of a room, a node or a seat: a word, a shape and a colour. */
export function Status({ of }: { of: string }) {
  if (!(of in LOOKS)) return <span class="tag">{of}</span>;
  const status = of as keyof typeof LOOKS;
  const [shape, tone] = LOOKS[status];
  return (
    <span class="tag status" data-tone={tone}>
      <span aria-hidden="true">{shape} </span>
      {say(`status.${status}`)}
    </span>
  );
}
