// The exact causes of refusals: a file for each of the server's enums of reasons.

import type { ReasonBook } from "../../../../text/reasons/wordings";
import { cardMoves } from "./cardMoves";
import { cardSeating } from "./cardSeating";
import { decks } from "./decks";
import { keeping } from "./keeping";

export const reasons: ReasonBook = { ...cardMoves, ...cardSeating, ...decks, ...keeping };
