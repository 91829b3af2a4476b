import { sharedPhrases, translator } from "../../../text";
import { baseball } from "./baseball";
import { lineups } from "./lineups";
import { scorebook } from "./scorebook";
import { teams } from "./teams";

export const t = translator({ ...sharedPhrases, ...baseball, ...lineups, ...scorebook, ...teams });
