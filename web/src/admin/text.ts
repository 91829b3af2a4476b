// The French is model-made.

import { translator } from "../text";

export const say = translator({
  title: ["Operator console", "Console d'exploitation"],
  token: ["Admin token", "Jeton d'administration"],
  "token.hint": [
    "It is the server's RUMPUS_ADMIN_TOKEN, or else in the .admin-token file beside its SQLite database. This tab keeps it until it is closed.",
    "C'est le RUMPUS_ADMIN_TOKEN du serveur, ou à défaut le fichier .admin-token à côté de sa base SQLite. Cet onglet le garde jusqu'à sa fermeture.",
  ],
  sign_in: ["Sign in", "Se connecter"],
  sign_out: ["Sign out", "Se déconnecter"],
  "failure.log": [
    "If it goes on, see the server's log.",
    "Si cela dure, consultez le journal du serveur.",
  ],
  "failure.no_room": [
    "There is no such room. Choose one from the list.",
    "Cette salle n'existe pas. Choisissez-en une dans la liste.",
  ],

  "status.waiting": ["waiting", "en attente"],
  "status.active": ["active", "en cours"],
  "status.finished": ["finished", "terminée"],
  "status.paused": ["paused", "en pause"],
  "status.quarantined": ["quarantined", "en quarantaine"],
  "status.serving": ["serving", "en service"],
  "status.draining": ["draining", "en retrait"],
  "status.lost": ["not answering", "ne répond pas"],
  "status.connected": ["connected", "en ligne"],
  "status.away": ["offline", "hors ligne"],

  nodes: ["Nodes", "Nœuds"],
  "node.rooms": ["Rooms: {count}", "Salles : {count}"],
  "node.this": ["answering this page", "répond à cette page"],
  "node.drain": ["Drain", "Retirer"],
  "node.drain.question": [
    "{name} will take no new rooms, and will hand its live ones to the other nodes.",
    "{name} ne prendra plus de nouvelles salles, et confiera les siennes aux autres nœuds.",
  ],
  "node.drain.last": [
    "{name} is the only node in service. Its games will go on, but nobody can start one until it resumes.",
    "{name} est le seul nœud en service. Ses parties continueront, mais personne ne pourra en lancer avant sa reprise.",
  ],
  "node.resume": ["Resume", "Reprendre"],

  rooms: ["Rooms", "Salles"],
  "rooms.search": [
    "Search by a game's address, or any word of the list",
    "Chercher par l'adresse d'une partie, ou un mot de la liste",
  ],
  "rooms.all": ["Finished too", "Terminées aussi"],
  "rooms.none": ["There are no rooms to show.", "Aucune salle à afficher."],
  "rooms.no_match": [
    "No room matches. Try fewer letters, or finished rooms too.",
    "Aucune salle ne correspond. Essayez moins de lettres, ou aussi les salles terminées.",
  ],

  room: ["Room", "Salle"],
  "room.none": [
    "Choose a room to see its seats, its clock and its last steps.",
    "Choisissez une salle pour voir ses places, son horloge et ses dernières étapes.",
  ],
  "room.back": ["All rooms", "Toutes les salles"],
  "room.asleep": ["asleep", "en veille"],
  "room.restart_count": ["restarts: {count}", "relances : {count}"],
  "room.working": ["Waiting for the room…", "On attend la salle…"],
  "room.restart": ["Restart", "Relancer"],
  "room.restart.question": [
    "Rebuild this room from its last saved step? Its players stay connected, and no move is lost.",
    "Reconstruire cette salle depuis sa dernière étape enregistrée ? Ses joueurs restent connectés, et aucun coup n'est perdu.",
  ],
  "room.restart.done": ["The room has restarted.", "La salle a été relancée."],
  "room.close": ["Close the room", "Fermer la salle"],
  "room.close.question": [
    "End this game for good? Its players are told, and nobody is ranked. This cannot be undone.",
    "Mettre fin à cette partie ? Ses joueurs sont prévenus, et personne n'est classé. C'est définitif.",
  ],
  "room.close.done": ["The room is closed.", "La salle est fermée."],

  "fact.game": ["Game", "Jeu"],
  "fact.phase": ["Phase", "Phase"],
  "fact.phase.turn": ["{phase}, turn {turn}", "{phase}, tour {turn}"],
  "fact.clock": ["Clock", "Horloge"],
  "fact.clock.running": ["{time} left", "encore {time}"],
  "fact.clock.held": ["{time}, held for absent players", "{time}, attend des absents"],
  "fact.code": ["Code", "Code"],
  "fact.node": ["Node", "Nœud"],
  "fact.created": ["Created", "Créée"],
  "fact.restarts": ["Restarts", "Relances"],
  "fact.spectators": ["Spectators", "Spectateurs"],
  "fact.id": ["Id", "Identifiant"],
  fault: ["Last fault", "Dernière panne"],
  "fault.none": ["None.", "Aucune."],
  seats: ["Seats", "Places"],
  "seats.none": ["No person is seated.", "Aucun joueur n'est assis."],
  "seats.unknown": [
    "The room is not running. Restart it, or close it.",
    "La salle ne tourne pas. Relancez-la, ou fermez-la.",
  ],
  seat: ["Seat {number}", "Place {number}"],
  "seat.guest": ["A guest", "Un invité"],
  "seat.nobody": ["A bot, or not yet taken", "Un robot, ou encore libre"],
  "seat.awaited": ["to move", "doit jouer"],
  steps: ["Last steps", "Dernières étapes"],
  "step.join": ["{name} takes a seat", "{name} prend place"],
  // A stored step does not say which of the two it was.
  "step.timeout": ["A pause or a clock ends", "Fin d'une pause ou d'un délai"],
  "step.deadline": ["A deadline comes", "Une échéance arrive"],
  "step.child": [
    "News of a room that this one asked for",
    "Nouvelles d'une salle demandée par celle-ci",
  ],
  "step.departure": [
    "Seat {number} has been away too long",
    "Place {number} : trop longue absence",
  ],
  "step.audience": ["Somebody is listening, so play starts", "Quelqu'un écoute : le jeu commence"],
  "step.closed": ["An operator closes the room", "Un exploitant ferme la salle"],
  "step.expired": ["The room expires", "La salle expire"],
  "step.rematch": ["The players move to a rematch", "Les joueurs passent à la revanche"],
} as const);
