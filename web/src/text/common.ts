// The French is model-made.
export const common = {
  other_language: ["Français", "English"],
  home: ["Home", "Accueil"],
  back: ["Back", "Retour"],
  loading: ["Loading…", "Chargement…"],
  cancel: ["Cancel", "Annuler"],
  your_turn: ["Your turn", "À vous de jouer"],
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
  "home.bot": ["Play a bot", "Défier un robot"],
  "home.friend": ["Invite a friend", "Inviter un ami"],
  "home.tutorial": ["Learn to play", "Apprendre à jouer"],
  "home.random": ["Play a stranger", "Défier un inconnu"],
  "home.choose_teams": ["Choose teams", "Choisir les équipes"],
  "home.watch_bots": ["Watch two bots", "Voir deux robots"],
  "home.options": ["Deck, rules and seats", "Paquet, règles et places"],
  "home.deck": ["Deck", "Paquet"],
  "home.variant": ["Rules", "Règles"],
  "home.seats": ["Seats in a game with friends", "Places dans une partie entre amis"],

  "door.title": ["You are invited to play", "On vous invite à jouer"],
  "door.join": ["Take a seat", "Prendre place"],
  "name.label": ["Your name", "Votre nom"],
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
  "tag.away": ["offline", "hors ligne"],

  "share.invite": ["Send this link to invite", "Envoyez ce lien pour inviter"],
  "share.qr": ["The link as a QR code", "Le lien en code QR"],
  "share.code": [
    "Or have them scan this, or type the code on the home page.",
    "Ou faites scanner ceci, ou saisir le code sur la page d'accueil.",
  ],
  "share.scan": ["Or have them scan this.", "Ou faites scanner ceci."],
  "share.copy": ["Copy", "Copier"],
  "share.copied": ["Copied", "Copié"],
  "share.loopback": [
    "This link works on this computer only. For other devices, start Rumpus with --listen 0.0.0.0:8080 and open it by this computer's network address.",
    "Ce lien ne marche que sur cet ordinateur. Pour d'autres appareils, lancez Rumpus avec --listen 0.0.0.0:8080 et ouvrez-le par l'adresse réseau de cet ordinateur.",
  ],

  "clock.left": ["Seconds left: {seconds}", "Secondes restantes : {seconds}"],
  "clock.held": [
    "The clock waits until the players are back",
    "L'horloge attend le retour des joueurs",
  ],

  "room.connecting": ["Joining the game…", "Connexion à la partie…"],
  "room.reconnecting": [
    "Connection lost. Reconnecting… Your game is saved.",
    "Connexion perdue. Reconnexion… Votre partie est enregistrée.",
  ],
  "room.paused": [
    "The server has paused this game. It will go on by itself.",
    "Le serveur a mis la partie en pause. Elle reprendra toute seule.",
  ],
  "room.quarantined": [
    "This game is saved but stopped. Ask whoever runs the server to restart it.",
    "Cette partie est enregistrée mais arrêtée. Demandez à l'administrateur de la relancer.",
  ],
  "room.play_here": ["Play here", "Jouer ici"],
  "room.watch": ["Watch", "Regarder"],
  "room.watching": ["You are watching", "Vous regardez"],
  "ending.closed": ["An operator closed the game.", "Un administrateur a fermé la partie."],
  "ending.expired": [
    "The game was left for too long.",
    "La partie a été délaissée trop longtemps.",
  ],

  "proof.title": ["Check the dice", "Vérifier les dés"],
  "proof.text": [
    "Every roll came from a seed that was fixed before the game, with the SHA-256 {hash}. “rumpus verify” checks the game's record against it.",
    "Chaque tirage vient d'une graine fixée avant la partie, d'empreinte SHA-256 {hash}. « rumpus verify » vérifie le relevé de la partie.",
  ],
  "proof.download": ["Download the record", "Télécharger le relevé"],

  "error.unavailable": [
    "The server cannot be reached. Try again in a moment.",
    "Le serveur est injoignable. Réessayez dans un instant.",
  ],
  "error.rate_limited": [
    "That was too much at once. Wait a moment and try again.",
    "Trop de demandes à la fois. Patientez un instant, puis réessayez.",
  ],
  "error.stale": ["Too late: the game had moved on.", "Trop tard : la partie avait déjà avancé."],
  "error.replaced": [
    "This game is now open in another tab.",
    "Cette partie est maintenant ouverte dans un autre onglet.",
  ],
  "error.unseated": [
    "You no longer have a seat at this table.",
    "Vous n'avez plus de place à cette table.",
  ],
  "error.room_not_found": [
    "There is no such game. Check the link or the code.",
    "Cette partie n'existe pas. Vérifiez le lien ou le code.",
  ],
  "error.not_found": ["There is nothing here.", "Il n'y a rien ici."],
  "error.room_full": ["Every seat is taken.", "Toutes les places sont prises."],
  "error.bad_token": [
    "That invite has been used, or is not for this game.",
    "Cette invitation a déjà servi, ou ne vaut pas pour cette partie.",
  ],
  "error.pseudo_invalid": [
    "A name needs 2 to 24 visible characters.",
    "Un nom compte de 2 à 24 caractères visibles.",
  ],
  "error.pseudo_toxic": [
    "That name is not allowed. Choose another.",
    "Ce nom n'est pas permis. Choisissez-en un autre.",
  ],
  "error.pseudo_taken": [
    "Someone at this table has that name. Choose another.",
    "Quelqu'un porte déjà ce nom à cette table. Choisissez-en un autre.",
  ],
} as const;
