export interface Drawing {
  /** An SVG path, in a square of 24. */
  path: string;
  /** One of the theme's, such as `sky`. */
  colour: string;
}

export function Icon({ path, colour }: Drawing) {
  return (
    <svg
      class="event-icon"
      viewBox="-6 -6 36 36"
      style={{ background: `var(--${colour})` }}
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
