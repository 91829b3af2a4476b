import { useEffect, useState } from "preact/hooks";
import type { AskDefense, Side } from "../../../wire";
import { formatMoment } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Controls } from "../../ui/Controls";
import { Select } from "../../ui/fields";
import { rollOf } from "./cardReading";
import { CorrectionForm } from "./decisions/proposals";
import { Substitution } from "./decisions/Substitution";
import type { Drawer, Drawers } from "./drawers";
import {
  type Ballgame,
  isAwaited,
  isBetweenPlays,
  isManualBetweenPeople,
  mayCallTime,
  nameOf,
  type Seat,
  sideAtBat,
} from "./game";
import { t } from "./text";

const ORDERS: AskDefense[] = ["always", "runners_on", "runner_on_third", "never"];

/** What a manager may do without being asked. */
export function Dugout({ side, drawers, ...seat }: Seat & { side: Side; drawers: Drawers }) {
  const { game, busy, send } = seat;
  const { open } = drawers;
  const canPropose = isManualBetweenPeople(game);

  const handle = (drawer: Drawer, label: string) => (
    <button
      type="button"
      class="button plain"
      aria-expanded={open === drawer}
      onClick={() => {
        drawers.toggle(drawer);
        // Or the game would go on while he makes up his mind.
        if (drawer === "sub" && open !== drawer && mayCallTime(game)) send({ event: "call_time" });
      }}
    >
      {label}
    </button>
  );
  return (
    <Controls busy={busy} step="" class="panel stack tight dugout">
      <header>
        <h2>{t("dugout")}</h2>
        <Stamina game={game} />
      </header>
      <div class="row">
        {handle("sub", t("sub.title"))}
        {canPropose && (
          <Button disabled={!mayUndo(game)} onClick={() => send({ event: "propose", undo: true })}>
            {t("undo")}
          </Button>
        )}
        {canPropose && handle("correction", t("correction.title"))}
        {handle("orders", t("orders.title"))}
        <Confirm
          label={t("concede")}
          question={t("concede.question")}
          onConfirm={() => send({ event: "concede" })}
        />
      </div>
      {open && open !== "report" && (
        <div class="drawer stack tight">
          {open === "sub" && <Substitution {...seat} side={side} />}
          {open === "correction" && <CorrectionForm {...seat} />}
          {open === "orders" && <Orders {...seat} />}
        </div>
      )}
      <Forfeit {...seat} />
      <OwnDeadline game={game} />
    </Controls>
  );
}

/** Only a play that a manager submitted or reported can be undone, and only until the next roll. */
function mayUndo(game: Ballgame): boolean {
  const { last_play: play, teams, aside } = game;
  if (!play || !isBetweenPlays(game) || aside?.event === "no_jump") return false;
  return play.reported || (rollOf(play) !== null && !teams[sideAtBat(play.half)].auto);
}

function Stamina({ game }: { game: Ballgame }) {
  const { pitcher_id, pitcher_tired, batters_left, batters_faced } = game.state;
  if (pitcher_id === null) return null;
  const share = batters_left / (batters_left + batters_faced || 1);
  return (
    <p class="stamina" data-tired={pitcher_tired} style={{ "--share": share }}>
      {t(`pitcher.${pitcher_tired ? "tired" : batters_left > 1 ? "stamina" : "tiring"}`, {
        who: nameOf(game, pitcher_id),
        batters: batters_left,
      })}
    </p>
  );
}

function Orders({ game, send }: Seat) {
  return (
    <>
      <Select
        label={t("orders.ask")}
        value={game.ask_defense}
        options={ORDERS.map((order) => [order, t(`orders.${order}`)])}
        onChange={(ask_defense) => ask_defense && send({ event: "set_orders", ask_defense })}
      />
      <p class="hint">{t("orders.hint")}</p>
    </>
  );
}

function OwnDeadline({ game }: { game: Ballgame }) {
  const dueMs = isAwaited(game) && game.awaiting?.forfeit_at_ms;
  return dueMs ? <p class="hint">{t("forfeit.yours", { moment: formatMoment(dueMs) })}</p> : null;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * This device's date may be wrong, so the claim is also on offer whenever the other manager is
 * away, and the server says if it is too soon.
 */
function Forfeit({ game, send }: Seat) {
  const { awaiting, side, teams } = game;
  const dueMs = awaiting && awaiting.side !== side ? awaiting.forfeit_at_ms : null;
  const [reachedMs, setReachedMs] = useState<number>();
  useEffect(() => {
    if (dueMs === null || dueMs - Date.now() > LONGEST_TIMER_MS) return;
    const timer = setTimeout(() => setReachedMs(dueMs), dueMs - Date.now());
    return () => clearTimeout(timer);
  }, [dueMs]);
  const isAway = awaiting && !teams[awaiting.side].manager.connected;
  if (dueMs === null || !(isAway || reachedMs === dueMs)) return null;
  return (
    <div class="row">
      <p class="hint">{t("forfeit.from", { moment: formatMoment(dueMs) })}</p>
      <Button onClick={() => send({ event: "claim_forfeit" })}>{t("forfeit")}</Button>
    </div>
  );
}
