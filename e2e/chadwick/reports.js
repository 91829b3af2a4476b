// Plays that a manager might report, possible or not.

import { chance, pick } from "./random.js";

export const REPORTABLE = `single_1 single_2 single_uncapped bunt_single double_2 double_3
  double_uncapped triple homerun popout lineout lineout_max flyout_a flyout_b flyout_bq flyout_c
  groundball_a groundball_b groundball_c fielders_choice sacrifice_bunt error strikeout walk
  intentional_walk hit_by_pitch stolen_base caught_stealing pickoff wild_pitch passed_ball balk
  rare_play`.split(/\s+/);
const FIELDERS = ["P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"];

const fate = (from) => (chance(0.2) ? "out" : Math.min(4, from + pick([0, 1, 1, 1, 2, 2, 3])));

export function anyReport({ on_base_code }) {
  const bases = [1, 2, 3].filter((base) => on_base_code & (1 << (base - 1)) && chance(0.8));
  return {
    outcome: pick(REPORTABLE),
    batter_to: chance(0.4) ? fate(0) : undefined,
    runners: bases.map((from) => ({ from, to: fate(from) })),
    error_by: chance(0.2) ? pick(FIELDERS) : undefined,
    fielders: Array.from({ length: pick([0, 0, 1, 2, 3, 4]) }, () => pick(FIELDERS)),
  };
}
