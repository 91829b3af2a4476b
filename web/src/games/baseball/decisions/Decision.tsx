import { useState } from "preact/hooks";
import type { Awaiting, Position } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Controls } from "../../../ui/Controls";
import { Checkbox } from "../../../ui/fields";
import { Timer } from "../../../ui/Timer";
import { useDraft } from "../drafts";
import { isAwaited, mayCallTime, nameOf, type Seat } from "../game";
import { positionName } from "../terms";
import { t } from "../text";
import { Defense } from "./Defense";
import { OutcomeForm } from "./OutcomeForm";
import { Choices } from "./offers";
import { describeProposal, TakenBack } from "./proposals";
import { Substitution } from "./Substitution";

/** Whatever the game is waiting for: a form if it waits for this player, or else a word on who. */
export function Decision(seat: Seat) {
  const { game, busy, send } = seat;
  // No event says that the coach has taken a question over, only what he makes of it.
  const [leftToCoach, setLeftToCoach] = useState<Awaiting | null>(null);
  const mine = isAwaited(game) && game.awaiting !== leftToCoach ? game.awaiting : null;
  const leaveToCoach = () => {
    setLeftToCoach(mine);
    send({ event: "decide", choice: "auto" });
  };
  // A short screen cannot hold all the odds of so many choices, unless it is asked to.
  const [showsOdds, setShowsOdds] = useDraft("odds", "", () => false);
  const isCrowded =
    mine !== null &&
    mine.decision !== "outcome" &&
    mine.options.length > 3 &&
    game.state.on_base_code !== 0;
  const step = mine ? `${mine.play_number} ${mine.decision}` : "";
  return (
    <Controls
      busy={busy}
      step={step}
      routine={!mine?.proposal}
      class={`panel stack tight decision ${isCrowded && !showsOdds ? "brief" : ""}`}
    >
      <div class="prompt">
        <div aria-live="polite" data-decision={mine?.decision}>
          <p class="eyebrow hint">
            {game.side ? t("managing", { team: game.teams[game.side].name }) : t("room.watching")}
          </p>
          <h2>{mine ? question(seat, mine) : status(seat)}</h2>
          <TakenBack game={game} />
        </div>
        <Timer clock={game.clock} />
      </div>
      {mine && <Form key={step} seat={seat} awaiting={mine} />}
      {mine && mine.decision !== "outcome" && (
        <footer>
          <Button tone="quiet" onClick={leaveToCoach}>
            {t("coach")}
          </Button>
          {isCrowded && (
            <Checkbox checked={showsOdds} onChange={setShowsOdds}>
              {t("legend.odds.title")}
            </Checkbox>
          )}
        </footer>
      )}
      {mayCallTime(game) && (
        <Button onClick={() => send({ event: "call_time" })}>{t("call_time")}</Button>
      )}
    </Controls>
  );
}

function Form({ seat, awaiting }: { seat: Seat; awaiting: Awaiting }) {
  const { decision, options, side } = awaiting;
  switch (decision) {
    case "defense":
      return <Defense {...seat} offers={options} />;
    case "outcome":
      return <OutcomeForm {...seat} offers={options} />;
    case "lineup":
      return <Substitution {...seat} side={side} vacancies={options} />;
    default:
      return <Choices {...seat} awaiting={awaiting} />;
  }
}

function question({ game }: Seat, { decision, options, proposal }: Awaiting): string {
  if (proposal) return describeProposal(game, proposal);
  if (decision === "lineup") {
    const positions = options.map((offer) => positionName(offer.choice as Position));
    return t("ask.lineup", { positions: positions.join(", ") });
  }
  const runner = options.find((offer) => offer.runner_id);
  return t(`ask.${decision}`, {
    batter: nameOf(game, game.state.batter_id),
    runner: nameOf(game, runner?.runner_id),
    base: t(`to_base.${runner?.to_base === 3 ? 3 : 4}`),
  });
}

function status({ game }: Seat): string {
  if (isAwaited(game)) return t("coach.deciding");
  if (!game.awaiting) return t("ask.upcoming", { batter: nameOf(game, game.state.batter_id) });
  const { manager, name } = game.teams[game.awaiting.side];
  const who = manager.pseudo ?? name;
  return t("waiting_for", { who: manager.connected ? who : `${who} (${t("tag.away")})` });
}
