import { useState } from "preact/hooks";
import type { Awaiting } from "../../../wire";
import { language, t } from "../../text";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { Timer } from "../../ui/Timer";
import { battingSide, isAwaited, isBallInPlay, nameOf, type Seat } from "../game";
import { Defense } from "./Defense";
import { OutcomeForm } from "./OutcomeForm";
import { Choices } from "./offers";
import { describeProposal } from "./proposals";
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
  const fielding = game.side !== null && game.side !== battingSide(game);
  const step = mine ? `${mine.play_number} ${mine.decision}` : "";
  return (
    <Controls busy={busy} step={step} class="panel stack tight decision">
      <div class="prompt">
        <div aria-live="polite" data-decision={mine?.decision}>
          <p class="eyebrow hint">
            {game.side ? t("managing", { team: game.teams[game.side].name }) : t("room.watching")}
          </p>
          <h2>{mine ? question(seat, mine) : status(seat)}</h2>
        </div>
        <Timer clock={game.clock} />
      </div>
      {mine && <Form key={step} seat={seat} awaiting={mine} />}
      {mine && mine.decision !== "outcome" && mine.decision !== "proposal" && (
        <Button tone="quiet" onClick={leaveToCoach}>
          {t("coach")}
        </Button>
      )}
      {fielding && !mine && (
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

function question({ game }: Seat, { decision, options, proposal, prompt }: Awaiting): string {
  if (proposal) return describeProposal(game, proposal);
  // Only the server's own words, which are English, say what kind of ball was hit.
  if (isBallInPlay(game) && language() === "en") return prompt;
  const runner = options.find((offer) => offer.runner_id);
  return t(`ask.${decision}`, {
    batter: nameOf(game, game.state.batter_id),
    runner: nameOf(game, runner?.runner_id),
    base: t(`base.${runner?.to_base || 4}`),
    positions: options.map((offer) => offer.choice).join(", "),
  });
}

function status({ game }: Seat): string {
  if (isAwaited(game)) return t("coach.deciding");
  if (!game.awaiting) return t("ask.upcoming", { batter: nameOf(game, game.state.batter_id) });
  const { manager, name } = game.teams[game.awaiting.side];
  const who = manager.pseudo ?? name;
  return t("waiting_for", { who: manager.connected ? who : `${who} (${t("tag.away")})` });
}
