import { useState } from "preact/hooks";
import type { Refusal } from "../../../../wire";
import { explain } from "../../../text";
import { type Ballgame, SIDES } from "../game";
import { managerName } from "../teamNames";
import { t } from "../text";
import { Choice } from "./Choice";
import { formatCost, type PlacedChoice } from "./choices";

const COSTLIEST = 3;

interface Props {
  game: Ballgame;
  choices: PlacedChoice[];
  refusal?: Refusal;
  onSeek: (count: number) => void;
}

/** What each manager's choices cost in all, the costliest, and the rest. Each leads to its play. */
export function Review({ game, choices, refusal, onSeek }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  if (choices.length === 0 && !refusal) return null;
  const costliest = choices
    .filter(({ cost }) => cost)
    .sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0))
    .slice(0, COSTLIEST);
  const list = (some: PlacedChoice[], label: string) => (
    <ol class="reviewed" aria-label={label}>
      {some.map((choice, index) => (
        <li key={index}>
          <button type="button" onClick={() => onSeek(choice.count)}>
            <Choice game={game} choice={choice} />
          </button>
        </li>
      ))}
    </ol>
  );
  return (
    <section class="panel stack tight review" aria-label={t("review")}>
      <h2>{t("review")}</h2>
      <p class="hint">{refusal ? explain(refusal) : t("review.hint")}</p>
      {SIDES.map((side) => {
        const his = choices.filter((choice) => choice.side === side);
        const points = formatCost(his.reduce((total, { cost }) => total + (cost ?? 0), 0));
        return (
          his.length > 0 && (
            <p key={side}>
              <b>{managerName(game, side)}</b> · {t("review.total", { count: his.length, points })}
            </p>
          )
        );
      })}
      {costliest.length > 0 && (
        <>
          <h3>{t("review.costliest")}</h3>
          {list(costliest, t("review.costliest"))}
        </>
      )}
      {choices.length > 0 && (
        <details onToggle={({ currentTarget }) => setShowsAll(currentTarget.open)}>
          <summary>{t("review.all")}</summary>
          {showsAll && list(choices, t("review.all"))}
        </details>
      )}
    </section>
  );
}
