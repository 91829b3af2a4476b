// Why an event card came to nothing. The server says only what was cancelled, and by whom.

import type { ActionView, CardPlay } from "../../../wire";
import { type CardGame, nameOf } from "./game";
import { t } from "./text";

/** A round's event cards in resolving order, and its plays once the cards are turned over. */
export interface RoundSoFar {
  actions: ActionView[];
  plays?: CardPlay[];
}

/** The end of a sentence, or nothing for a card that has worked or still may. */
export function whyItFailed(game: CardGame, action: ActionView, round: RoundSoFar): string | null {
  const name = (id: number | null) => ({ who: nameOf(game, id) });
  if (action.blocked_by !== null) return t("failure.blocked", name(action.blocked_by));
  if (action.cancelled) {
    const target = game.players.find(({ player_id }) => player_id === action.target_id);
    return t("failure.left", name(target?.active === false ? target.player_id : action.player_id));
  }
  switch (action.type) {
    case "block":
      return failedBlock(game, action, round);
    case "steal":
      return failedSteal(game, action, round);
    case "change": {
      const last = round.actions.findLast((one) => one.type === "change" && !one.cancelled);
      return last && last !== action ? t("failure.changed_again", name(last.player_id)) : null;
    }
    case "streak": {
      const play = round.plays?.find(({ player_id }) => player_id === action.player_id);
      if (!play || play.streak > 1) return null;
      return t(play.won ? "failure.first_win" : "failure.round_lost");
    }
    default:
      return null;
  }
}

function failedBlock(game: CardGame, block: ActionView, { actions }: RoundSoFar): string | null {
  if (actions.some(({ blocked_by }) => blocked_by === block.player_id)) return null;
  if (block.target_id === null) return t("failure.nothing_to_block");
  const theirs = actions.find(({ player_id }) => player_id === block.target_id);
  const who = nameOf(game, block.target_id);
  if (!theirs) return t("failure.no_event", { who });
  if (theirs.type === "block") return t("failure.immune", { who });
  if (theirs.blocked_by === null) return t("failure.nothing_to_block");
  return t("failure.beaten_to_it", { who: nameOf(game, theirs.blocked_by) });
}

function failedSteal(game: CardGame, steal: ActionView, round: RoundSoFar): string | null {
  const { actions, plays } = round;
  const { player_id, target_id } = steal;
  const playOf = (id: number | null) => plays?.find((play) => play.player_id === id);
  const gone = plays && [target_id, player_id].find((id) => !playOf(id));
  if (gone) return t("failure.left", { who: nameOf(game, gone) });

  const isRival = (one: ActionView) =>
    one.type === "steal" && one.target_id === target_id && !one.cancelled;
  const thief = playOf(target_id)?.stolen_by ?? actions.find(isRival)?.player_id ?? player_id;
  if (thief !== player_id) return t("failure.beaten_to_it", { who: nameOf(game, thief) });
  const hasNoPoints = playOf(target_id)?.adjusted_points === 0;
  return hasNoPoints ? t("failure.no_points", { who: nameOf(game, target_id) }) : null;
}
