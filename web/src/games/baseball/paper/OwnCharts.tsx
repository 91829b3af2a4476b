import type { DiceKind } from "../../../../wire";
import { Controls } from "../../../ui/Controls";
import { Die } from "../../../ui/Die";
import type { Drawers } from "../drawers";
import { battingSide, type Seat } from "../game";
import { managerName } from "../teamNames";
import { t } from "../text";
import { ReportForm } from "./ReportForm";
import { totalOf } from "./words";

const DICE: DiceKind[] = ["d20", "d6", "2d6", "3d6"];

/** For managers who look plays up on paper: any dice, and any play. */
export function OwnCharts({ drawers, ...seat }: Seat & { drawers: Drawers }) {
  const { game, busy, send } = seat;
  const mayReport = !game.teams[battingSide(game)].auto;
  const isOpen = mayReport && drawers.open === "report";
  return (
    // Not disabled while a command is on its way, so that the focus stays on the die just rolled.
    <Controls busy={false} step="" class="panel stack tight own-charts" label={t("charts")}>
      <h2>{t("charts")}</h2>
      <div class="free-dice">
        {DICE.map((dice) => (
          <button
            key={dice}
            type="button"
            class="button plain"
            aria-label={t("charts.roll", { dice })}
            aria-disabled={busy}
            onClick={() => send({ event: "roll", dice })}
          >
            {dice}
          </button>
        ))}
      </div>
      {game.rolls.length > 0 && (
        <ol class="free-rolls" aria-label={t("charts.rolls")}>
          {game.rolls.map((roll, index) => (
            <li key={index} class="dice">
              <Die kind={roll.dice} value={totalOf(roll)} />
              <small>
                <b>{managerName(game, roll.side)}</b>
                {roll.faces.length > 1 ? roll.faces.join("+") : roll.dice}
              </small>
            </li>
          ))}
        </ol>
      )}
      {mayReport && (
        <button
          type="button"
          class="button plain"
          aria-expanded={isOpen}
          onClick={() => drawers.toggle("report")}
        >
          {t("report")}
        </button>
      )}
      {isOpen && <ReportForm {...seat} />}
    </Controls>
  );
}
