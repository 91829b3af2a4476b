const CONFETTI = [
  [14, 46, 20, "sky"],
  [38, 14, -30, "peach"],
  [56, 52, 60, "lilac"],
  [70, 24, 10, "mint"],
  [168, 20, -20, "lilac"],
  [182, 54, 40, "mint"],
  [202, 12, 70, "sky"],
  [222, 42, -50, "peach"],
] as const;

export function Trophy({ confetti }: { confetti: boolean }) {
  return (
    <svg class="trophy" viewBox="0 0 240 80" aria-hidden="true">
      {confetti &&
        CONFETTI.map(([x, y, angle, colour], order) => (
          <g key={x} class="confetti" style={{ "--order": order }}>
            <path
              d="M-5-3h10v6H-5z"
              transform={`translate(${x} ${y}) rotate(${angle})`}
              fill={`var(--${colour})`}
            />
          </g>
        ))}
      <path d="M100 14H88v6c0 10 6 16 16 17M140 14h12v6c0 10-6 16-16 17" class="handles" />
      <g class="cup">
        <path d="M115 48h10v18h-10z" />
        <path d="M99 5h42v23c0 14-9 23-21 23s-21-9-21-23z" />
        <rect x="103" y="64" width="34" height="12" rx="3" />
      </g>
      <path
        d="M120 15l3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.8-6.8 3.8 1.4-7.7-5.6-5.3 7.7-1z"
        fill="var(--tomato)"
      />
    </svg>
  );
}
