// Why a deck or a team is not kept. The French is model-made.

import type { KeepingReason } from "../../../wire";
import { quote } from "../quotes";
import type { Wordings } from "./wordings";

export const keeping: Wordings<KeepingReason> = {
  deck_would_replace: ({ name }) => [
    `You already have a deck called ${quote(name)}. Replace it? The old one cannot be brought back.`,
    `Vous avez déjà un paquet nommé ${quote(name)}. Le remplacer ? L'ancien sera perdu.`,
  ],
  team_would_replace: ({ name }) => [
    `You already have a team called ${quote(name)}. Replace it? The old one cannot be brought back.`,
    `Vous avez déjà une équipe nommée ${quote(name)}. La remplacer ? L'ancienne sera perdue.`,
  ],
  decks_at_limit: ({ most }) => [
    `You have as many decks as can be kept (${most}). Delete one first.`,
    `Vous avez atteint le nombre maximal de paquets (${most}). Supprimez-en un d'abord.`,
  ],
  teams_at_limit: ({ most }) => [
    `You have as many teams as can be kept (${most}). Delete one first.`,
    `Vous avez atteint le nombre maximal d'équipes (${most}). Supprimez-en une d'abord.`,
  ],
  deck_not_kept: ["That deck has already been deleted.", "Ce paquet a déjà été supprimé."],
  team_not_kept: ["That team has already been deleted.", "Cette équipe a déjà été supprimée."],
};
