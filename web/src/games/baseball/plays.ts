import type { BaseballPlay, Plays } from "../../../wire";
import { useFetched } from "../../lib/http";
import type { Ballgame } from "./game";

/** The plays that stand, in order. */
export function usePlays(game: Ballgame, gameId: string): BaseballPlay[] {
  const stored = useFetched<Plays>(`/baseball/games/${gameId}/plays`, game.snapshots);
  // A stored row wins, as it knows of an undo that this page was away for.
  const known = [...game.heardPlays, ...(stored.data?.plays ?? [])];
  return [...new Map(known.map((play) => [play.play_number, play])).values()]
    .filter((play) => !play.struck && !game.struckPlays.includes(play.play_number))
    .sort((a, b) => a.play_number - b.play_number);
}
