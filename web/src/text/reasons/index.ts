// The exact causes of refusals: a file for each of the server's enums of reasons.

import type { Refusal } from "../../../wire";
import { inLanguage, type Wording } from "../language";
import { ballgameTurn } from "./ballgameTurn";
import { cardMoves } from "./cardMoves";
import { cardSeating } from "./cardSeating";
import { decks } from "./decks";
import { keeping } from "./keeping";
import { limits } from "./limits";
import { lineups } from "./lineups";
import { lobby } from "./lobby";
import { managing } from "./managing";
import { outages } from "./outages";
import { requests } from "./requests";
import { room } from "./room";
import { store } from "./store";
import { tables } from "./tables";
import { teams } from "./teams";

const wordings: Record<string, Wording | ((values: never) => Wording)> = {
  ...tables,
  ...decks,
  ...teams,
  ...keeping,
  ...cardMoves,
  ...lineups,
  ...managing,
  ...limits,
  ...requests,
  ...ballgameTurn,
  ...cardSeating,
  ...lobby,
  ...outages,
  ...room,
  ...store,
};

/** Nothing for a refusal with no reason, or with one that is newer than this page. */
export function wordReason({ reason, values }: Pick<Refusal, "reason" | "values">) {
  const wording = reason === undefined ? undefined : wordings[reason];
  return wording && inLanguage(typeof wording === "function" ? wording(values as never) : wording);
}
