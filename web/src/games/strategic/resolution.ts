import { useEffect, useState } from "preact/hooks";
import type { EventCard } from "../../../wire";
import type { CardGame } from "./game";

/** A little less than the server allows for each. */
const ACTION_MS = 1400;

/**
 * The game as it should be shown. A round's event cards resolve in one step, so while the server
 * pauses for them they are told one by one, and the effect of each is held back until its turn.
 */
export function useResolution(game: CardGame): CardGame {
  const { round, phase, actions } = game;
  const [told, setTold] = useState({ round, count: 1 });
  const count = told.round === round ? told.count : 1;
  const isTelling = phase === "event_resolution" && count < actions.length;
  useEffect(() => {
    if (!isTelling) return;
    const timer = setTimeout(() => setTold({ round, count: count + 1 }), ACTION_MS);
    return () => clearTimeout(timer);
  }, [isTelling, round, count]);
  if (!isTelling) return game;

  const isToCome = (...types: EventCard[]) =>
    actions.slice(count).some(({ type }) => types.includes(type));
  return {
    ...game,
    untold: actions.length - count,
    indicator: (isToCome("change") && game.round_indicators[0]) || game.indicator,
    hand: isToCome("swap", "trade") ? game.dealt : game.hand,
    revealed: isToCome("reveal") ? null : game.revealed,
  };
}
