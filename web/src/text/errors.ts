// What a refusal means and what to do about it, where it has no reason that this page knows.
// The French is model-made.

import type { Code } from "../../wire";

const OUT_OF_DATE = [
  "The server did not understand this page. Reload it.",
  "Le serveur n'a pas compris cette page. Rechargez-la.",
] as const;

export const errors = {
  "error.bad_message": OUT_OF_DATE,
  "error.unknown_event": OUT_OF_DATE,
  "error.not_allowed": [
    "You cannot do that. Check that you are on the device that you play from.",
    "Vous ne pouvez pas faire cela. Vérifiez que vous êtes sur l'appareil où vous jouez.",
  ],
  "error.wrong_phase": [
    "This is not the moment for that. Look at what the game asks for now.",
    "Ce n'est pas le moment. Regardez ce que la partie demande à présent.",
  ],
  "error.already_acted": [
    "You have already played. Wait for the others.",
    "Vous avez déjà joué. Attendez les autres.",
  ],
  "error.illegal_move": [
    "The rules do not allow that. Choose something else.",
    "Les règles ne le permettent pas. Choisissez autre chose.",
  ],
  "error.stale": [
    "Too late: the game had moved on. Look at what it asks for now.",
    "Trop tard : la partie avait déjà avancé. Regardez ce qu'elle demande à présent.",
  ],
  "error.rate_limited": [
    "That was too much at once. Wait a moment and try again.",
    "Trop de demandes à la fois. Patientez un instant, puis réessayez.",
  ],
  "error.unavailable": [
    "The server is out of reach, or is being updated. Check your connection, and try again in a moment.",
    "Le serveur est injoignable, ou en cours de mise à jour. Vérifiez votre connexion, puis réessayez dans un instant.",
  ],
  "error.replaced": [
    "This game is now open in another tab or on another device. Go on there, or bring it back here.",
    "Cette partie est ouverte dans un autre onglet ou sur un autre appareil. Continuez là-bas, ou ramenez-la ici.",
  ],
  "error.unseated": [
    "You no longer have a seat at this table. You can watch, or start another game.",
    "Vous n'avez plus de place à cette table. Vous pouvez regarder, ou lancer une autre partie.",
  ],
  "error.room_not_found": [
    "There is no such game. Check the link or the code.",
    "Cette partie n'existe pas. Vérifiez le lien ou le code.",
  ],
  "error.room_full": [
    "Every seat is taken. You can watch, or start a game of your own.",
    "Toutes les places sont prises. Vous pouvez regarder, ou lancer votre propre partie.",
  ],
  "error.pseudo_invalid": [
    "Type a name of 2 to 24 visible characters.",
    "Saisissez un nom de 2 à 24 caractères visibles.",
  ],
  "error.pseudo_toxic": [
    "That name is not allowed. Choose another.",
    "Ce nom n'est pas permis. Choisissez-en un autre.",
  ],
  "error.pseudo_taken": [
    "Someone at this table has that name, or one like it. Choose another.",
    "Quelqu'un à cette table porte ce nom, ou un nom qui lui ressemble. Choisissez-en un autre.",
  ],
  "error.bad_token": [
    "That invite has been used, or is not for this game. Ask for a new one, or watch.",
    "Cette invitation a déjà servi, ou ne vaut pas pour cette partie. Demandez-en une autre, ou regardez.",
  ],
  "error.invalid_request": [
    "The server does not accept that. Change it, and try again.",
    "Le serveur refuse ces données. Corrigez-les, puis réessayez.",
  ],
  "error.not_found": [
    "There is nothing here. Check the link, or start again from the home page.",
    "Il n'y a rien ici. Vérifiez le lien, ou repartez de l'accueil.",
  ],
  "error.too_large": [
    "That is too large. Send something smaller.",
    "C'est trop volumineux. Envoyez quelque chose de plus petit.",
  ],
  "error.unauthorized": [
    "The server no longer knows you. Start again from the home page.",
    "Le serveur ne vous reconnaît plus. Repartez de l'accueil.",
  ],
  "error.game_in_progress": [
    "That game is still being played. Try again once it is over.",
    "Cette partie est encore en cours. Réessayez quand elle sera finie.",
  ],
  "error.record_pruned": [
    "This game is too old for its full record to be kept. Its result is still in My games.",
    "Cette partie est trop ancienne : son relevé complet n'est plus gardé. Son résultat reste dans Mes parties.",
  ],
} as const satisfies Record<`error.${Code}`, readonly [string, string]>;
