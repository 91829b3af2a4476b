// Why a ballgame refuses a command at this moment, or from this side. The French is model-made.

import type { BallgameTurnReason } from "../../../../../wire";
import { formatDuration } from "../../../../text/language";
import type { Wordings } from "../../../../text/reasons/wordings";

export const ballgameTurn: Wordings<BallgameTurnReason> = {
  ballgame_not_started: ["The game has not started.", "Le match n'a pas commencé."],
  ballgame_started: ["The game has already started.", "Le match a déjà commencé."],
  lineup_after_start: [
    "The game has started. Change your lineup from the dugout.",
    "Le match a commencé. Modifiez votre alignement depuis l'abri.",
  ],
  ballgame_over: ["This game is over.", "Ce match est terminé."],
  side_taken: ["That side already has a manager.", "Cette équipe a déjà un gérant."],
  ready_without_lineup: ["Save your lineup first.", "Enregistrez d'abord votre alignement."],
  already_ready: [
    "You are ready. The game starts once the other manager is ready, and here.",
    "Tout est prêt de votre côté. Le match commence dès que l'autre gérant est prêt, et présent.",
  ],
  other_sides_decision: [
    "That is for the other manager to decide.",
    "Cette décision revient à l'autre gérant.",
  ],
  other_decision_first: [
    "Not yet: another decision comes first.",
    "Pas encore : une autre décision passe avant.",
  ],
  already_rolled: [
    "The dice are rolled. Enter what the card says.",
    "Les dés sont lancés. Indiquez ce que dit la carte.",
  ],
  time_called_at_bat: [
    "Only the side in the field calls time.",
    "Seule l'équipe en défense peut demander un temps mort.",
  ],
  time_already_called: [
    "You have already called time before this play.",
    "Vous avez déjà demandé un temps mort avant ce jeu.",
  ],
  coach_has_no_card: [
    "The coach cannot read your card. Enter what it says.",
    "L'instructeur ne peut pas lire votre carte. Indiquez ce qu'elle dit.",
  ],
  no_coach: ["This game is played without the coach.", "Ce match se joue sans l'instructeur."],
  pace_between_people: [
    "Two people set their own pace.",
    "Entre deux personnes, le rythme ne se règle pas.",
  ],
  host_only_sets_pace: [
    "The bots manage this game. You can only set its pace.",
    "Les robots dirigent ce match. Vous ne pouvez qu'en régler le rythme.",
  ],
  not_on_paper: [
    "That needs two people, and a batting side that reads its own cards.",
    "Il faut deux personnes, et une équipe au bâton qui lit ses propres cartes.",
  ],
  team_name_fixed: [
    "This team's name cannot be changed in this game.",
    "Le nom de cette équipe ne peut pas changer dans ce match.",
  ],
  too_many_rolls: ({ most }) => [
    `You have rolled ${most} times before this play. Go on with the game.`,
    `Vous avez lancé les dés ${most} fois avant ce jeu. Poursuivez le match.`,
  ],
  coach_already_deciding: [
    "The coach is already deciding.",
    "L'instructeur est déjà en train de décider.",
  ],
  nothing_to_forfeit: [
    "The game is not waiting for the other manager.",
    "Le match n'attend pas l'autre gérant.",
  ],
  forfeit_too_soon: ({ minutes }) => [
    `It is too soon. You can claim a forfeit in ${formatDuration(minutes * 60)}.`,
    `C'est trop tôt. Vous pourrez réclamer le forfait dans ${formatDuration(minutes * 60)}.`,
  ],
  no_rematch_in_a_league: [
    "A league's next game is opened from its page.",
    "Le prochain match d'une ligue s'ouvre depuis sa page.",
  ],
  not_yours_to_hand_over: [
    "Only your own side of a league's game on screen can be handed to the bot.",
    "Vous ne pouvez céder au robot que votre équipe, dans un match de ligue à l'écran.",
  ],
  not_on_league_roster: [
    "In a league, only those on the roster can play.",
    "Dans une ligue, seuls les joueurs de la formation peuvent jouer.",
  ],
  starter_unrested: ({ name }) => [
    `${name} has not had his rest, and cannot start.`,
    `${name} n'est pas reposé, et ne peut pas commencer le match.`,
  ],
  too_many_proposals: ({ most }) => [
    `You have made ${most} proposals before this play. Let the other manager go on.`,
    `Vous avez fait ${most} propositions avant ce jeu. Laissez l'autre gérant continuer.`,
  ],
};
