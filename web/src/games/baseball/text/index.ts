import { sharedPhrases, translator } from "../../../text";
import { baseball } from "./baseball";
import { home } from "./home";
import { lineups } from "./lineups";
import { pace } from "./pace";
import { paper } from "./paper";
import { positions } from "./positions";
import { printing } from "./printing";
import { review } from "./review";
import { scorebook } from "./scorebook";
import { teams } from "./teams";

export const phrases = {
  ...sharedPhrases,
  ...baseball,
  ...home,
  ...lineups,
  ...pace,
  ...paper,
  ...positions,
  ...printing,
  ...review,
  ...scorebook,
  ...teams,
};

export const t = translator(phrases);
