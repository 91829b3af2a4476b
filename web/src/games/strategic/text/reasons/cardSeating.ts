// Why a card room cannot be made or joined, or refuses its host. The French is model-made.

import type { CardRoomReason, CardSeatingReason } from "../../../../../wire";
import type { Wordings } from "../../../../text/reasons/wordings";

export const cardSeating: Wordings<CardSeatingReason | CardRoomReason> = {
  deck_gone: [
    "That deck no longer exists. Choose another.",
    "Ce paquet n'existe plus. Choisissez-en un autre.",
  ],
  own_deck_in_public: [
    "Your own deck is for games with friends or a bot, off the public list.",
    "Votre paquet est réservé aux parties entre amis ou contre un robot, hors de la liste publique.",
  ],
  deck_too_small: ({ cards, seats, needed }) => [
    `This deck has ${cards} cards, and a table of ${seats} needs ${needed}. Choose fewer seats, or another deck.`,
    `Ce paquet a ${cards} cartes, et il en faut ${needed} pour ${seats} joueurs. Choisissez moins de places, ou un autre paquet.`,
  ],
  seats_taken: ["Every seat is taken.", "Toutes les places sont prises."],
  joined_too_late: ["This game has already started.", "Cette partie a déjà commencé."],
  joined_after_the_end: ["This game is over.", "Cette partie est terminée."],
  removed_by_host: [
    "The host removed you from this game.",
    "L'hôte vous a retiré votre place dans cette partie.",
  ],
  name_in_use: [
    "Somebody at this table has that name, or one like it. Choose another.",
    "Quelqu'un à cette table porte ce nom, ou un nom très proche. Choisissez-en un autre.",
  ],
  out_of_the_game: ["You are no longer in this game.", "Vous n'êtes plus dans cette partie."],
  host_only: ["Only the host can do that.", "Seul l'hôte peut faire cela."],
  nobody_to_remove: ["That player has gone already.", "Ce joueur est déjà parti."],
  seat_kept_for_player: [
    "A seat here is kept for a player, who cannot be left out.",
    "Une place est réservée à quelqu'un, qui ne peut pas être écarté.",
  ],
  too_few_to_start: [
    "A game needs two players. Wait for a friend, or add a bot.",
    "Il faut deux joueurs. Attendez un ami, ou ajoutez un robot.",
  ],
  player_away: ({ who }) => [
    `${who} is not connected. Wait, or free that seat.`,
    `${who} est hors ligne. Attendez, ou libérez sa place.`,
  ],
};
