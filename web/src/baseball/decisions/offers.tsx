// The server's offers, with their odds.

import type { Awaiting, BaseballCommand, BattingAction, Call, Offer } from "../../../wire";
import { formatNumber, t } from "../../text";
import { Button } from "../../ui/Button";
import { nameOf, type Seat } from "../game";

const ODDS = [
  "jump",
  "safe",
  "pickoff",
  "hit",
  "on_base",
  "advance",
  "double_play",
  "run",
  "win",
] as const satisfies (keyof Offer)[];

export function Odds({ offer }: { offer: Offer | undefined }) {
  const known = ODDS.flatMap((kind) => {
    const chance = offer?.[kind];
    if (chance === undefined) return [];
    // Choices often differ by less than a point of win probability.
    const minimumFractionDigits = kind === "win" ? 1 : 0;
    return (
      <span key={kind}>
        {t(`odds.${kind}`)}{" "}
        <b>{formatNumber(chance, { style: "percent", minimumFractionDigits })}</b>{" "}
      </span>
    );
  });
  return known.length > 0 ? <small class="odds">{known}</small> : null;
}

type OneTap = BattingAction | Exclude<Call, "auto"> | "accept" | "reject";

/** A decision that one tap settles. */
export function Choices({ game, send, awaiting }: Seat & { awaiting: Awaiting }) {
  return (
    <div class="choices">
      {awaiting.options.map((offer, index) => (
        <Button
          key={`${offer.choice} ${offer.from_base}`}
          tone={index === 0 ? "primary" : "plain"}
          onClick={() => send(commandFor(awaiting, offer))}
        >
          {t(`choice.${offer.choice as OneTap}`, { runner: nameOf(game, offer.runner_id) })}
          <Odds offer={offer} />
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
