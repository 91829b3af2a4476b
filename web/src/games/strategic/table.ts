// What the host of a private room chooses, which this browser remembers for the next one.

import type { CreateCardRoom, GameContext } from "../../../wire";
import { stored } from "../../lib/storage";

export type TableSettings = Omit<CreateCardRoom, "mode" | "deck_id"> & { deck_id?: number };

export const lastTable = stored<TableSettings>("card-table");

export function settingsOf(game: GameContext): TableSettings {
  return {
    deck_id: game.deck.deck_id,
    max_players: game.max_players,
    event_time_seconds: game.event_time_seconds ?? undefined,
    select_time_seconds: game.select_time_seconds ?? undefined,
    listed: game.listed,
    spectators: game.spectators,
    rated: game.rated,
  };
}
