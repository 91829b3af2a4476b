import type { AskDefense, Side } from "../../wire";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Controls } from "../ui/Controls";
import { Select } from "../ui/fields";
import { CorrectionForm } from "./decisions/proposals";
import { Substitution } from "./decisions/Substitution";
import { battingSide, lineupOf, otherSide, type Seat } from "./game";

const ORDERS: AskDefense[] = ["always", "runners_on", "runner_on_third", "never"];

/** What a manager may do without being asked. */
export function Dugout({ side, ...seat }: Seat & { side: Side }) {
  const { game, busy, send } = seat;
  const { awaiting, state, teams } = game;
  const fielding = battingSide(game) !== side;
  const canPropose =
    !teams[otherSide(side)].manager.is_bot && !(teams.away.auto && teams.home.auto);
  const overdue = awaiting?.side !== side && (awaiting?.forfeit_at_ms ?? Infinity) <= Date.now();
  // A draft is about one batter or one pitcher, and starts afresh with the next.
  const subject = fielding ? state.pitcher_id : state.batter_id;
  const inTheGame = lineupOf(game, side).map((slot) => `${slot.lineup_id}${slot.position}`);
  return (
    <Controls busy={busy} step="" class="panel dugout">
      <h2>{t("dugout")}</h2>
      <details>
        <summary>{t("sub.title")}</summary>
        <Substitution key={`${subject} ${inTheGame}`} {...seat} side={side} />
      </details>
      {canPropose && (
        <details>
          <summary>{t("correction.title")}</summary>
          <CorrectionForm key={state.play_number} {...seat} />
        </details>
      )}
      <details>
        <summary>{t("orders.title")}</summary>
        <Select
          label={t("orders.ask")}
          value={game.ask_defense}
          options={ORDERS.map((order) => [order, t(`orders.${order}`)])}
          onChange={(ask_defense) => ask_defense && send({ event: "set_orders", ask_defense })}
        />
      </details>
      <div class="row">
        {canPropose && game.last_play && !game.pending_roll && (
          <Button onClick={() => send({ event: "propose", undo: true })}>{t("undo")}</Button>
        )}
        {overdue && (
          <Button onClick={() => send({ event: "claim_forfeit" })}>{t("forfeit")}</Button>
        )}
        <Confirm
          label={t("concede")}
          question={t("concede.question")}
          onConfirm={() => send({ event: "concede" })}
        />
      </div>
    </Controls>
  );
}
