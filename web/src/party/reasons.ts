// Why a party refuses. The French is model-made.

import type { PartyReason } from "../../wire";
import type { Wordings } from "../text/reasons/wordings";

export const reasons: Wordings<PartyReason> = {
  no_such_party: ["There is no such party.", "Ce tournoi n'existe pas."],
  not_a_party_game: [
    "This game cannot be played at a party: it would wait for ever on somebody who is away.",
    "Ce jeu ne convient pas à un tournoi : il attendrait sans fin quelqu'un qui est absent.",
  ],
  party_games: ({ most }) => [
    `A party has 1 to ${most} games.`,
    `Un tournoi compte de 1 à ${most} parties.`,
  ],
  party_full: ({ most }) => [
    `This party has all of its ${most} people.`,
    `Ce tournoi a déjà ses ${most} participants.`,
  ],
  party_over: ["This party is over.", "Ce tournoi est terminé."],
  party_begun: ["This party has begun.", "Ce tournoi a déjà commencé."],
  party_too_small: ({ fewest }) => [
    `It takes ${fewest} people to start.`,
    `Il faut ${fewest} personnes pour commencer.`,
  ],
  removed_from_party: [
    "The host removed you from this party.",
    "L'hôte vous a retiré de ce tournoi.",
  ],
  party_host_only: ["Only the host can do that.", "Seul l'hôte peut faire cela."],
  not_at_the_party: ["That person has gone already.", "Cette personne est déjà partie."],
  name_at_the_party: [
    "Somebody here has that name, or one like it.",
    "Quelqu'un ici porte ce nom, ou un nom très proche.",
  ],
};
