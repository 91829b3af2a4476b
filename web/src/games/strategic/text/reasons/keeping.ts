// Why a deck is not kept. The French is model-made.

import type { DeckKeepingReason } from "../../../../../wire";
import { quote } from "../../../../text/quotes";
import type { Wordings } from "../../../../text/reasons/wordings";

export const keeping: Wordings<DeckKeepingReason> = {
  deck_would_replace: ({ name }) => [
    `You already have a deck called ${quote(name)}. Replace it? The old one cannot be brought back.`,
    `Vous avez déjà un paquet nommé ${quote(name)}. Le remplacer ? L'ancien sera perdu.`,
  ],
  decks_at_limit: ({ most }) => [
    `You have as many decks as can be kept (${most}). Delete one first.`,
    `Vous avez atteint le nombre maximal de paquets (${most}). Supprimez-en un d'abord.`,
  ],
  deck_not_offered: [
    "There is no such deck, or it is somebody else's own.",
    "Ce paquet n'existe pas, ou il est à quelqu'un d'autre.",
  ],
  deck_not_kept: ["That deck has already been deleted.", "Ce paquet a déjà été supprimé."],
};
