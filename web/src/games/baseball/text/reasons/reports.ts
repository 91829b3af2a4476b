// Why a reported play cannot have happened. The French is model-made, in Québec's terms.

import type { ReportReason } from "../../../../../wire";
import type { Wordings } from "../../../../text/reasons/wordings";
import { at } from "./lineups";

const BAG = ["home", "first", "second", "third", "home"];
const BUT = ["marbre", "1er but", "2e but", "3e but", "marbre"];

export const reports: Wordings<ReportReason> = {
  nobody_there: ({ base }) => [
    `There is no runner on ${BAG[base]}.`,
    `Il n'y a pas de coureur au ${BUT[base]}.`,
  ],
  reported_twice: ({ base }) => [
    `The runner from ${BAG[base]} is listed twice.`,
    `Le coureur du ${BUT[base]} est inscrit deux fois.`,
  ],
  ran_backwards: ({ base }) => [
    `The runner from ${BAG[base]} cannot go back.`,
    `Le coureur du ${BUT[base]} ne peut pas reculer.`,
  ],
  base_shared: ({ base }) => [
    `That leaves two men on ${BAG[base]}. Move one of them.`,
    `Cela laisse deux joueurs au ${BUT[base]}. Déplacez l'un d'eux.`,
  ],
  runner_passed: ({ base }) => [
    `Nobody can pass the man who ends on ${BAG[base]}.`,
    `Personne ne peut dépasser le coureur qui s'arrête au ${BUT[base]}.`,
  ],
  batter_short_of_hit: ({ base }) => [
    `On that hit the batter reaches ${BAG[base]} at least.`,
    `Sur ce coup sûr, le frappeur atteint au moins le ${BUT[base]}.`,
  ],
  not_a_fielder: ({ position }) => [
    `${at(position)} is not a place in the field.`,
    `${at(position)} n'est pas une position défensive.`,
  ],
  too_many_fielders: ({ most }) => [
    `A play has ${most} fielders at most.`,
    `Un jeu compte au plus ${most} joueurs défensifs.`,
  ],
  not_a_play: [
    "That is not how a play ends. Report what came of it.",
    "Un jeu ne se termine pas ainsi. Déclarez ce qui en a résulté.",
  ],
  fourth_out: ["That makes more than three outs.", "Cela fait plus de trois retraits."],
  run_beats_a_force: [
    "No run scores when the third out is a force, or the batter before he reaches first.",
    "Aucun point ne compte si le troisième retrait est forcé, ou si c'est le frappeur avant le 1er but.",
  ],
  run_behind_the_last_out: [
    "No run scores behind the man who makes the third out.",
    "Aucun point ne compte derrière le coureur qui subit le troisième retrait.",
  ],
  batter_still_up: [
    "After that play the batter is still up.",
    "Après ce jeu, le frappeur est toujours au bâton.",
  ],
  batter_nowhere: [
    "The batter reaches a base, scores or is out.",
    "Le frappeur atteint un but, marque ou est retiré.",
  ],
  batter_is_caught: [
    "The batter is out when his ball is caught. If it was dropped, report an error.",
    "Le frappeur est retiré si sa balle est captée. Si elle est échappée, déclarez une erreur.",
  ],
  batter_must_be_safe: [
    "On that play the batter is not out.",
    "Sur ce jeu, le frappeur n'est pas retiré.",
  ],
  home_run_clears_bases: [
    "On a home run everyone scores, and there is no error.",
    "Sur un circuit, tout le monde marque, et il n'y a pas d'erreur.",
  ],
  hit_with_a_force: [
    "It is no hit if a runner is forced out. Report a fielder's choice.",
    "Ce n'est pas un coup sûr s'il y a un retrait forcé. Déclarez un optionnel.",
  ],
  award_is_one_base: [
    "The batter takes first, and only those who are forced move up. Report anything more as a play of its own.",
    "Le frappeur obtient le 1er but, et seuls les coureurs forcés avancent. Déclarez le reste comme un autre jeu.",
  ],
  balk_is_one_base: [
    "On a balk every runner moves up one base.",
    "Sur une feinte illégale, chaque coureur avance d'un but.",
  ],
  strikeout_with_first_taken: [
    "A batter who strikes out may run only with first base open, or two out.",
    "Après une troisième prise, le frappeur ne peut courir que si le 1er but est libre, ou avec deux retraits.",
  ],
  no_sacrifice: [
    "A sacrifice needs fewer than two out, a runner who moves up, and no runner out.",
    "Un sacrifice demande moins de deux retraits, un coureur qui avance, et aucun coureur retiré.",
  ],
  no_choice: [
    "With the bases empty, a batter who is safe has a hit, or reached on an error.",
    "Les buts vides, un frappeur sauf a un coup sûr, ou profite d'une erreur.",
  ],
  nobody_moves: ["On that play a runner must move up.", "Sur ce jeu, un coureur doit avancer."],
  nobody_is_out: ["On that play a runner must be out.", "Sur ce jeu, un coureur doit être retiré."],
  steal_with_an_out: [
    "No base is stolen if a runner is thrown out. Report him caught stealing.",
    "Aucun but n'est volé si un coureur est retiré. Déclarez un retrait sur vol.",
  ],
  steal_is_one_base: [
    "A steal is one base. For more, say who made the error.",
    "Un vol donne un seul but. Pour aller plus loin, indiquez qui a commis l'erreur.",
  ],
  error_by_nobody: ["Say who made the error.", "Indiquez qui a commis l'erreur."],
  error_gives_nothing: [
    "An error must let somebody reach a base that the play would not have given him.",
    "Une erreur doit donner à quelqu'un un but que le jeu ne lui aurait pas donné.",
  ],
};
