// Why a substitution or a proposal is refused. The French is model-made, in Québec's terms.

import type { ProposalReason, SubstitutionReason } from "../../../../../wire";
import type { Wordings } from "../../../../text/reasons/wordings";
import { at, wordFault } from "./lineups";

export const managing: Wordings<SubstitutionReason | ProposalReason> = {
  change_mid_play: [
    "The dice were rolled first. Make the change once this play is over.",
    "Les dés ont été lancés avant. Faites le changement à la fin de ce jeu.",
  ],
  change_count: ({ most }) => [
    `Make from 1 to ${most} changes at a time.`,
    `Faites de 1 à ${most} changements à la fois.`,
  ],
  faulty_newcomer: ({ fault }) => wordFault(fault),
  not_in_lineup: [
    "That player is no longer in your lineup. Choose again.",
    "Ce joueur n'est plus dans votre alignement. Choisissez de nouveau.",
  ],
  changed_twice: ({ name }) => [
    `${name} is in two changes. Drop one.`,
    `${name} figure dans deux changements. Retirez-en un.`,
  ],
  already_at_position: ({ name, position }) => [
    `${name} is already at ${at(position)}. Choose another position, or someone to replace him.`,
    `${name} est déjà à la position ${at(position)}. Choisissez une autre position, ou un remplaçant.`,
  ],
  already_in_game: ({ name }) => [
    `${name} is already in the game. Choose someone else.`,
    `${name} est déjà dans le match. Choisissez quelqu'un d'autre.`,
  ],
  no_reentry: ({ name }) => [
    `${name} has left the game, and cannot come back.`,
    `${name} a quitté le match, et ne peut pas y revenir.`,
  ],
  done_pitching: ({ name }) => [
    `${name} was replaced on the mound, and cannot pitch again.`,
    `${name} a été remplacé au monticule, et ne peut plus lancer.`,
  ],
  pitcher_must_face_a_batter: ({ name }) => [
    `${name} must face a batter before he is replaced.`,
    `${name} doit affronter un frappeur avant d'être remplacé.`,
  ],
  done_batting: ({ name }) => [
    `${name} was replaced as the designated hitter, and cannot bat again.`,
    `${name} a été remplacé comme frappeur désigné, et ne peut plus frapper.`,
  ],
  misplaced_pinch_hitter: [
    "A pinch hitter comes off the bench, for the man who is at bat.",
    "Un frappeur suppléant vient du banc, et remplace le joueur au bâton.",
  ],
  misplaced_pinch_runner: [
    "A pinch runner comes off the bench, for a man who is on base.",
    "Un coureur suppléant vient du banc, et remplace un joueur sur les buts.",
  ],
  no_place_in_order: ({ name }) => [
    `${name} has no place in the batting order. Bring him in for a batter.`,
    `${name} n'a pas de rang au bâton. Faites-le entrer à la place d'un frappeur.`,
  ],
  dh_moved: [
    "The designated hitter keeps one place in the order, and once lost is not regained.",
    "Le frappeur désigné garde son rang, et une fois perdu ne se reprend pas.",
  ],
  pitcher_must_bat: ({ name }) => [
    `With the designated hitter in the field, ${name} or a new pitcher must bat. Add that change.`,
    `Si le frappeur désigné joue en défense, ${name} ou un nouveau lanceur doit frapper. Ajoutez ce changement.`,
  ],
  dh_must_field: [
    "With the pitcher batting, the designated hitter must take a position or leave. Add that change.",
    "Si le lanceur frappe, le frappeur désigné doit prendre une position ou sortir. Ajoutez ce changement.",
  ],
  ratings_fixed: ({ name }) => [
    `${name}'s ratings are fixed now that he is in the game.`,
    `Les cotes de ${name} ne changent plus, maintenant qu'il est dans le match.`,
  ],
  position_shared: ({ position }) => [
    `That puts two players at ${at(position)}. Move one of them.`,
    `Cela met deux joueurs à la position ${at(position)}. Déplacez l'un d'eux.`,
  ],
  position_left_empty: ({ position }) => [
    `That leaves nobody at ${at(position)}. Add a change to fill it.`,
    `Cela ne laisse personne à la position ${at(position)}. Ajoutez un changement.`,
  ],

  nobody_to_agree: [
    "An undo or a correction needs a manual game between two people.",
    "Pour annuler ou corriger, il faut un match en mode manuel entre deux personnes.",
  ],
  proposal_mid_play: [
    "Wait for this play, or the open question, to be settled. Then ask again.",
    "Attendez la fin de ce jeu, ou la réponse à la question posée. Redemandez ensuite.",
  ],
  report_out_of_turn: [
    "Another decision comes first. Report the play once it is made.",
    "Une autre décision passe avant. Déclarez le jeu ensuite.",
  ],
  nothing_to_undo: [
    "Only a play that a manager read or reported can be undone, and only until the next roll. Propose a correction instead.",
    "On ne peut annuler qu'un jeu lu ou déclaré par un gérant, et seulement jusqu'au prochain lancer de dés. Proposez plutôt une correction.",
  ],
  correction_with_vacancy: [
    "A correction must wait until every position is filled.",
    "Une correction doit attendre que chaque position soit occupée.",
  ],
  score_too_high: ({ most }) => [
    `A score cannot be over ${most}.`,
    `Une marque ne peut pas dépasser ${most}.`,
  ],
  runner_not_in_order: [
    "A runner must be in the batting side's order, and not at bat.",
    "Un coureur doit figurer dans l'alignement de l'équipe au bâton, sans être le frappeur.",
  ],
};
