// Why a request or a socket's message is refused, whatever it asks. The French is model-made.

import type { RequestReason, SessionReason } from "../../../wire";
import { formatSize, type Wording } from "../language";
import type { Wordings } from "./wordings";

const BAD_VALUE: Wording = [
  "One of the values that you gave cannot be used, such as a number that is negative or too large. Check them, and try again.",
  "Une des valeurs saisies est inutilisable, par exemple un nombre négatif ou trop grand. Vérifiez-les, puis réessayez.",
];

const NOTHING_HERE: Wording = [
  "There is nothing here. Check the link, or start again from the home page.",
  "Il n'y a rien ici. Vérifiez le lien, ou repartez de l'accueil.",
];

const UNKNOWN_PLAYER: Wording = [
  "The server no longer knows you. Start again from the home page.",
  "Le serveur ne vous reconnaît plus. Repartez de l'accueil.",
];

export const requests: Wordings<RequestReason | SessionReason> = {
  body_too_large: ({ most_bytes }) => [
    `That is too much to send at once: the limit is ${formatSize(most_bytes)}. Shorten what you typed.`,
    `C'est trop pour un seul envoi : la limite est de ${formatSize(most_bytes)}. Raccourcissez votre saisie.`,
  ],
  body_cut_short: [
    "What you sent did not arrive in time. Check your connection, and try again.",
    "Votre envoi n'est pas arrivé à temps. Vérifiez votre connexion, puis réessayez.",
  ],
  bad_field: BAD_VALUE,
  bad_query: BAD_VALUE,
  bad_id_in_path: NOTHING_HERE,
  no_such_route: NOTHING_HERE,
  no_such_game_type: [
    "This server does not have that game. Choose one on the home page.",
    "Ce serveur ne propose pas ce jeu. Choisissez-en un à l'accueil.",
  ],
  player_token_needed: UNKNOWN_PLAYER,
  unknown_player_token: UNKNOWN_PLAYER,
  commands_too_fast: [
    "That was too fast. Wait a second, and try again.",
    "C'est allé trop vite. Attendez une seconde, puis réessayez.",
  ],
  not_in_that_game: [
    "This page is no longer in the game. Reload it.",
    "Cette page n'est plus dans la partie. Rechargez-la.",
  ],
  name_not_checked: [
    "Your name could not be checked. Try again in a moment.",
    "Votre nom n'a pas pu être vérifié. Réessayez dans un instant.",
  ],
};
