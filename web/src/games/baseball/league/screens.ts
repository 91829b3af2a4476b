// A league's pages, and the words for its refusals, are loaded when the first is shown.

import { learnRefusals } from "../../../text";
import { leagues } from "../text/reasons/leagues";

learnRefusals({ reasons: leagues });

export { Leagues } from "./Leagues";
