import type { ActionView } from "../../wire";
import { t } from "../text";
import { EventIcon } from "./EventIcon";
import { type CardGame, nameOf } from "./game";

interface Props {
  game: CardGame;
  actions: ActionView[];
  /** How many to leave off the end. */
  untold?: number;
}

/** A round's event cards, in the order in which they resolved. */
export function Actions({ game, actions, untold = 0 }: Props) {
  if (actions.length === 0) return null;
  return (
    <ol class="actions">
      {actions.slice(0, actions.length - untold).map((action) => (
        <li key={action.player_id} data-cancelled={action.cancelled}>
          <EventIcon type={action.type} />
          <span>{describe(game, action, actions)}</span>
        </li>
      ))}
    </ol>
  );
}

function describe(game: CardGame, action: ActionView, all: ActionView[]): string {
  const who = nameOf(game, action.player_id);
  const card = t(`event.${action.type}`);
  if (action.cancelled) {
    return action.blocked_by === null
      ? t("action.void", { who, card })
      : t("action.blocked", { who, card, blocker: nameOf(game, action.blocked_by) });
  }
  if (action.type === "block") {
    const victim = all.find((other) => other.blocked_by === action.player_id);
    return victim
      ? t("action.block", { who, target: nameOf(game, victim.player_id) })
      : t("action.block.miss", { who });
  }
  return t(`action.${action.type}`, { who, target: nameOf(game, action.target_id) });
}
