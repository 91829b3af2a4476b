// The French is model-made.

import { sharedPhrases, translator } from "../text";

const phrases = {
  "new.hint": [
    "Put this screen on a projector. Up to 200 people join on their phones with one code, and play several games at small tables.",
    "Projetez cet écran. Jusqu'à 200 personnes rejoignent le tournoi sur leur téléphone avec un seul code, et jouent plusieurs parties à de petites tables.",
  ],
  "new.game": ["Game", "Jeu"],
  "new.games": ["Number of games", "Nombre de parties"],
  "new.create": ["Get a code", "Obtenir un code"],
  "new.no_game": [
    "This server has no game for a party.",
    "Ce serveur n'a aucun jeu pour un tournoi.",
  ],

  go_to: ["Go to {address} and type", "Allez sur {address} et tapez"],
  people: ["People here: {count}", "Participants : {count}"],
  start: ["Start", "Commencer"],
  game_of: ["Game {game} of {games}", "Partie {game} sur {games}"],
  late: ["Late? The code is", "En retard ? Le code est"],
  tables_left: ["Tables still playing: {count}.", "Tables encore en jeu : {count}."],
  next_soon: ["The next game starts in a moment.", "La prochaine partie commence dans un instant."],
  paused: ["The party is paused.", "Le tournoi est en pause."],
  will_pause: ["The party pauses after this game.", "Le tournoi sera en pause après cette partie."],
  too_few: [
    "The next game waits for more people.",
    "La prochaine partie attend d'autres participants.",
  ],
  problem: ["A table could not be made: {problem}", "Une table n'a pas pu être créée : {problem}"],
  table: ["Table {number}", "Table {number}"],
  "table.filling": ["sitting down", "s'installe"],
  "table.turn": ["round {turn}", "manche {turn}"],
  "table.over": ["done", "terminé"],
  sitting_out: ["Not playing", "Hors jeu"],
  standings: ["Standings", "Classement"],
  points: ["Points", "Points"],
  score: ["Total score", "Score total"],
  with_points: ["Points: {points}", "Points : {points}"],
  over: ["The party is over", "Le tournoi est terminé"],

  you_are: ["You are {who}", "Vous êtes {who}"],
  wait_for_host: [
    "You are in. Your table will appear here when the host starts.",
    "C'est bon. Votre table s'affichera ici quand l'hôte lancera le tournoi.",
  ],
  next_table: [
    "You play in the next game. Keep this page open.",
    "Vous jouez à la prochaine partie. Gardez cette page ouverte.",
  ],
  your_points: ["Your points: {points}", "Vos points : {points}"],
  not_in_it: ["You are not playing in this party.", "Vous ne jouez pas dans ce tournoi."],

  controls: ["The host's controls", "Commandes de l'hôte"],
  give_names: ["Give everyone an animal's name", "Donner à chacun un nom d'animal"],
  host_plays: ["I play too", "Je joue aussi"],
  own_table: ["Open my table in another tab", "Ouvrir ma table dans un autre onglet"],
  somebody: ["Rename or remove somebody", "Renommer ou exclure quelqu'un"],
  "somebody.who": ["Who", "Qui"],
  "somebody.name": ["New name", "Nouveau nom"],
  rename: ["Rename", "Renommer"],
  remove: ["Remove", "Exclure"],
  "remove.question": [
    "{who} loses their points, and cannot come back.",
    "{who} perd ses points, et ne pourra pas revenir.",
  ],
  pause: ["Pause after this game", "Pause après cette partie"],
  resume: ["Go on", "Reprendre"],
  end: ["End the party", "Terminer le tournoi"],
  "end.question": [
    "The games in progress stop, and count for nothing. The podium is of those that were finished.",
    "Les parties en cours s'arrêtent, et ne comptent pas. Le podium est celui des parties terminées.",
  ],
  delete: ["Delete the party", "Supprimer le tournoi"],
  "delete.question": [
    "Its games, its report and every name in them go for good.",
    "Ses parties, son bilan et tous les noms qu'ils contiennent disparaissent pour de bon.",
  ],

  lessons: ["The facts most often missed", "Les erreurs les plus fréquentes"],
  "lessons.hint": [
    "The best answers that people held, and how often they played another.",
    "Les meilleures réponses que l'on avait en main, et combien de fois on en a joué une autre.",
  ],
  "lessons.held": ["best in the hand:", "meilleure carte en main :"],
  "lessons.save": ["Download these facts", "Télécharger ces faits"],
  report: ["How each person did", "Le bilan de chacun"],
  "report.name": ["Name", "Nom"],
  "report.games": ["Games", "Parties"],
  "report.best": ["Best moves", "Meilleurs coups"],
  "report.save": ["Download the report", "Télécharger le bilan"],
} as const;

export const t = translator({ ...sharedPhrases, ...phrases });
