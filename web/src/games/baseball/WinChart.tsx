import { useState } from "preact/hooks";
import type { BaseballPlay } from "../../../wire";
import { formatNumber } from "../../text";
import { commentary } from "./commentary";
import type { Ballgame } from "./game";
import { sideName } from "./teamNames";
import { halfName } from "./terms";
import { t } from "./text";

const WIDTH = 400;
const HEIGHT = 120;
const EVEN = 0.5;
/** About what a whole inning takes, so that the line grows across the chart as the game goes on. */
const PLAYS_AN_INNING = 8;
/** An inning narrower than this has no room for its number. */
const LABEL_WIDTH = 12;

interface Props {
  game: Ballgame;
  plays: BaseballPlay[];
  /** In a replay: how many of the plays have been made, and how to go to another. */
  count?: number;
  onSeek?: (count: number) => void;
}

export function WinChart({ game, plays, count, onSeek }: Props) {
  const [pointedAt, setPointedAt] = useState<number>();
  const latest = plays.at(-1);
  if (!latest) return null;

  const chances = [EVEN, ...plays.map((play) => play.home_win_probability)];
  const swings = plays.map((play, n) => Math.abs(play.home_win_probability - (chances[n] ?? EVEN)));
  const chosen = pointedAt ?? (count === undefined ? undefined : count - 1);
  const picked = chosen ?? swings.indexOf(Math.max(...swings));
  const play = plays[picked];
  const now = chances[count ?? plays.length] ?? EVEN;

  const inningsLeft = game.status === "finished" ? 0 : Math.max(0, game.innings - latest.inning);
  const step = WIDTH / (plays.length + inningsLeft * PLAYS_AN_INNING);
  const line = chances.map((chance, n) => `${n * step},${chance * HEIGHT}`).join(" ");
  const end = plays.length * step;
  // Each side's share of the line is filled by flattening the rest onto the middle.
  const area = (clamp: typeof Math.min) =>
    [
      ...chances.flatMap((chance, n) => {
        const before = chances[n - 1] ?? EVEN;
        const point = `${n * step},${clamp(chance, EVEN) * HEIGHT}`;
        if ((before - EVEN) * (chance - EVEN) >= 0) return [point];
        return [`${(n - (chance - EVEN) / (chance - before)) * step},${EVEN * HEIGHT}`, point];
      }),
      `${end},${EVEN * HEIGHT}`,
    ].join(" ");
  const innings = [...new Set(plays.map((one) => one.inning))].map((inning) => ({
    inning,
    from: plays.findIndex((one) => one.inning === inning) * step,
    to: (plays.findLastIndex((one) => one.inning === inning) + 1) * step,
  }));

  const point = ({ clientX, currentTarget, buttons }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const nearest = Math.round((((clientX - left) / width) * WIDTH) / step) - 1;
    const index = Math.max(0, Math.min(plays.length - 1, nearest));
    if (onSeek && buttons) onSeek(index + 1);
    setPointedAt(onSeek && buttons ? undefined : index);
  };
  return (
    <section class="panel stack tight win-chart">
      <h2>{t("chart.title")}</h2>
      <p class="key" data-side="away">
        {sideName(game.teams, "away")} <b>{percent(1 - now)}</b>
      </p>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("chart.description")}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointedAt(undefined)}
      >
        <polygon data-side="away" points={area(Math.min)} />
        <polygon data-side="home" points={area(Math.max)} />
        {innings.map(({ inning, from, to }) => (
          <g key={inning}>
            <path d={`M${from} 0V${HEIGHT}`} />
            <text x={from + 3} y={HEIGHT - 4}>
              {to - from >= LABEL_WIDTH && inning}
            </text>
          </g>
        ))}
        <path d={`M0 ${EVEN * HEIGHT}H${WIDTH}`} />
        <polyline points={line} />
        {count !== undefined && <path class="cursor" d={`M${count * step} 0V${HEIGHT}`} />}
        <circle cx={(picked + 1) * step} cy={(chances[picked + 1] ?? EVEN) * HEIGHT} r="4" />
      </svg>
      <p class="key" data-side="home">
        {sideName(game.teams, "home")} <b>{percent(now)}</b>
      </p>
      {play && (
        <p class="hint">
          <b>
            {chosen === undefined && `${t("chart.swing")} · `}
            {halfName(play)} · {favourite(game, play)}
          </b>
          <br />
          {commentary(game, play)}
        </p>
      )}
    </section>
  );
}

function favourite({ teams }: Ballgame, { home_win_probability: home }: BaseballPlay): string {
  return `${sideName(teams, home < EVEN ? "away" : "home")} ${percent(Math.max(home, 1 - home))}`;
}

/** Only the last play makes a game certain, so no other is rounded to that. */
function percent(chance: number): string {
  const shown = Number.isInteger(chance) ? chance : Math.max(0.01, Math.min(0.99, chance));
  return formatNumber(shown, { style: "percent" });
}
