// The server's offers, with their odds.

import type { Awaiting, BaseballCommand, BattingAction, Call, Offer } from "../../../../wire";
import { formatNumber } from "../../../text";
import { Button } from "../../../ui/Button";
import { nameOf, type Seat } from "../game";
import { t } from "../text";

const ODDS = [
  "jump",
  "safe",
  "pickoff",
  "hit",
  "on_base",
  "advance",
  "double_play",
  "run",
] as const satisfies (keyof Offer)[];

/** A choice's name, what may come of it, and the chance of winning the game after it. */
export function Priced({ label, offer }: { label: string; offer: Offer | undefined }) {
  const percent = (chance: number, minimumFractionDigits = 0) =>
    formatNumber(chance, { style: "percent", minimumFractionDigits });
  return (
    <span class="priced">
      <b>{label}</b>{" "}
      <small class="odds">
        {ODDS.map((kind) => {
          const chance = offer?.[kind];
          return (
            chance !== undefined && (
              <span key={kind}>
                {t(`odds.${kind}`)} <b>{percent(chance)}</b>{" "}
              </span>
            )
          );
        })}
      </small>
      {offer?.win !== undefined && (
        <small class="to-win">
          {/* Choices often differ by less than a point. */}
          {t("odds.win")} <b>{percent(offer.win, 1)}</b>
        </small>
      )}
    </span>
  );
}

type OneTap = BattingAction | Exclude<Call, "auto"> | "accept" | "reject";

/** A decision that one tap settles. */
export function Choices({ game, send, awaiting }: Seat & { awaiting: Awaiting }) {
  // The first choice takes Enter. Without a coach, it must not look like advice on a runner.
  const isEven = game.assistance !== "full" && awaiting.ball_in_play !== null;
  return (
    <div class="choices" data-even={isEven}>
      {awaiting.options.map((offer, index) => (
        <Button
          key={`${offer.choice} ${offer.from_base}`}
          tone={index === 0 ? "primary" : "plain"}
          onClick={() => send(commandFor(awaiting, offer))}
        >
          <Priced
            label={t(`choice.${offer.choice as OneTap}`, { runner: nameOf(game, offer.runner_id) })}
            offer={offer}
          />
        </Button>
      ))}
    </div>
  );
}

function commandFor({ decision }: Awaiting, { choice, from_base }: Offer): BaseballCommand {
  if (decision === "proposal") return { event: "answer", accept: choice === "accept" };
  if (decision !== "roll") return { event: "decide", choice: choice as Call };
  if (choice === "steal") return { event: "roll_dice", action: choice, from_base };
  return { event: "roll_dice", action: choice as BattingAction };
}
