// Why a team is not kept. The French is model-made.

import type { TeamKeepingReason } from "../../../../../wire";
import { quote } from "../../../../text/quotes";
import type { Wordings } from "../../../../text/reasons/wordings";

export const keeping: Wordings<TeamKeepingReason> = {
  team_would_replace: ({ name }) => [
    `You already have a team called ${quote(name)}. Replace it? The old one cannot be brought back.`,
    `Vous avez déjà une équipe nommée ${quote(name)}. La remplacer ? L'ancienne sera perdue.`,
  ],
  teams_at_limit: ({ most }) => [
    `You have as many teams as can be kept (${most}). Delete one first.`,
    `Vous avez atteint le nombre maximal d'équipes (${most}). Supprimez-en une d'abord.`,
  ],
  team_not_kept: ["That team has already been deleted.", "Cette équipe a déjà été supprimée."],
};
