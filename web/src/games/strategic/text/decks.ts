// The French is model-made.
export const decks = {
  "decks.title": ["Make a deck", "Créer un paquet"],
  "decks.hint": [
    "Any spreadsheet will do, as CSV, xlsx or ods: a row for each of 16 or more cards (36 for a table of four), a column of names, and 3 or more columns of numbers with titles such as “Height (m)”. Those who play a game with it can read it all afterwards.",
    "Un tableur suffit, en CSV, xlsx ou ods : une ligne par carte (16 au moins, 36 pour jouer à quatre), une colonne de noms, et au moins 3 colonnes de nombres titrées comme « Hauteur (m) ». Ceux qui jouent une partie avec ce paquet peuvent ensuite le lire en entier.",
  ],
  "decks.own": ["Your decks", "Vos paquets"],
  "decks.name_column": ["The cards' names", "Noms des cartes"],
  "decks.indicators": ["Indicators", "Indicateurs"],
  "decks.filled": ["filled: {count}", "remplies : {count}"],
  "decks.count": [
    "{cards} cards, {indicators} indicators",
    "{cards} cartes, {indicators} indicateurs",
  ],
  "decks.card": ["Card", "Carte"],
  "decks.show_all": ["Show every card", "Afficher toutes les cartes"],
  "decks.skipped": ["Rows left out: {count}", "Lignes écartées : {count}"],
  "study.link": ["Study this deck", "Étudier ce paquet"],
  "study.indicator": ["Order by", "Classer par"],
  "study.hide": ["Hide the values, to test myself", "Cacher les valeurs, pour me tester"],
  "study.show": ["Show", "Voir"],
  "study.show_for": ["Show: {card}", "Voir : {card}"],
  "study.more": ["Show more cards", "Afficher plus de cartes"],
  "study.play": ["Play with this deck", "Jouer avec ce paquet"],
  "home.decks": ["From any spreadsheet", "À partir d'un tableur"],
} as const;
