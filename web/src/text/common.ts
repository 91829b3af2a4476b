// The French is model-made.
export const common = {
  other_language: ["Français", "English"],
  home: ["Home", "Accueil"],
  sections: ["Sections", "Rubriques"],
  back: ["Back", "Retour"],
  loading: ["Loading…", "Chargement…"],
  not_loaded: [
    "This page did not load. Check your connection.",
    "Cette page ne s'est pas chargée. Vérifiez votre connexion.",
  ],
  try_again: ["Try again", "Réessayer"],
  cancel: ["Cancel", "Annuler"],
  your_turn: ["Your turn", "À vous de jouer"],
  "alerts.sound": ["Sound", "Son"],
  "alerts.notify": ["Tell me when it is my turn", "Me prévenir quand c'est à moi"],
  "alerts.sample": [
    "You will be told like this, while the game's tab is hidden.",
    "Vous recevrez cet avis quand l'onglet du jeu est masqué.",
  ],
  "alerts.refused": [
    "This browser does not allow notifications from this site.",
    "Ce navigateur n'autorise pas les notifications de ce site.",
  ],
  waiting_for: ["Waiting for {who}…", "On attend {who}…"],
  new_game: ["New game", "Nouvelle partie"],
  game_over: ["Game over", "Partie terminée"],
  you_win: ["You win!", "Vous gagnez !"],
  wins: ["Victory for {who}", "Victoire pour {who}"],
  die: ["{kind}: {value}", "{kind} : {value}"],

  "home.title": ["Pull up a chair.", "Prenez place."],
  "home.promise": [
    "No account, nothing to install, and every move is saved.",
    "Sans compte ni installation, et chaque coup est enregistré.",
  ],
  "home.party": ["Host a party", "Organiser un tournoi"],
  "home.party_hint": ["One code for a whole class", "Un seul code pour toute une classe"],
  party: ["Party", "Tournoi"],
  "home.play": ["Play", "Jouer"],
  "home.bot": ["Play a bot", "Défier un robot"],
  "home.friend": ["Invite a friend", "Inviter un ami"],
  "waiting.random": ["Looking for an opponent…", "Recherche d'un adversaire…"],
  "waiting.nobody": [
    "Nobody has come yet. Keep waiting, or play now.",
    "Personne pour l'instant. Attendez encore, ou jouez tout de suite.",
  ],
  "waiting.bot_instead": ["Play a bot instead", "Défier plutôt un robot"],
  "home.random": ["Play a stranger", "Défier un inconnu"],
  "home.more": ["More to do", "Et aussi"],
  "home.watch": ["Look in on a table", "Jetez un œil à une table"],
  "home.board": ["See who is on top", "Voyez qui est en tête"],

  "door.title": ["You are invited to play", "On vous invite à jouer"],
  "door.join": ["Take a seat", "Prendre place"],
  "name.label": ["Your name", "Votre nom"],
  "name.not_kept": ["The name that you typed was not kept.", "Le nom saisi n'a pas été retenu."],
  "name.suggestions": [
    "Otter,Heron,Badger,Lynx,Puffin,Gecko,Walrus,Magpie",
    "Loutre,Héron,Renard,Lynx,Macareux,Gecko,Castor,Hibou",
  ],
  "level.label": ["Bot's level", "Niveau du robot"],
  "level.easy": ["Easy", "Facile"],
  "level.normal": ["Normal", "Normal"],
  "level.hard": ["Hard", "Difficile"],
  "tag.you": ["you", "vous"],
  "tag.bot": ["bot", "robot"],
  "waiting.free": ["Free seat", "Place libre"],
  "tag.ready": ["✓ ready", "✓ prêt"],
  "tag.away": ["offline", "hors ligne"],

  "share.invite": ["Send this link to invite", "Envoyez ce lien pour inviter"],
  "share.qr": ["The link as a QR code", "Le lien en code QR"],
  "share.code": [
    "Or have them scan this, or type the code on the home page.",
    "Ou faites scanner ceci, ou saisir le code sur la page d'accueil.",
  ],
  "share.scan": ["Or have them scan this.", "Ou faites scanner ceci."],
  "share.send": ["Share…", "Partager…"],
  "share.copy": ["Copy", "Copier"],
  "share.copied": ["Copied", "Copié"],
  "share.loopback": [
    "This link works on this computer only. For other devices, start Rumpus with --listen 0.0.0.0:8080 and open it by this computer's network address.",
    "Ce lien ne marche que sur cet ordinateur. Pour d'autres appareils, lancez Rumpus avec --listen 0.0.0.0:8080 et ouvrez-le par l'adresse réseau de cet ordinateur.",
  ],

  "clock.left": ["Seconds left: {seconds}", "Secondes restantes : {seconds}"],
  "clock.hurry": ["Time is nearly up", "Le temps est presque écoulé"],
  "clock.held": [
    "The clock waits until the players are back",
    "L'horloge attend le retour des joueurs",
  ],

  "room.connecting": ["Joining the game…", "Connexion à la partie…"],
  "trouble.reconnecting": [
    "Connection lost. Reconnecting… Your game is saved.",
    "Connexion perdue. Reconnexion… Votre partie est enregistrée.",
  ],
  "trouble.offline": [
    "Connection lost: this device is offline. Find a network, and this page will reconnect.",
    "Connexion perdue : cet appareil est hors ligne. Retrouvez un réseau, et la page se reconnectera.",
  ],
  "trouble.updating": [
    "The server is being updated. Stay here: your game is saved, and will go on by itself.",
    "Le serveur se met à jour. Restez ici : votre partie est enregistrée, et reprendra toute seule.",
  ],
  "trouble.unavailable": [
    "The server cannot run this game just now. Stay here, and it will be tried again. If this lasts, tell whoever runs the server.",
    "Le serveur ne peut pas faire tourner cette partie. Restez ici : on réessaie. Si cela dure, prévenez l'administrateur.",
  ],
  "trouble.paused": [
    "The server has paused this game. Stay here: it will go on by itself.",
    "Le serveur a mis la partie en pause. Restez ici : elle reprendra toute seule.",
  ],
  "trouble.quarantined": [
    "This game is saved but stopped. Ask whoever runs the server to restart it.",
    "Cette partie est enregistrée mais arrêtée. Demandez à l'administrateur de la relancer.",
  ],
  "away.kept": ["Your seat is kept for {time} more.", "Votre place est gardée encore {time}."],
  "away.overdue": [
    "If the others have played on, your seat is gone.",
    "Si les autres ont continué, votre place est perdue.",
  ],
  "news.back": ["Back in the game.", "La partie reprend."],
  "news.connected": ["Connected again.", "La connexion est rétablie."],
  "news.rematch": ["The rematch is on!", "Place à la revanche !"],
  "news.match": [
    "Someone is waiting at this table, so we brought you over.",
    "Quelqu'un attendait à cette table : vous y voilà.",
  ],
  "room.play_here": ["Play here", "Jouer ici"],
  "room.watch": ["Watch", "Regarder"],
  "room.see_result": ["See the result", "Voir le résultat"],
  "room.watching": ["You are watching", "Vous regardez"],
  "terms.choose_rated": ["Count for the leaderboard", "Compter pour le classement"],
  "terms.choose_listed": [
    "Show on the public list of games",
    "Afficher dans la liste publique des parties",
  ],
  "terms.rated": [
    "This game counts for the leaderboard.",
    "Cette partie compte pour le classement.",
  ],
  "terms.unrated": [
    "This game does not count for the leaderboard.",
    "Cette partie ne compte pas pour le classement.",
  ],
  "terms.did_not_count": [
    "This game did not count for the leaderboard.",
    "Cette partie n'a pas compté pour le classement.",
  ],
  "terms.listed": [
    "It is on the public list, with its players' names.",
    "Elle figure dans la liste publique, avec le nom des joueurs.",
  ],
  "terms.unlisted": ["Only people with its link can watch.", "Il faut son lien pour la regarder."],
  "ending.closed": ["An operator closed the game.", "Un administrateur a fermé la partie."],
  "ending.expired": [
    "The game was left, or went on, for too long.",
    "La partie a été délaissée, ou a duré, trop longtemps.",
  ],

  "proof.title": ["Check the dice", "Vérifier les dés"],
  "proof.text": [
    "Every roll came from a seed that was fixed before the game, with the SHA-256 {hash}. “rumpus verify” checks the game's record against it.",
    "Chaque tirage vient d'une graine fixée avant la partie, d'empreinte SHA-256 {hash}. « rumpus verify » vérifie le relevé de la partie.",
  ],
  "proof.download": ["Download the record", "Télécharger le relevé"],
} as const;
