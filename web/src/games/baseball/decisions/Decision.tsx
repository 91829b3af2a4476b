import { useState } from "preact/hooks";
import type { Awaiting, Position } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Controls } from "../../../ui/Controls";
import { Checkbox } from "../../../ui/fields";
import { Timer } from "../../../ui/Timer";
import { useDraft } from "../drafts";
import { isAwaited, mayCallTime, nameOf, type Seat } from "../game";
import { describeReport } from "../paper/words";
import { managerName, sideName } from "../teamNames";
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
  const hasCoach = game.assistance === "full";
  const mayShowOdds = isCrowded && game.assistance !== "none";
  const proposal = game.awaiting?.proposal;
  const report = proposal && proposal !== "undo" && "play" in proposal ? proposal.play : null;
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
            {game.side
              ? t("managing", { team: sideName(game.teams, game.side) })
              : t("room.watching")}
          </p>
          <h2>{mine ? question(seat, mine) : status(seat)}</h2>
          {report && <p class="report">{describeReport(game, report)}</p>}
          <TakenBack game={game} />
        </div>
        <Timer clock={game.clock} />
      </div>
      {mine && <Form key={step} seat={seat} awaiting={mine} />}
      {mine && mine.decision !== "outcome" && (hasCoach || mayShowOdds) && (
        <footer>
          {hasCoach && (
            <Button tone="quiet" onClick={leaveToCoach}>
              {t("coach")}
            </Button>
          )}
          {mayShowOdds && (
            <Checkbox checked={showsOdds} onChange={setShowsOdds}>
              {t("legend.odds.title")}
            </Checkbox>
          )}
        </footer>
      )}
      {mayCallTime(game) && !game.pace.coach_until && (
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

function question({ game }: Seat, { decision, options, proposal, ball_in_play }: Awaiting): string {
  if (proposal) return describeProposal(game, proposal);
  if (decision === "lineup") {
    const positions = options.map((offer) => positionName(offer.choice as Position));
    return t("ask.lineup", { positions: positions.join(", ") });
  }
  const runner = options.find((offer) => offer.runner_id);
  const isTagging = ball_in_play?.outcome.startsWith("flyout");
  const asked =
    isTagging && (decision === "advance" || decision === "throw")
      ? (`${decision}.tag` as const)
      : decision;
  return t(`ask.${asked}`, {
    batter: nameOf(game, game.state.batter_id),
    runner: nameOf(game, runner?.runner_id),
    base: t(`to_base.${runner?.to_base === 3 ? 3 : 4}`),
  });
}

function status({ game }: Seat): string {
  if (isAwaited(game)) return t("coach.deciding");
  const { awaiting, side, pace, teams, state } = game;
  if (!awaiting && side && pace.coach_until) return t("coach.managing");
  // A snapshot also tells of a question that a bot is about to answer.
  if (!awaiting || teams[awaiting.side].manager.is_bot) {
    return t("ask.upcoming", { batter: nameOf(game, state.batter_id) });
  }
  const { manager } = teams[awaiting.side];
  const who = managerName(game, awaiting.side);
  return t("waiting_for", { who: manager.connected ? who : `${who} (${t("tag.away")})` });
}
