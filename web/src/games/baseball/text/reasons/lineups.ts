// Why a new ballgame or a lineup is refused. The French is model-made, in Québec's terms.

import type {
  BallgameRequestReason,
  LineupFault,
  LineupReason,
  Position,
} from "../../../../../wire";
import { inLanguage, type Wording } from "../../../../text/language";
import type { Wordings } from "../../../../text/reasons/wordings";
import { positions } from "../positions";

export function at(position: Position): string {
  return inLanguage(positions[`position.${position}`]);
}

const NOT_ON_THE_TEAM: Wording = [
  "One of those players is not on this team. Choose another.",
  "Un de ces joueurs n'est pas dans cette équipe. Choisissez-en un autre.",
];

const faults: Wordings<LineupFault> = {
  unfilled: ({ position }) => [
    `Nobody plays ${at(position)}.`,
    `Personne ne joue à la position ${at(position)}.`,
  ],
  shared: ({ position, count }) => [
    `${count} players are at ${at(position)}.`,
    `${count} joueurs sont à la position ${at(position)}.`,
  ],
  pinch_starter: [
    "Nobody starts as a pinch hitter or runner.",
    "Personne ne commence comme frappeur ou coureur suppléant.",
  ],
  too_few_batters: ({ count }) => [
    `It needs 9 batters, and has ${count}.`,
    `Il faut 9 frappeurs, et il en compte ${count}.`,
  ],
  too_many_players: ({ count }) => [
    `It has ${count} players, and 10 is the most.`,
    `Il compte ${count} joueurs, et le maximum est de 10.`,
  ],
  no_dh: ["This game has no designated hitter.", "Ce match se joue sans frappeur désigné."],
  pitcher_not_tenth: [
    "With a designated hitter, the pitcher is listed tenth.",
    "Avec un frappeur désigné, le lanceur est inscrit dixième.",
  ],
  tenth_without_dh: [
    "With no designated hitter it has 9 players, the pitcher among them.",
    "Sans frappeur désigné, il compte 9 joueurs, dont le lanceur.",
  ],
  listed_twice: ({ name }) => [`${name} is listed twice.`, `${name} est inscrit deux fois.`],
  unknown_lineup_id: NOT_ON_THE_TEAM,
  unknown_ballplayer: NOT_ON_THE_TEAM,
  unknown_name: ({ name }) => [
    `${name} is not on this team.`,
    `${name} n'est pas dans cette équipe.`,
  ],
  unnamed: ({ position }) => [
    `The player at ${at(position)} needs a name.`,
    `Il manque le nom du joueur à la position ${at(position)}.`,
  ],
  unfit_name: ({ position, most }) => [
    `Give the player at ${at(position)} a name of 1 to ${most} visible characters.`,
    `Donnez au joueur à la position ${at(position)} un nom de 1 à ${most} caractères visibles.`,
  ],
  roster_full: ({ most }) => [
    `The team is full, at ${most} players. Choose one of them.`,
    `L'équipe est complète, à ${most} joueurs. Choisissez l'un d'eux.`,
  ],
  bench_too_long: ({ most }) => [
    `The bench has over ${most} players and positions. Drop some.`,
    `Le banc compte plus de ${most} joueurs et positions. Retirez-en.`,
  ],
  own_ratings: ({ name }) => [
    `In this league, ${name} plays with his own ratings.`,
    `Dans cette ligue, ${name} joue avec ses propres cotes.`,
  ],
  error_over_top: ({ name, position, top }) => [
    `${name}'s error rating is too high: at ${at(position)}, the most is ${top}.`,
    `La cote d'erreur de ${name} est trop haute : à la position ${at(position)}, le maximum est de ${top}.`,
  ],
};

export function wordFault(fault: LineupFault): Wording {
  const wording = faults[fault.reason];
  if (typeof wording !== "function") return wording;
  return wording(("values" in fault && fault.values) as never);
}

const VISITORS = { away: "visitors'", home: "home team's" };
const VISITEURS = { away: "des visiteurs", home: "des locaux" };

export const lineups: Wordings<LineupReason | BallgameRequestReason> = {
  faulty_lineup: ({ side, faults }) => {
    const all = faults.map((fault) => inLanguage(wordFault(fault))).join(" ");
    return [
      `The ${VISITORS[side]} lineup needs a change. ${all}`,
      `L'alignement ${VISITEURS[side]} est à corriger. ${all}`,
    ];
  },
  league_on_paper: [
    "SBA is played from printed cards, between two people who read them. For a bot or auto mode, choose PD.",
    "La SBA se joue à deux, avec des cartes imprimées. Pour un robot ou le mode automatique, choisissez PD.",
  ],
  player_without_card: ({ name }) => [
    `${name} has no card here, and bots and auto mode need one for every player. Play a friend in manual mode, or choose another team.`,
    `${name} n'a pas de carte ici, et il en faut une par joueur pour les robots et le mode automatique. Jouez contre un ami en mode manuel, ou changez d'équipe.`,
  ],
  unfit_team_name: ({ side, most }) => [
    `The ${VISITORS[side]} name must have 1 to ${most} visible characters.`,
    `Le nom ${VISITEURS[side]} doit compter de 1 à ${most} caractères visibles.`,
  ],
  unknown_entrant: ({ side }) => [
    `The team chosen for the ${side === "away" ? "visitors" : "home side"} is no longer here. Choose another.`,
    `L'équipe ${VISITEURS[side]} n'existe plus. Choisissez-en une autre.`,
  ],
  unknown_team: [
    "That team is no longer here. Choose another.",
    "Cette équipe n'existe plus. Choisissez-en une autre.",
  ],
  unknown_starter: ({ side }) => [
    `The ${VISITORS[side]} starter does not pitch for that team. Choose another.`,
    `Le partant ${VISITEURS[side]} ne lance pas pour cette équipe. Choisissez-en un autre.`,
  ],
  choices_not_yet: [
    "Choices are reviewed once the game is over.",
    "Les choix sont passés en revue une fois le match terminé.",
  ],
  choices_under_other_rules: [
    "This game was played under other rules, so its choices cannot be weighed.",
    "Ce match s'est joué sous d'autres règles : ses choix ne peuvent pas être évalués.",
  ],
  nothing_to_export: [
    "The game has not begun, so there is nothing to download.",
    "Le match n'a pas commencé : il n'y a rien à télécharger.",
  ],
};
