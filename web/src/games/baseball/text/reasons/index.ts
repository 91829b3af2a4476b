// The exact causes of refusals: a file for each of the server's enums of reasons.

import type { ReasonBook } from "../../../../text/reasons/wordings";
import { ballgameTurn } from "./ballgameTurn";
import { keeping } from "./keeping";
import { lineups } from "./lineups";
import { managing } from "./managing";
import { reports } from "./reports";
import { teams } from "./teams";

export const reasons: ReasonBook = {
  ...ballgameTurn,
  ...lineups,
  ...managing,
  ...reports,
  ...teams,
  ...keeping,
};
