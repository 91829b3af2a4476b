import type { WeighedMove } from "../../../../wire";
import { formatNumber } from "../../../text";
import type { Ballgame } from "../game";
import { managerName } from "../teamNames";
import { halfName } from "../terms";
import { t } from "../text";
import { describeMove, formatCost, type PlacedChoice } from "./choices";

/** One choice beside the coach's, each with the chance of winning after it, and the cost. */
export function Choice({ game, choice }: { game: Ballgame; choice: PlacedChoice }) {
  const { side, made, coach, cost } = choice;
  const isTheCoachs = describeMove(game, made.command) === describeMove(game, coach.command);
  const move = (who: string, { command, win }: WeighedMove) => (
    <span class="move">
      <small>{who}</small> <b>{describeMove(game, command)}</b>{" "}
      {win !== null && (
        <small>
          {t("odds.win")} {formatNumber(win, { style: "percent", minimumFractionDigits: 1 })}
        </small>
      )}
    </span>
  );
  const noCost = isTheCoachs ? "review.same" : cost === null ? "review.unweighed" : "review.free";
  return (
    <span class="choice">
      <span class="eyebrow hint">
        {halfName(choice)} · {t("review.play", { number: choice.count })}
      </span>{" "}
      <span class="tag" data-costly={Boolean(cost)}>
        {cost ? t("review.cost", { points: formatCost(cost) }) : t(noCost)}
      </span>{" "}
      {move(managerName(game, side), made)} {move(t("review.coach"), coach)}
    </span>
  );
}
