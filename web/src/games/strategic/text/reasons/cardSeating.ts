// Why a card room cannot be made or joined, or refuses its host. The French is model-made.

import type {
  CardRoomReason,
  CardSeatingReason,
  ChallengeReason,
  HandsReason,
} from "../../../../../wire";
import type { Wordings } from "../../../../text/reasons/wordings";

export const cardSeating: Wordings<
  CardSeatingReason | CardRoomReason | ChallengeReason | HandsReason
> = {
  daily_dealt: ["You have had today's deal.", "Vous avez déjà reçu la donne du jour."],
  no_hands_to_review: [
    "You have no hands to review: the game is not over, or you played no card in it.",
    "Aucune main à revoir. La partie n'est pas finie, ou vous n'y avez joué aucune carte.",
  ],
  no_such_challenge: [
    "This challenge no longer exists, or its link is cut short.",
    "Ce défi n'existe plus, ou son lien est incomplet.",
  ],
  not_a_challenge: [
    "Only your own game against a bot, played to its last round, can be a challenge.",
    "Seule votre partie contre un robot, jouée jusqu'au bout, peut servir de défi.",
  ],
  challenge_outdated: [
    "That game was played under earlier rules, and cannot be dealt again.",
    "Cette partie suivait d'anciennes règles, et ne peut pas être redistribuée.",
  ],
  challenge_with_others_deck: [
    "That game's deck is another player's, or has been deleted.",
    "Le paquet de cette partie appartient à un autre joueur, ou a été supprimé.",
  ],
  table_is_fixed: [
    "This table's settings cannot be changed.",
    "Les réglages de cette table sont fixes.",
  ],
  too_few_seats: ({ seated }) => [
    `${seated} have sat down, so the table cannot be smaller.`,
    `${seated} joueurs sont assis : la table ne peut pas être plus petite.`,
  ],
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
