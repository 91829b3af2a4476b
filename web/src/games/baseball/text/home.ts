// The few phrases that the home page needs. The French is model-made.

import { sharedPhrases, translator } from "../../../text";

export const home = {
  baseball: ["Baseball", "Baseball"],
  "baseball.pitch": [
    "Manage any AL or NL team since 1901, with dice and player cards made from its statistics.",
    "Dirigez n'importe quelle équipe des ligues Américaine et Nationale depuis 1901, avec des dés et des cartes tirées de ses statistiques.",
  ],

  "home.choose_teams": ["Choose teams", "Choisir les équipes"],
  "home.watch_bots": ["Watch two bots", "Voir deux robots"],
  "home.season": ["Play a season", "Jouer une saison"],
  "leagues.title": ["Leagues", "Ligues"],
  "home.leagues": ["A baseball season with friends", "Une saison de baseball entre amis"],
  "teams.title": ["Bring a team", "Importer une équipe"],
  "home.teams": ["Your own ballplayers", "Vos propres joueurs"],
} as const;

export const t = translator({ ...sharedPhrases, ...home });
