// Why a room or a node is not to be had. The French is model-made.

import type { OutageReason } from "../../../wire";
import { common } from "../common";
import { errors } from "../errors";
import type { Wordings } from "./wordings";

const UPDATING = [
  "The server is being updated, and starts no game just now. Try again in a moment.",
  "Le serveur se met à jour, et ne lance aucune partie pour l'instant. Réessayez bientôt.",
] as const;

const OUT_OF_REACH = [
  "This game is saved, but cannot be reached just now. Try again in a moment.",
  "Cette partie est enregistrée, mais injoignable pour l'instant. Réessayez bientôt.",
] as const;

export const outages: Wordings<OutageReason> = {
  no_such_room: errors["error.room_not_found"],
  room_not_made: [
    "The server could not make that game. If this lasts, tell whoever runs the server.",
    "Le serveur n'a pas pu créer cette partie. Si cela dure, prévenez l'administrateur.",
  ],
  room_not_answering: OUT_OF_REACH,
  room_out_of_reach: OUT_OF_REACH,
  room_paused: [
    "This game is paused until the server can save it again. Try again in a moment.",
    "Cette partie est en pause jusqu'à ce que le serveur puisse l'enregistrer. Réessayez bientôt.",
  ],
  room_quarantined: common["trouble.quarantined"],
  room_closed: common["ending.closed"],
  room_too_new: [
    "This game was saved by a newer version of the server, and waits for that one to be back.",
    "Cette partie vient d'une version plus récente du serveur, et attend son retour.",
  ],
  game_not_hosted: [
    "This game is saved, but the server no longer offers games of its kind. Ask whoever runs it.",
    "Cette partie est enregistrée, mais le serveur ne propose plus ce jeu. Voyez avec l'administrateur.",
  ],
  game_on_other_nodes: [
    "The part of the server that runs this game is not available. Try again in a moment.",
    "La machine qui fait tourner ce jeu n'est pas disponible. Réessayez bientôt.",
  ],
  server_stopping: UPDATING,
  server_draining: UPDATING,

  // Only the operator's console meets these.
  room_faulted: [
    "The room failed again. Its last fault says how.",
    "La salle est retombée en panne. Sa dernière panne en donne la cause.",
  ],
  faulted_on_this: [
    "The game failed on that move, and went back to the last one.",
    "La partie a échoué sur ce coup, et est revenue au précédent.",
  ],
  no_such_node: ({ name }) => [
    `${name} is no longer one of the nodes.`,
    `${name} ne fait plus partie des nœuds.`,
  ],
  drain_too_slow: ({ name, rooms }) => [
    `${name} is draining, but its rooms are slow to move. Rooms left: ${rooms}.`,
    `${name} est en retrait, mais ses salles tardent à partir. Salles restantes : ${rooms}.`,
  ],
  drain_needs_redis: ({ name, rooms }) => [
    `${name} is draining, but its rooms cannot move without Redis. Rooms left: ${rooms}.`,
    `${name} est en retrait, mais ses salles ne peuvent pas partir sans Redis. Salles restantes : ${rooms}.`,
  ],
};
