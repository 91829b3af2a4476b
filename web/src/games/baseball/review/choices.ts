// The choices that people made in a finished game, beside the coach's.

import type {
  BaseballCommand,
  BaseballPlay,
  Change,
  Choices,
  ReviewedChoice,
} from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { formatNumber } from "../../../text";
import { type Ballgame, nameOf, type Seat, SIDES } from "../game";
import { positionName } from "../terms";
import { t } from "../text";

export interface PlacedChoice extends ReviewedChoice {
  /** How many plays the replay has made when it shows what came of this. */
  count: number;
}

export function useChoices({ game, gameId }: Seat, plays: BaseballPlay[]) {
  const hasAny = plays.length > 0 && SIDES.some((side) => game.teams[side].manager.claimed);
  const { data, refusal } = useFetched<Choices>(
    hasAny ? `/baseball/games/${gameId}/choices` : null,
  );
  const choices = data?.choices.map((choice): PlacedChoice => {
    // Its own play may have been undone, or never made.
    const index = plays.findIndex((play) => play.play_number >= choice.play_number);
    return { ...choice, count: index < 0 ? plays.length : index + 1 };
  });
  return { choices: choices ?? [], refusal };
}

/** In percentage points. */
export function formatCost(cost: number): string {
  return formatNumber(cost * 100, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function describeMove(game: Ballgame, command: BaseballCommand): string {
  switch (command.event) {
    case "roll_dice": {
      const { action, from_base } = command;
      if (action !== "steal") return t(`move.${action ?? "swing"}`);
      return from_base === 1 || from_base === 2 || from_base === 3
        ? t(`move.steal.${from_base}`)
        : t("move.steal");
    }
    case "set_defense": {
      if (command.intentional_walk) return t("outcome.intentional_walk");
      const held = (command.hold_runners ?? []).map((base) =>
        t("move.hold", { base: t(`base.${base || 4}`) }),
      );
      return [t(`infield.${command.infield ?? "normal"}`), ...held].join(", ");
    }
    case "decide":
      return command.choice === "auto" ? t("coach") : t(`move.call.${command.choice}`);
    case "substitute":
      return command.changes.map((change) => describeChange(game, change)).join(", ");
    default:
      return "—";
  }
}

function describeChange(game: Ballgame, { out_id, in_id, name, position }: Change): string {
  const [out, who] = [nameOf(game, out_id), in_id ? nameOf(game, in_id) : name];
  if (who) return t("move.change", { who, out });
  return t("sub.moves", { who: out, position: position ? positionName(position) : "—" });
}
