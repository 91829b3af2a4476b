// Why a pick or an event card is refused. The French is model-made.

import type { CardMoveReason } from "../../../../../wire";
import type { Wordings } from "../../../../text/reasons/wordings";

export const cardMoves: Wordings<CardMoveReason> = {
  cards_not_dealt: ["The game has not started yet.", "La partie n'a pas encore commencé."],
  time_for_events: [
    "Not now: play an event card, or skip.",
    "Pas maintenant : jouez une carte événement, ou passez.",
  ],
  events_resolving: [
    "Too late: the event cards are taking effect.",
    "Trop tard : les événements sont en train de se résoudre.",
  ],
  time_to_pick: [
    "Too late for that: it is time to pick your card.",
    "Trop tard pour cela : il est temps de choisir votre carte.",
  ],
  round_over: ["Too late: the round is over.", "Trop tard : la manche est finie."],
  card_game_over: ["The game is over.", "La partie est finie."],
  event_already_answered: [
    "You have already played an event card or skipped in this round.",
    "Vous avez déjà joué un événement ou passé dans cette manche.",
  ],
  card_already_picked: [
    "You have already picked your card for this round.",
    "Vous avez déjà choisi votre carte pour cette manche.",
  ],
  event_card_not_held: [
    "You no longer have that event card. Choose another, or skip.",
    "Vous n'avez plus cette carte événement. Choisissez-en une autre, ou passez.",
  ],
  card_not_in_hand: [
    "That card is no longer in your hand. Choose another.",
    "Cette carte n'est plus dans votre main. Choisissez-en une autre.",
  ],
  target_not_playing: [
    "That player is no longer in the game. Choose another.",
    "Cette personne n'est plus dans la partie. Choisissez-en une autre.",
  ],
  indicator_not_offered: [
    "That indicator is not on offer in this round. Choose one of those shown.",
    "Cet indicateur n'est pas proposé dans cette manche. Choisissez-en un parmi ceux affichés.",
  ],
};
