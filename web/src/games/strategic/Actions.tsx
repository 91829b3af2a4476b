import type { ActionView } from "../../../wire";
import { EventIcon } from "./EventIcon";
import { type RoundSoFar, whyItFailed } from "./failures";
import { type CardGame, nameOf } from "./game";
import { t } from "./text";

interface Props {
  game: CardGame;
  round: RoundSoFar;
  /** How many to leave off the end. */
  untold?: number;
}

/** A round's event cards, in the order in which they resolved. */
export function Actions({ game, round, untold = 0 }: Props) {
  const { actions } = round;
  if (actions.length === 0) return null;
  return (
    <ol class="actions">
      {actions.slice(0, actions.length - untold).map((action) => {
        const why = whyItFailed(game, action, round);
        const who = nameOf(game, action.player_id);
        return (
          <li key={action.player_id} data-failed={why !== null}>
            <EventIcon type={action.type} />
            <span>
              {why === null
                ? t(`action.${action.type}`, { who, target: targetOf(game, action, actions) })
                : t("action.failed", { who, card: t(`event.${action.type}`), why })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** A block that named nobody has a target once it has hit. */
function targetOf(game: CardGame, action: ActionView, all: ActionView[]): string {
  const blocked = all.find((other) => other.blocked_by === action.player_id);
  return nameOf(game, blocked?.player_id ?? action.target_id);
}
