import { Lid } from "../../ui/Lid";

const FAN = [
  { angle: -24, colour: "var(--sky)", mark: "Au" },
  { angle: -8, colour: "var(--mustard)", mark: "▲" },
  { angle: 8, colour: "var(--peach)", mark: "?" },
  { angle: 24, colour: "var(--lilac)", mark: "×2" },
];

export function CardsLid() {
  return (
    <Lid colour="var(--felt)">
      {FAN.map(({ angle, colour, mark }) => (
        <g key={mark} transform={`rotate(${angle} 240 400)`}>
          <rect x="194" y="22" width="92" height="150" rx="10" fill="var(--cream)" />
          <circle cx="240" cy="70" r="32" fill={colour} />
          <text x="240" y="81" fill="var(--black)">
            {mark}
          </text>
          <path d="M216 122h48M226 134h28" stroke-linecap="round" />
        </g>
      ))}
    </Lid>
  );
}
