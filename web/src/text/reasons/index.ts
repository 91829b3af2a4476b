// The exact causes of refusals: a file for each of the server's enums of reasons.

import type { Refusal } from "../../../wire";
import { ballgameTurn } from "../../games/baseball/text/reasons/ballgameTurn";
import { lineups } from "../../games/baseball/text/reasons/lineups";
import { managing } from "../../games/baseball/text/reasons/managing";
import { teams } from "../../games/baseball/text/reasons/teams";
import { cardMoves } from "../../games/strategic/text/reasons/cardMoves";
import { cardSeating } from "../../games/strategic/text/reasons/cardSeating";
import { decks } from "../../games/strategic/text/reasons/decks";
import { inLanguage, type Wording } from "../language";
import { keeping } from "./keeping";
import { limits } from "./limits";
import { lobby } from "./lobby";
import { outages } from "./outages";
import { requests } from "./requests";
import { room } from "./room";
import { store } from "./store";
import { tables } from "./tables";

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
