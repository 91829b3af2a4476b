// The French is model-made.
export const teams = {
  "teams.hint": [
    "A spreadsheet, a Retrosheet roster or a JSON file with a row for each player, and somebody at each position. It needs the columns “name” and “position” (such as P, CF or SS/2B), and may have hands, ratings and cards. The first listed at each position start, and bat in that order.",
    "Un tableur, un effectif Retrosheet ou un fichier JSON, avec une ligne par joueur, et quelqu'un à chaque position. Il faut les colonnes « nom » et « position » (P, CF ou SS/2B, par exemple) ; mains, cotes et cartes sont facultatives. Les premiers cités à chaque position débutent, et frappent dans cet ordre.",
  ],
  "teams.sample": [
    "Download a sample team, with cards",
    "Télécharger une équipe d'exemple, avec ses cartes",
  ],
  "teams.sample.hint": [
    "A card is a player's chances of each outcome. They add up to 108.",
    "Une carte donne les chances de chaque résultat pour un joueur. Leur total fait 108.",
  ],
  "teams.average": [
    "Give an average card to players who have none",
    "Donner une carte moyenne aux joueurs qui n'en ont pas",
  ],
  "teams.card.average": ["Average", "Moyenne"],
  "teams.own": ["Your teams", "Vos équipes"],
  "teams.count": ["{count} players", "{count} joueurs"],
  "teams.auto": [
    "Everyone has a card, so this team can play in any mode.",
    "Chacun a une carte : cette équipe peut jouer dans tous les modes.",
  ],
  "teams.manual": [
    "Not everyone has a card, so this team is for games against a friend, in which you read printed cards.",
    "Il manque des cartes : cette équipe sert aux matchs contre un ami, où vous lisez des cartes imprimées.",
  ],
  "teams.lineup": ["Starting lineup", "Alignement partant"],
  "teams.player": ["Player", "Joueur"],
  "teams.positions": ["Plays", "Position"],
  "teams.bats": ["Bats", "Frappe"],
  "teams.throws": ["Throws", "Lance"],
  "teams.range": ["Range", "Portée"],
  "teams.error": ["Error", "Erreur"],
  "teams.card": ["Card", "Carte"],

  "team.record": ["Won {wins}, lost {losses}", "Fiche : {wins}–{losses}"],
  finder: ["Find a team", "Trouver une équipe"],
  "finder.search": ["Search by name or year", "Chercher par nom ou par année"],
  "finder.example": ["1969 Mets", "1981 Expos"],
  "finder.club": ["Or every season of a club", "Ou toutes les saisons d'un club"],
  "finder.famous": ["Famous teams", "Équipes célèbres"],
  "finder.count": ["Teams found: {count}", "Équipes trouvées : {count}"],
  "finder.many": [
    "Teams found: {count}. Add a year to see the older ones.",
    "Équipes trouvées : {count}. Ajoutez une année pour voir les plus anciennes.",
  ],
} as const;
