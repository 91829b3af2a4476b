// What a league's terms are called, by the server's name for each. The French is model-made.
export const leagueTerms = {
  "term.name": ["League's name", "Nom de la ligue"],
  "term.teams": ["Teams", "Équipes"],
  "term.weeks": ["Weeks", "Semaines"],
  "term.games_per_series": ["Games a week", "Matchs par semaine"],
  "term.playoffs": ["Playoffs", "Séries éliminatoires"],
  "term.week_seconds": ["A week's deadline", "Échéance d'une semaine"],
  "term.rounds": ["Draft rounds", "Rondes de repêchage"],
  "term.pick_seconds": ["Time for a pick", "Temps par choix"],
  "term.innings": ["Innings", "Manches"],
  "term.active_players": ["Active players", "Joueurs actifs"],
  "term.reserves": ["Reserves", "Réservistes"],
  "term.starter_rest": ["Games a starter sits", "Repos d'un partant, en matchs"],
  "term.relief_games_in_a_row": ["Relief games in a row", "Relèves de suite"],
  "term.usage_percent": ["Usage limit, %", "Limite d'utilisation, %"],
  "term.usage_warning_percent": ["Usage warning, %", "Alerte d'utilisation, %"],
  "term.longest_injury": ["Longest injury, in games", "Blessure maximale, en matchs"],
  "term.trade_deadline_percent": ["Trades end at, % of weeks", "Fin des échanges, % des semaines"],
  "term.usage": [
    "Limit players to their real use",
    "Limiter les joueurs à leur utilisation réelle",
  ],
  "term.injuries": ["Injuries", "Blessures"],
  "term.extra_inning_runner": [
    "A runner on second in extra innings",
    "Un coureur au deuxième en prolongation",
  ],
} as const;
