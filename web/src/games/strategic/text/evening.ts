// A table's settings and tally, the daily deal, and challenges. The French is model-made.
export const evening = {
  "table.title": ["Seats, deck, clocks and spectators", "Places, paquet, délais et spectateurs"],
  "table.seats": ["Seats", "Places"],
  "table.select_time_seconds": ["Time to pick a card", "Temps pour choisir une carte"],
  "table.event_time_seconds": ["Time to play an event card", "Temps pour jouer un événement"],
  "table.clock": ["Each pick has {time}.", "Chaque choix se fait en {time}."],
  "table.watchers": ["Who may watch", "Qui peut regarder"],
  "table.watchers.nobody": ["Nobody", "Personne"],
  "table.watchers.link": ["People with the link", "Ceux qui ont le lien"],
  "table.watchers.anyone": ["Anyone, from the public list", "Tout le monde, par la liste publique"],

  "tally.one": ["After one game", "Après une partie"],
  "tally.many": ["After {games} games", "Après {games} parties"],
  "tally.wins": ["Wins", "Victoires"],
  "tally.points": ["Points", "Points"],

  "daily.play": ["Today's deal", "La donne du jour"],
  "daily.resume": ["Finish today's deal", "Finir la donne du jour"],
  "daily.see": ["Today's result", "Le résultat du jour"],
  "daily.playing": [
    "This is today's deal. You get one try.",
    "C'est la donne du jour. Vous n'avez qu'un essai.",
  ],
  "daily.leave": [
    "If you leave, today's deal scores nothing, and your streak ends.",
    "Si vous partez, la donne du jour ne compte pas, et votre série s'arrête.",
  ],
  "daily.left": [
    "You left before the end, so it scored nothing.",
    "Vous avez quitté la partie avant la fin : elle ne compte pas.",
  ],
  "daily.title": ["The deal of {date}", "La donne du {date}"],
  "daily.share": ["Your line, to share", "Votre ligne, à partager"],
  "daily.points": ["{score} points", "{score} points"],
  "daily.streak.one": ["1 day in a row", "1 jour de suite"],
  "daily.streak.many": ["{streak} days in a row", "{streak} jours de suite"],
  "daily.first": ["You are the first to finish it.", "Personne ne l'a terminée avant vous."],
  "daily.place": [
    "You are no. {place} of {players} so far.",
    "Vous êtes nº {place} sur {players} pour l'instant.",
  ],
  "daily.others": ["How many made each score", "Nombre de joueurs par score"],
  "daily.you": ["you", "vous"],
  "daily.next": [
    "Everyone gets the same deal, once. There is a new one every day at {time}.",
    "Tout le monde reçoit la même donne, une seule fois. Elle change chaque jour à {time}.",
  ],

  "challenge.send": ["Challenge a friend", "Défier un ami"],
  "challenge.link": ["The challenge's link", "Le lien du défi"],
  "challenge.note": [
    "Whoever opens it gets your hand, your questions and your bot.",
    "Qui l'ouvre reçoit votre main, vos questions et votre robot.",
  ],
  "challenge.title": [
    "{who} scored {score}. Can you beat that?",
    "{who} a marqué {score}. Ferez-vous mieux ?",
  ],
  "challenge.terms": [
    "You get the same hand, the same questions and the same bot. It does not count for the leaderboard.",
    "Vous aurez la même main, les mêmes questions et le même robot. Cela ne compte pas pour le classement.",
  ],
  "challenge.playing": ["The score to beat is {score}.", "Le score à battre est {score}."],
  "challenge.accept": ["Take the challenge", "Relever le défi"],
  "challenge.beaten": [
    "You beat the challenge of {score}.",
    "Vous avez battu le score de {score}.",
  ],
  "challenge.matched": [
    "You matched the challenge of {score}.",
    "Vous avez égalé le score de {score}.",
  ],
  "challenge.missed": ["The challenge of {score} stands.", "Le score de {score} reste à battre."],
} as const;
