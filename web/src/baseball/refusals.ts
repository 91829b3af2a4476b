import type { BaseballCommand, Code, Refusal } from "../../wire";
import { language, t, type Worded } from "../text";

const BY_THE_RULES: Code[] = [
  "illegal_move",
  "invalid_lineup",
  "not_allowed",
  "already_acted",
  "wrong_phase",
];

/** The rules give their reasons in English. Other readers are told the rule of what they tried. */
export function reworded(refusal: Refusal | null, tried?: BaseballCommand["event"]): Worded | null {
  if (!refusal || language() === "en" || !BY_THE_RULES.includes(refusal.code)) return refusal;
  const hasItsOwn =
    tried === "substitute" ||
    tried === "set_lineup" ||
    tried === "propose" ||
    tried === "call_time" ||
    tried === "claim_forfeit";
  return { ...refusal, message: t(`refused.${hasItsOwn ? tried : "move"}`), worded: true };
}
