// The games that this client has screens for. No other file outside their folders names one.

import { learnRefusals } from "../text";
import { baseball } from "./baseball";
import type { GameEntry } from "./entry";
import { strategic } from "./strategic";

/** In the order in which pages list them. */
export const GAMES: GameEntry[] = [strategic, baseball];

for (const { refusals } of GAMES) learnRefusals(refusals);

/** Nothing for somebody else's game, which brings a page of its own. */
export function entryFor(gameType: string): GameEntry | undefined {
  return GAMES.find(({ names }) => gameType in names);
}

/** For a game with no entry, `TIC_TAC_TOE` gives "Tic Tac Toe". */
export function gameName(gameType: string): string {
  const capitalise = (word: string) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
  return entryFor(gameType)?.names[gameType]?.() ?? gameType.split("_").map(capitalise).join(" ");
}
