// Why a room refuses, whatever its game. The French is model-made.

import type { RoomReason } from "../../../wire";
import { formatNumber } from "../language";
import type { Wordings } from "./wordings";

export const room: Wordings<RoomReason> = {
  too_many_spectators: ({ most }) => [
    `${formatNumber(most)} people are watching already, which is the limit. Try again later.`,
    `${formatNumber(most)} personnes regardent déjà, et c'est la limite. Réessayez plus tard.`,
  ],
  no_spectators: ["Nobody may watch this game.", "Personne ne peut regarder cette partie."],
  entered_already: [
    "This can be played only once, and you have had your turn.",
    "On ne peut y jouer qu'une fois, et vous l'avez déjà fait.",
  ],
  no_rematch_at_a_party: [
    "At a party, the next game is at another table.",
    "Dans un tournoi, la partie suivante se joue à une autre table.",
  ],
  bad_options: [
    "A game cannot be made with those settings. Change them, and try again.",
    "Ces réglages ne permettent pas de créer une partie. Modifiez-les, puis réessayez.",
  ],
  not_seated: [
    "Only a player can do that. You are watching.",
    "Seul un joueur peut faire cela. Vous regardez.",
  ],
  game_moved_on: ["Too late: the game has moved on.", "Trop tard : la partie a avancé."],
  seats_kept: [
    "This is a rematch. Its seats are kept for its players.",
    "C'est une revanche. Les places sont gardées pour ses joueurs.",
  ],
  seats_reserved: [
    "The seats in this game are kept for other players.",
    "Les places de cette partie sont réservées à d'autres joueurs.",
  ],
  no_seat_left: ["Every seat is taken.", "Toutes les places sont prises."],
  seat_lost: [
    "You no longer have a seat here. You left, or the host removed you.",
    "Vous n'avez plus de place ici. Vous l'avez quittée, ou l'hôte vous l'a retirée.",
  ],
  seat_token_unknown: [
    "This browser has no seat in this game.",
    "Ce navigateur n'a pas de place dans cette partie.",
  ],
  invite_unknown: [
    "This invitation is not for this game. Ask for the link again.",
    "Cette invitation ne vaut pas pour cette partie. Redemandez le lien.",
  ],
  invite_used: [
    "This invitation has been used. If that was you, go on from the device that you used.",
    "Cette invitation a déjà servi. Si c'était vous, continuez sur le même appareil.",
  ],
  invite_to_finished_game: ["This game is over.", "Cette partie est terminée."],
  maker_not_seated: [
    "The game's maker has not taken a side yet. Try the code again in a moment.",
    "La personne qui a créé le match n'a pas encore pris place. Réessayez le code dans un instant.",
  ],
  rematch_begun: ["The rematch has begun already.", "La revanche a déjà commencé."],
  rematch_already_offered: [
    "You have offered a rematch already.",
    "Vous avez déjà proposé une revanche.",
  ],
  players_left: ({ who }) => [
    `${who} left. Nobody is here for a rematch.`,
    `Départ de ${who}. Il ne reste personne pour une revanche.`,
  ],
  opponent_left: [
    "Your opponent left. Nobody is here for a rematch.",
    "Votre adversaire a quitté la partie. Il ne reste personne pour une revanche.",
  ],
};
