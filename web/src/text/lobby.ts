// The French is model-made.
export const lobby = {
  "page.previous": ["Previous", "Précédent"],
  "page.next": ["Next", "Suivant"],

  "code.label": ["Have a code?", "Vous avez un code ?"],
  "code.join": ["Join", "Rejoindre"],
  "code.unknown": [
    "No game has that code. Check it, or ask whether the game is over.",
    "Aucune partie n'a ce code. Vérifiez-le, ou demandez si la partie est finie.",
  ],

  rematch: ["Rematch", "Revanche"],
  "rematch.accept": ["Accept the rematch", "Accepter la revanche"],
  "rematch.offered": ["Ready for a rematch: {who}", "Revanche proposée par {who}"],
  "rematch.waiting": [
    "You have offered a rematch. It begins once everyone here agrees.",
    "Vous avez proposé une revanche. Elle commence dès que tout le monde accepte.",
  ],
  "rematch.gone": ["{who} left.", "Départ de {who}."],
  "rematch.away": ["Waiting for {who} to reconnect.", "On attend le retour de {who}."],
  "rematch.impossible": [
    "Nobody is here for a rematch.",
    "Il ne reste personne pour une revanche.",
  ],
  "rematch.watch": ["Watch the rematch", "Regarder la revanche"],
  "rematch.follow": ["Go to the rematch", "Rejoindre la revanche"],

  "games.waiting": ["not started", "en attente"],
  "games.no_page": [
    "{game} has no page on this server. It is played from a program of its own.",
    "{game} n'a pas de page sur ce serveur. On y joue avec un programme à part.",
  ],
  "games.won": ["won", "gagnée"],
  "watch.title": ["Games to watch", "Parties à regarder"],
  "watch.short": ["Live games", "En direct"],
  "watch.none": [
    "Nobody is playing just now. Start a game from the home page, or watch two bots there.",
    "Personne ne joue en ce moment. Lancez une partie depuis l'accueil, ou regardez-y deux robots.",
  ],

  "board.title": ["Leaderboards", "Classements"],
  "board.hint": [
    "Everyone starts at 1,000. Only games between people move a rating.",
    "Tout le monde part de 1 000. Seules les parties entre humains changent la cote.",
  ],
  "board.none": [
    "Nobody is listed here yet. Finish a game, and be the first.",
    "Personne ne figure encore ici. Finissez une partie pour ouvrir le classement.",
  ],
  "board.game": ["Game", "Jeu"],
  "board.player": ["Player", "Joueur"],
  "board.rating": ["Rating", "Cote"],
  "board.games": ["Played", "Jouées"],
  "board.wins": ["Won", "Gagnées"],
  "board.best_score": ["Best", "Record"],

  "me.title": ["My games", "Mes parties"],
  "me.nobody": [
    "No games yet. Play one, and it will be here.",
    "Pas encore de partie. Jouez-en une : elle apparaîtra ici.",
  ],
  "me.resume": ["Pick up where you left off", "Reprendre une partie"],
  "me.see_all": ["See all {count}", "Voir les {count}"],
  "me.in_progress": ["In progress", "En cours"],
  "me.past": ["Finished", "Terminées"],
  "me.no_past": ["No finished games to show.", "Aucune partie terminée à afficher."],
  "me.rename": ["Rename", "Renommer"],
  "me.rename.hint": [
    "Your ratings and games stay yours under a new name.",
    "Vos cotes et vos parties vous suivent sous un nouveau nom.",
  ],
  "me.renamed": [
    "You are {pseudo} from your next game on.",
    "Vous serez {pseudo} dès votre prochaine partie.",
  ],
  "me.forget": ["Forget me", "M'oublier"],
  "me.forget.question": [
    "Delete your ratings, history, decks and teams, on every device? This cannot be undone. Any game that you have not finished is conceded. Games that you played will still show the name that you had in them.",
    "Supprimer vos cotes, votre historique, vos paquets et vos équipes, sur tous vos appareils ? C'est définitif. Vos parties en cours seront perdues par abandon. Les parties jouées garderont le nom que vous y portiez.",
  ],

  "device.title": ["Use on another device", "Jouer sur un autre appareil"],
  "device.pitch": [
    "Only this browser knows who you are. A link brings your games and ratings to another.",
    "Seul ce navigateur sait qui vous êtes. Un lien apporte vos parties et vos cotes sur un autre.",
  ],
  "device.make": ["Make a link", "Créer un lien"],
  "device.make_another": ["Replace this link", "Remplacer ce lien"],
  "device.link": ["Open this on the other device", "Ouvrez ceci sur l'autre appareil"],
  "device.warning": [
    "It works once, for {time}. Whoever opens it can play as you, so keep it to yourself.",
    "Il sert une fois, pendant {time}. Qui l'ouvre peut jouer à votre place : gardez-le pour vous.",
  ],
  "device.arrived": ["Play on this device too?", "Jouer aussi sur cet appareil ?"],
  "device.effect": [
    "This browser will have the name, games and ratings of whoever made the link. Go on only if that was you.",
    "Ce navigateur aura le nom, les parties et les cotes de qui a créé le lien. Ne continuez que si c'est vous.",
  ],
  "device.replaces": [
    "This browser plays as {pseudo} now, and will lose that player's games and ratings.",
    "Ce navigateur joue sous le nom de {pseudo}, et perdra ses parties et ses cotes.",
  ],
  "device.own": [
    "This link is your own. This browser already plays as you, so nothing has changed. The link still works: open it on your other device.",
    "Ce lien est le vôtre. Ce navigateur joue déjà sous votre nom : rien n'a changé. Le lien reste valable : ouvrez-le sur votre autre appareil.",
  ],
  "device.follow": ["Use this device", "Utiliser cet appareil"],
  "device.spent": [
    "This link has been used or has expired. Make a new one.",
    "Ce lien a déjà servi ou a expiré. Créez-en un autre.",
  ],
} as const;
