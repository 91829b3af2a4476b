import type { ContestView, Fact, IndicatorView } from "../../../wire";
import { formatNumber } from "../../text";
import type { CardGame } from "./game";
import { t } from "./text";

const ARROWS = { high: "▲", low: "▼" };

export function contestLabel(contest: ContestView): string {
  return `${ARROWS[contest.direction]} ${contest.name}`;
}

export function formatValue(value: number, { is_year, unit }: IndicatorView): string {
  if (is_year) return String(value);
  const figure =
    Math.abs(value) >= 1e6
      ? formatNumber(value, {
          notation: "compact",
          compactDisplay: "long",
          maximumSignificantDigits: 4,
        })
      : formatNumber(value, { maximumSignificantDigits: 6 });
  return `${figure} ${unit}`.trim();
}

/** Its year and its note, or nothing. */
export function aboutFact({ year, note }: Fact): string {
  return [year, note].filter(Boolean).join(" · ");
}

/** Short enough for the face of a card. */
export function formatBriefly(value: number, { is_year }: ContestView): string {
  if (is_year) return String(value);
  const notation = Math.abs(value) >= 1e5 ? "compact" : "standard";
  return formatNumber(value, {
    notation,
    maximumSignificantDigits: notation === "compact" ? 3 : 5,
  });
}

export function Contest({ game, contest }: { game: CardGame; contest: ContestView }) {
  return (
    <div class="contest" aria-live="polite" aria-atomic="true">
      <p class="eyebrow">
        {t("round.of", { round: game.round, total: game.total_rounds })}
        <span class="round-pips">
          {Array.from({ length: game.total_rounds }, (_, index) => (
            <i key={index} data-reached={index < game.round} />
          ))}
        </span>
      </p>
      <h1 key={`${game.round} ${contest.indicator_id}`}>
        {contest.name} {contest.unit && <small>({contest.unit})</small>}
      </h1>
      <p class="direction" data-direction={contest.direction}>
        <span aria-hidden="true">{ARROWS[contest.direction]}</span>{" "}
        {t(`direction.${contest.direction}`)}
      </p>
    </div>
  );
}
