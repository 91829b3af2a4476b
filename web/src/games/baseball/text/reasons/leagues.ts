// Why a league refuses something. The French is model-made.

import type { LeagueReason, Position } from "../../../../../wire";
import { formatNumber, inLanguage, type Wording } from "../../../../text/language";
import type { Wordings } from "../../../../text/reasons/wordings";
import { leagueTerms } from "../leagueTerms";
import { positions } from "../positions";

const positionName = (position: Position) => inLanguage(positions[`position.${position}`]);

/** As its form calls it. */
function termName(field: string): string {
  const wording = (leagueTerms as Record<string, Wording>)[`term.${field}`];
  return wording ? inLanguage(wording) : field;
}

export const leagues: Wordings<LeagueReason> = {
  no_such_league: [
    "There is no such league. It may have been deleted.",
    "Cette ligue n'existe pas. Elle a peut-être été supprimée.",
  ],
  too_many_leagues: ({ most }) => [
    `You can be in ${most} leagues at most. Delete or leave one first.`,
    `Vous pouvez être dans ${most} ligues au plus. Supprimez-en ou quittez-en une d'abord.`,
  ],
  unfit_league_name: ({ most }) => [
    `A league's, a team's or a division's name takes 1 to ${most} ordinary characters.`,
    `Le nom d'une ligue, d'une équipe ou d'une division compte de 1 à ${most} caractères ordinaires.`,
  ],
  term_out_of_range: ({ field, least, most }) => [
    `“${termName(field)}” must be from ${formatNumber(least)} to ${formatNumber(most)}.`,
    `« ${termName(field)} » doit aller de ${formatNumber(least)} à ${formatNumber(most)}.`,
  ],
  season_too_long: ({ most, most_a_team }) => [
    `A season has ${most} games at most, and ${most_a_team} for a team.`,
    `Une saison compte au plus ${most} matchs, et ${most_a_team} par équipe.`,
  ],
  too_many_playoff_teams: ({ needed, teams }) => [
    `Those playoffs need ${needed} teams, and there are ${teams}.`,
    `Ces séries demandent ${needed} équipes, et il y en a ${teams}.`,
  ],
  unfit_series_length: [
    "A playoff series is the best of 1, 3, 5, 7 or 9.",
    "Une série éliminatoire se joue en 1, 3, 5, 7 ou 9 matchs.",
  ],
  no_bots_on_paper: [
    "No bot plays from paper cards. The managers play the game, or the commissioner enters its result.",
    "Aucun robot ne joue sur papier. Les gérants jouent le match, ou le commissaire en saisit le résultat.",
  ],
  unknown_league_team: [
    "One of those teams no longer exists. Choose another.",
    "Une de ces équipes n'existe plus. Choisissez-en une autre.",
  ],
  team_needs_players: ({ name }) => [
    `${name} has no players. Choose a real or a saved team, or hold a draft.`,
    `${name} n'a aucun joueur. Choisissez une équipe réelle ou enregistrée, ou tenez un repêchage.`,
  ],
  drafted_teams_are_named: [
    "In a league with a draft, each team starts with only a name.",
    "Dans une ligue à repêchage, chaque équipe n'a d'abord qu'un nom.",
  ],
  team_listed_twice: ({ name }) => [
    `${name} is in the league twice.`,
    `${name} figure deux fois dans la ligue.`,
  ],
  team_cannot_field: ({ name }) => [
    `${name} has too few players of its own for a lineup. A ballplayer is on one team at most.`,
    `${name} n'a pas assez de joueurs pour un alignement. Un joueur n'appartient qu'à une équipe.`,
  ],
  league_player_without_card: ({ name }) => [
    `${name} has no card, so his team can play only on paper.`,
    `${name} n'a pas de carte : son équipe ne peut jouer que sur papier.`,
  ],
  no_draft_season: ({ season }) => [
    `There is no season ${season} to draft from.`,
    `Il n'y a pas de saison ${season} où repêcher.`,
  ],
  draft_season_fixed: [
    "Whether there is a draft, and its season, cannot be changed.",
    "La tenue d'un repêchage et sa saison ne peuvent pas changer.",
  ],
  too_few_to_draft: ({ needed, players }) => [
    `The draft needs ${needed} players, and the season has ${players}. Have fewer teams or rounds.`,
    `Le repêchage demande ${needed} joueurs, et la saison en compte ${players}. Réduisez les équipes ou les rondes.`,
  ],
  too_few_at_position: ({ position }) => [
    `The season has too few players at ${positionName(position)} for so many teams.`,
    `La saison manque de joueurs à la position ${positionName(position)} pour autant d'équipes.`,
  ],
  roster_too_large_for_rules: ({ name }) => [
    `${name} has more players than those rules allow.`,
    `${name} a plus de joueurs que ces règles n'en permettent.`,
  ],

  commissioner_only: ["Only the commissioner can do that.", "Seul le commissaire peut faire cela."],
  managers_only: [
    "Only the manager of a team in it can do that.",
    "Seul le gérant d'une équipe concernée peut faire cela.",
  ],
  unknown_league_invite: [
    "That invite has been replaced, or is not this league's. Ask the commissioner for another.",
    "Cette invitation a été remplacée, ou n'est pas de cette ligue. Demandez-en une autre au commissaire.",
  ],
  team_taken: ({ name }) => [`${name} has a manager already.`, `${name} a déjà un gérant.`],
  already_a_manager: ({ name }) => [
    `You manage ${name} in this league already.`,
    `Vous dirigez déjà ${name} dans cette ligue.`,
  ],
  no_such_team_number: ["The league has no such team.", "Cette équipe n'est pas dans la ligue."],
  team_has_no_manager: ({ name }) => [`${name} has no manager.`, `${name} n'a pas de gérant.`],
  league_closed: [
    "The league is closed. It can only be read.",
    "La ligue est fermée. On ne peut que la consulter.",
  ],
  league_started: ["The league has started already.", "La ligue a déjà commencé."],
  league_not_in_season: [
    "The season has not started, or is over.",
    "La saison n'a pas commencé, ou est terminée.",
  ],
  league_not_finished: [
    "The next season can start once this one has its champion.",
    "La prochaine saison pourra commencer quand celle-ci aura son champion.",
  ],
  no_advance_target: [
    "Say how far the bots should play.",
    "Précisez jusqu'où les robots doivent jouer.",
  ],
  not_in_league: [
    "That ballplayer is not in this league.",
    "Ce joueur n'est pas dans cette ligue.",
  ],
  too_many_reratings: ({ most }) => [
    `A league keeps ${most} changes of rating at most.`,
    `Une ligue garde au plus ${most} changements de cote.`,
  ],
  not_his_position: ({ name, position }) => [
    `${name} does not play ${positionName(position)}.`,
    `${name} ne joue pas à la position ${positionName(position)}.`,
  ],
  rerated_over_top: ({ position, top }) => [
    `The top error rating at ${positionName(position)} is ${top}.`,
    `La cote d'erreur maximale à la position ${positionName(position)} est ${top}.`,
  ],

  not_drafting: ["The draft is not under way.", "Le repêchage n'est pas en cours."],
  draft_is_paused: ["The draft is paused.", "Le repêchage est en pause."],
  not_your_pick: ({ name }) => [
    `It is the turn of ${name} to pick.`,
    `C'est au tour de ${name} de choisir.`,
  ],
  pick_moved_on: ({ pick }) => [
    `The draft has moved on: pick ${pick} is next.`,
    `Le repêchage a avancé : on en est au choix ${pick}.`,
  ],
  player_taken: ({ name }) => [`${name} is on a team already.`, `${name} a déjà une équipe.`],
  pick_leaves_team_short: ({ name }) => [
    `Picking ${name} would leave a team unable to field a side. Pick for a position that you lack.`,
    `Choisir ${name} empêcherait une équipe d'aligner une formation. Comblez une position qui vous manque.`,
  ],
  queue_too_long: ({ most }) => [
    `A queue holds ${most} players at most.`,
    `Une liste compte au plus ${most} joueurs.`,
  ],

  no_such_game_number: ({ number }) => [
    `The league has no game ${number}.`,
    `La ligue n'a pas de match ${number}.`,
  ],
  game_has_result: ({ number }) => [
    `Game ${number} has its result.`,
    `Le match ${number} a déjà son résultat.`,
  ],
  game_has_no_result: ({ number }) => [
    `Game ${number} has no result.`,
    `Le match ${number} n'a pas de résultat.`,
  ],
  game_not_next: ({ number }) => [
    `Game ${number} has to wait for earlier games.`,
    `Le match ${number} doit attendre les matchs précédents.`,
  ],
  bots_are_playing_it: ({ number }) => [
    `The bots are playing game ${number}.`,
    `Les robots jouent le match ${number}.`,
  ],
  result_changed: [
    "That game's result has just changed. Look at it again.",
    "Le résultat de ce match vient de changer. Revoyez-le.",
  ],
  unfit_score: [
    "A score is two different numbers of runs, up to 999.",
    "Un pointage, ce sont deux nombres différents, jusqu'à 999.",
  ],
  later_games_depend_on_it: [
    "Later playoff games depend on who won that one. Its score can be amended, with the same winner.",
    "La suite des séries dépend du vainqueur de ce match. On peut corriger le pointage, avec le même vainqueur.",
  ],

  not_on_the_team: ({ name, team }) => [
    `${name} is not on ${team}.`,
    `${name} ne joue pas pour ${team}.`,
  ],
  named_twice: ({ name }) => [`${name} is named twice.`, `${name} est nommé deux fois.`],
  unfit_orders_lineup: ({ batters }) => [
    `A lineup has ${batters} batters, one at each position but pitcher.`,
    `Un alignement compte ${batters} frappeurs, un par position, sauf le lanceur.`,
  ],
  not_a_pitcher: ({ name }) => [`${name} is not a pitcher.`, `${name} n'est pas lanceur.`],
  wrong_active_count: ({ count }) => [
    `The team must have ${count} active players.`,
    `L'équipe doit compter ${count} joueurs actifs.`,
  ],
  roster_left_short: ({ name }) => [
    `That would leave ${name} without a man for each position, or with too few pitchers.`,
    `${name} n'aurait plus un joueur par position, ou manquerait de lanceurs.`,
  ],
  roster_would_be_full: ({ name, most }) => [
    `That would give ${name} more than ${most} players.`,
    `${name} aurait alors plus de ${most} joueurs.`,
  ],
  trading_is_closed: [
    "Trades and signings are not open.",
    "Les échanges et les embauches ne sont pas ouverts.",
  ],
  unfit_trade: ({ most }) => [
    `A trade is with another team, and moves 1 to ${most} players.`,
    `Un échange se fait avec une autre équipe, et porte sur 1 à ${most} joueurs.`,
  ],
  too_many_offers: ({ most }) => [
    `A team may have ${most} offers open at most.`,
    `Une équipe peut avoir au plus ${most} offres en cours.`,
  ],
  no_such_offer: [
    "That offer is no longer open, or is not yours to accept.",
    "Cette offre ne tient plus, ou ce n'est pas à vous de l'accepter.",
  ],
  bot_declines: ({ name }) => [
    `${name} declines: the trade would weaken it.`,
    `${name} refuse : l'échange l'affaiblirait.`,
  ],
  trade_not_reversible: [
    "A trade can be reversed once, and only until either team plays, or moves one of its players.",
    "Un échange ne s'annule qu'une fois, et plus du tout dès qu'une des équipes joue, ou cède un de ces joueurs.",
  ],
  injuries_not_reported: [
    "Injuries are reported only in a manual league that has them.",
    "On ne déclare une blessure que dans une ligue manuelle qui en prévoit.",
  ],

  webhook_not_allowed: ({ hosts }) => [
    `A webhook must be an https:// address at one of: ${hosts}.`,
    `Un webhook doit être une adresse https:// chez : ${hosts}.`,
  ],
};
