import type { ComponentChildren } from "preact";

/** The picture on a game's box. */
export function Lid({ colour, children }: { colour: string; children: ComponentChildren }) {
  return (
    <svg class="lid" viewBox="0 0 480 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="480" height="160" fill={colour} stroke="none" />
      {children}
    </svg>
  );
}
