// The French is model-made, in the terms used in Québec.
export const pace = {
  pace: ["Pace", "Rythme"],
  "pace.speed": ["Speed", "Vitesse"],
  "pace.slow": ["Slow", "Lente"],
  "pace.normal": ["Normal", "Normale"],
  "pace.fast": ["Fast", "Rapide"],
  "pace.coach": ["Let the coach finish", "Laisser l'instructeur finir"],
  "pace.host": ["Skip to the end of", "Sauter à la fin de"],
  "pace.half_inning": ["The half-inning", "La demi-manche"],
  "pace.game": ["The game", "La partie"],
  "pace.coach.stop": ["Take over again", "Reprendre la main"],
  "pace.host.stop": ["Stop skipping", "Reprendre le rythme"],
  "coach.managing": ["The coach is managing…", "L'instructeur dirige…"],

  "series.tied": ["The series is tied {score}.", "La série est égale {score}."],
  "series.led": ["{team} lead the series {score}.", "Série : {score} pour {team}."],
  "stranger.hint": [
    "These two teams had much the same record. The game starts as soon as somebody comes.",
    "Ces deux équipes ont eu une fiche semblable. Le match commence dès que quelqu'un arrive.",
  ],
  "stranger.leave": ["Stop looking", "Arrêter la recherche"],
} as const;
