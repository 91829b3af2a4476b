// The French is model-made, in the terms used in Québec.

import type { Outcome } from "../../../../wire";
import type { Wording } from "../../../text";

export const printing = {
  print: ["Print", "Imprimer"],
  "print.link": ["Print the cards", "Imprimer les cartes"],
  "print.count": [
    "{cards} cards, nine to a page of A4 or Letter. Pages: {pages}.",
    "{cards} cartes, neuf par page A4 ou Lettre. Pages : {pages}.",
  ],
  "print.none": ["This team has no cards here.", "Cette équipe n'a pas de cartes ici."],
  "print.hint": [
    "On a split row, the last result takes the rest of the d20. “SS-2 e18” is a position, its range and its error rating, with any arm in brackets. At home, a park homer needs a d20 of at most {homerun}, and a park single {single}.",
    "Sur une ligne partagée, le dernier résultat prend le reste du d20. « AC-2 e18 » donne la position, la portée et la cote d'erreur, avec le bras entre parenthèses. À domicile, un circuit (stade) demande un d20 d'au plus {homerun}, et un simple (stade), {single}.",
  ],
  "print.batter": [
    "running {running} · jump {jump} · steal {steal} · bunt {bunting} · hit and run {hit_and_run}",
    "course {running} · départ {jump} · vol {steal} · amorti {bunting} · court et frappe {hit_and_run}",
  ],
  "print.pitcher": [
    "batters {endurance}, in relief {relief_endurance} · hold {hold} · wild pitch {wild_pitch} · balk {balk}",
    "frappeurs {endurance}, en relève {relief_endurance} · retenue {hold} · mauvais lancer {wild_pitch} · feinte {balk}",
  ],
  "print.passed_ball": ["pb{rating}", "bp{rating}"],
  "print.weak": ["weak", "faible"],
} as const;

/** Where the usual name is too long for a printed card's column. */
export const SHORT_OUTCOMES: Partial<Record<Outcome, Wording>> = {
  strikeout: ["K", "RB"],
  popout: ["pop", "chand."],
  lineout: ["line", "flèche"],
  lineout_max: ["line max", "fl. max"],
  walk: ["Walk", "BB"],
  hit_by_pitch: ["HBP", "APL"],
  homerun: ["HR", "CC"],
  groundball_a: ["gbA", "roulA"],
  groundball_b: ["gbB", "roulB"],
  groundball_c: ["gbC", "roulC"],
  flyout_a: ["flyA", "balA"],
  flyout_b: ["flyB", "balB"],
  flyout_bq: ["flyB?", "balB?"],
  flyout_c: ["flyC", "balC"],
  ballpark_homerun: ["Park HR", "CC stade"],
  ballpark_single: ["Park 1B", "S stade"],
  x_check: ["X", "X"],
};
