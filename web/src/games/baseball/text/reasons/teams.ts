// Why a file gives no team. The French is model-made.

import type { Position, TeamReason } from "../../../../../wire";
import { formatList, formatNumber, inLanguage } from "../../../../text/language";
import { quote } from "../../../../text/quotes";
import type { Wordings } from "../../../../text/reasons/wordings";
import { positions as names } from "../positions";

const positionName = (position: Position) => inLanguage(names[`position.${position}`]);

export const teams: Wordings<TeamReason> = {
  team_json_unfit: ({ line, character }) => [
    `This JSON does not describe a team. Look at line ${line}, near character ${character}, for a misspelt field, a value out of range or a missing mark.`,
    `Ce JSON ne décrit pas une équipe. Cherchez à la ligne ${line}, vers le caractère ${character}, un champ mal écrit, une valeur hors limites ou un signe manquant.`,
  ],
  team_header_missing: [
    "No row has the titles “name” and “position”. The sample file shows them.",
    "Aucune ligne ne porte les titres « nom » et « position ». Le fichier d'exemple les montre.",
  ],
  team_column_twice: ({ other }) => [
    `This column means the same as ${quote(other)}. Delete one.`,
    `Cette colonne a le même sens que ${quote(other)}. Supprimez-en une.`,
  ],
  team_too_large: ({ most }) => [
    `A team has at most ${most} players.`,
    `Une équipe compte au plus ${most} joueurs.`,
  ],
  team_incomplete: ({ positions }) => [
    `The team has nobody to start at ${formatList(positions.map(positionName))}. Add a player for each.`,
    `Il manque un partant à ces positions : ${formatList(positions.map(positionName))}. Ajoutez un joueur pour chacune.`,
  ],
  team_nameless: ["Give the team a name.", "Donnez un nom à l'équipe."],
  team_name_unfit: ({ name, most }) => [
    `${quote(name)} cannot be a name, which takes 1 to ${most} visible characters.`,
    `${quote(name)} ne convient pas : un nom compte de 1 à ${most} caractères visibles.`,
  ],

  ballplayer_nameless: ["This player has no name.", "Ce joueur n'a pas de nom."],
  ballplayer_listed_twice: ({ name }) => [
    `${quote(name)} is listed twice. For two positions, write them in one cell, as in SS/2B.`,
    `${quote(name)} figure deux fois. Pour deux positions, écrivez-les dans une cellule, comme AC/2B.`,
  ],
  ballplayer_without_position: ["This player has no position.", "Ce joueur n'a pas de position."],
  ballplayer_position_unknown: ({ text }) => [
    `${quote(text)} is not a position. Use P, C, 1B, 2B, 3B, SS, LF, CF, RF, DH or UT, with / between them.`,
    `${quote(text)} n'est pas une position. Utilisez L, R, 1B, 2B, 3B, AC, CG, CC, CD, FD ou UT, séparés par /.`,
  ],
  ballplayer_id_unknown: ({ id }) => [
    `There is no ballplayer number ${id} here. His team may have been deleted or replaced.`,
    `Il n'y a pas de joueur numéro ${id} ici. Son équipe a peut-être été supprimée ou remplacée.`,
  ],
  ballplayer_season_unknown: ({ lahman_id, season }) => [
    `There is no ballplayer ${quote(lahman_id)} of ${season} here.`,
    `Il n'y a pas de joueur ${quote(lahman_id)} de ${season} ici.`,
  ],
  ballplayer_without_season: [
    "A player with a Lahman id also needs the season to take him from.",
    "Un joueur désigné par son identifiant Lahman demande aussi une saison.",
  ],
  ballplayer_rerated: [
    "A stored ballplayer keeps his own ratings and cards. Leave those empty for him.",
    "Un joueur enregistré garde ses cotes et ses cartes. Laissez-les vides pour lui.",
  ],

  cell_not_whole: ({ text }) => [
    `${quote(text)} is not a whole number.`,
    `${quote(text)} n'est pas un nombre entier.`,
  ],
  cell_out_of_range: ({ found, least, most }) => [
    `This runs from ${least} to ${most}, and cannot be ${found}.`,
    `Cette valeur va de ${least} à ${most}, et ne peut pas être ${found}.`,
  ],
  cell_none_of: ({ text, choices }) => [
    `${quote(text)} is none of ${choices}.`,
    `${quote(text)} n'est pas l'une de ces valeurs : ${choices}.`,
  ],
  cell_over_top_error: ({ found, most, position }) => [
    `The error rating at ${positionName(position)} is at most ${most}, and cannot be ${found}.`,
    `La cote d'erreur à la position ${positionName(position)} est d'au plus ${most}, et ne peut pas être ${found}.`,
  ],

  chances_of_unknown: ({ name, result }) => [
    `The card of ${quote(name)} has ${quote(result)}, which is no outcome. The sample file shows some.`,
    `La carte de ${quote(name)} contient ${quote(result)}, qui n'est pas un résultat. Le fichier d'exemple en montre.`,
  ],
  chances_out_of_range: ({ name, result, chances }) => [
    `The card of ${quote(name)} gives ${formatNumber(chances)} chances of ${quote(result)}, where 0 to 108 are possible.`,
    `La carte de ${quote(name)} donne ${formatNumber(chances)} chances à ${quote(result)}, alors qu'il en faut de 0 à 108.`,
  ],
  chances_given_twice: ({ result }) => [
    `The card gives ${quote(result)} twice.`,
    `La carte donne deux fois ${quote(result)}.`,
  ],
  chances_miscounted: ({ name, chances }) => [
    `The chances on the card of ${quote(name)} add up to ${formatNumber(chances)}, and should to 108.`,
    `Les chances de la carte de ${quote(name)} font ${formatNumber(chances)} au total, au lieu de 108.`,
  ],
};
