// The French is model-made.
export const uploads = {
  "upload.choose": ["Choose a file", "Choisir un fichier"],
  "upload.reading": ["Reading…", "Lecture…"],
  "upload.preview": ["Preview", "Aperçu"],
  "upload.name": ["Save it as", "Enregistrer sous"],
  "upload.save": ["Save", "Enregistrer"],
  "upload.replaces": [
    "Nothing is kept until you save. A name that you have used before replaces that one.",
    "Rien n'est gardé avant d'enregistrer. Un nom que vous avez déjà utilisé remplace l'ancien.",
  ],
  "upload.play": ["Play", "Jouer"],
  "upload.delete": ["Delete", "Supprimer"],
  "upload.delete.question": [
    "Delete {name}? Games that have begun with it go on.",
    "Supprimer {name} ? Les parties déjà commencées continuent.",
  ],

  "reading.title": ["How it is read", "Mode de lecture"],
  "reading.header": ["titles in row {row}", "titres à la ligne {row}"],
  "reading.automatic": ["Automatic", "Automatique"],
  "reading.decimal": ["Decimal mark", "Signe décimal"],
  "reading.delimiter": ["Between cells", "Entre les cellules"],
  "reading.header_row": ["Row of titles", "Ligne des titres"],
  "reading.sheet": ["Sheet", "Feuille"],
  "reading.encoding": ["Encoding", "Encodage"],
  "reading.point": ["Point", "Point"],
  "reading.comma": ["Comma", "Virgule"],
  "reading.semicolon": ["Semicolon", "Point-virgule"],
  "reading.tab": ["Tab", "Tabulation"],

  "fault.place": ["Row {row}, column “{column}”.", "Ligne {row}, colonne « {column} »."],
  "fault.decimal": [
    "The decimal mark is in doubt. Choose it below.",
    "Le signe décimal est incertain. Choisissez-le ci-dessous.",
  ],
  "fault.header_row": [
    "The row of titles is in doubt. Give its number below.",
    "La ligne des titres est incertaine. Indiquez son numéro ci-dessous.",
  ],
  "fault.sheet": [
    "The workbook has no such sheet. Check its name below.",
    "Le classeur n'a pas cette feuille. Vérifiez son nom ci-dessous.",
  ],
  "fault.encoding": [
    "This cannot be read as xlsx or as text. If it is text, give its encoding below, such as utf-16le.",
    "Ce fichier ne se lit ni comme xlsx ni comme texte. Si c'est du texte, indiquez son encodage ci-dessous, par exemple utf-16le.",
  ],
  "fault.name_column": [
    "The cards need a column of names that differ. Choose one below.",
    "Il faut aux cartes une colonne de noms différents. Choisissez-la ci-dessous.",
  ],
  "fault.columns": [
    "A deck takes 3 to 100 columns of numbers, all filled for at least 40 cards. Choose others below, or complete the file.",
    "Un paquet demande de 3 à 100 colonnes de nombres, toutes remplies pour au moins 40 cartes. Choisissez-en d'autres ci-dessous, ou complétez le fichier.",
  ],

  "decks.title": ["Make a deck", "Créer un paquet"],
  "decks.hint": [
    "Any spreadsheet will do, as CSV or xlsx: a row for each of 40 or more cards, a column of names, and 3 or more columns of numbers with titles such as “Height (m)”. Anyone with the link to a game can read its deck afterwards.",
    "Un tableur suffit, en CSV ou xlsx : une ligne par carte (40 au moins), une colonne de noms, et au moins 3 colonnes de nombres titrées comme « Hauteur (m) ». Qui a le lien d'une partie peut ensuite lire son paquet.",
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
  "decks.skipped.row": ["Row {row}: {reason}", "Ligne {row} : {reason}"],

  "teams.title": ["Bring a team", "Importer une équipe"],
  "teams.hint": [
    "A CSV, xlsx or JSON file with a row for each player, and somebody at each position. It needs the columns “name” and “position” (such as P, CF or SS/2B), and may have hands, ratings and cards. The first listed at each position start, and bat in that order.",
    "Un fichier CSV, xlsx ou JSON avec une ligne par joueur, et quelqu'un à chaque position. Il faut les colonnes « name » et « position » (P, CF ou SS/2B, par exemple) ; mains, cotes et cartes sont facultatives. Les premiers cités à chaque position débutent, et frappent dans cet ordre.",
  ],
  "teams.own": ["Your teams", "Vos équipes"],
  "teams.count": ["{count} players", "{count} joueurs"],
  "teams.auto": [
    "Everyone has a card, so this team can play in any mode.",
    "Chacun a une carte : cette équipe peut jouer dans tous les modes.",
  ],
  "teams.manual": [
    "Not everyone has a card, so this team is for games in which you read printed cards.",
    "Il manque des cartes : cette équipe sert aux matchs où vous lisez des cartes imprimées.",
  ],
  "teams.lineup": ["Starting lineup", "Alignement partant"],
  "teams.player": ["Player", "Joueur"],
  "teams.positions": ["Plays", "Position"],
  "teams.bats": ["Bats", "Frappe"],
  "teams.throws": ["Throws", "Lance"],
  "teams.range": ["Range", "Portée"],
  "teams.error": ["Error", "Erreur"],
  "teams.card": ["Card", "Carte"],
} as const;
