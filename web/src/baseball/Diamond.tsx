import type { Position } from "../../wire";
import { t } from "../text";
import { type Ballgame, battingSide, lineupOf, nameOf, otherSide } from "./game";
import { runnersOn } from "./terms";

type Point = readonly [x: number, y: number];

const HOME: Point = [180, 172];
const BASES = { 1: [236, 128], 2: [180, 84], 3: [124, 128] } as const;
const RUNNER_LABELS = { 1: [250, 146], 2: [180, 70], 3: [110, 146] } as const;
const ANCHORS = { 1: "start", 2: "middle", 3: "end" } as const;

const FIELDERS: Partial<Record<Position, Point>> = {
  P: [180, 122],
  "1B": [262, 104],
  "2B": [226, 76],
  SS: [134, 76],
  "3B": [98, 104],
  LF: [92, 48],
  CF: [180, 20],
  RF: [268, 48],
};

function surname(name: string): string {
  return name.slice(name.indexOf(" ") + 1);
}

export function Diamond({ game }: { game: Ballgame }) {
  const { state } = game;
  const runners = runnersOn(state);
  const fielders = lineupOf(game, otherSide(battingSide(game)));
  const onBase = runners.map(({ base, lineup_id }) =>
    t("runner.on", { who: nameOf(game, lineup_id), base: t(`base.${base}`) }),
  );
  return (
    <div class="diamond">
      <svg viewBox="0 0 360 200" role="img" aria-label={onBase.join(", ") || t("bases_empty")}>
        <path class="grass" d="M180 182L20 56C90-14 270-14 340 56z" />
        <path class="dirt" d="M180 186l-82-66c20-78 144-78 164 0z" />
        <path class="grass" d="M180 163l-45-35 45-35 45 35z" />
        <path class="chalk" d="M26 51l154 121L334 51" />
        <path class="base" d="M174 168h12v5l-6 5-6-5z" />
        {fielders.map(({ position, name }) => {
          const [x, y] = FIELDERS[position] ?? [];
          return (
            y && (
              <g key={position} class="fielder" transform={`translate(${x} ${y})`}>
                <circle r="4" />
                <text y="14">{surname(name)}</text>
              </g>
            )
          );
        })}
        {Object.values(BASES).map(([x, y]) => (
          <path key={x} class="base" d={`M${x} ${y - 6}l7 6-7 6-7-6z`} />
        ))}
        {runners.map(({ base, lineup_id }) => (
          <g key={`${base} ${lineup_id}`} class="runner">
            <circle cx={BASES[base][0]} cy={BASES[base][1]} r="8" />
            <text x={RUNNER_LABELS[base][0]} y={RUNNER_LABELS[base][1]} text-anchor={ANCHORS[base]}>
              {surname(nameOf(game, lineup_id))}
            </text>
          </g>
        ))}
        <g class="runner">
          <circle cx={HOME[0] - 16} cy={HOME[1]} r="6" />
          <text x={HOME[0]} y="196" text-anchor="middle">
            {nameOf(game, state.batter_id)}
          </text>
        </g>
      </svg>
      <h1 class="inning">{t(`half.${state.half}`, { inning: state.inning })}</h1>
      <p class="outs">
        {t("outs", { outs: state.outs })}
        {[1, 2].map((out) => (
          <span key={out} data-lit={out <= state.outs} />
        ))}
      </p>
    </div>
  );
}
