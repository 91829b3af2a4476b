// Free rolls and reported plays, in words.

import type { Base, Fate, FreeRoll, PlayReport, Position } from "../../../../wire";
import { type Ballgame, battingSide, lineupOf, nameOf, otherSide } from "../game";
import { managerName } from "../teamNames";
import { FIELD, positionName, runnersOn } from "../terms";
import { t } from "../text";
import { kindOf } from "./kinds";

export function totalOf({ faces }: FreeRoll): number {
  return faces.reduce((total, face) => total + face, 0);
}

export function describeRolls(game: Ballgame, rolls: FreeRoll[]): string {
  const describe = (roll: FreeRoll) => {
    const faces = roll.faces.length > 1 ? ` (${roll.faces.join("+")})` : "";
    const who = managerName(game, roll.side);
    return t("rolled", { who, dice: roll.dice, total: totalOf(roll) }) + faces;
  };
  return rolls.map(describe).join(" · ");
}

/** Who stands there now, and the position. */
export function fielderAt(game: Ballgame, position: Position): string {
  const fielders = lineupOf(game, otherSide(battingSide(game)));
  const name = fielders.find((slot) => slot.position === position)?.name ?? "—";
  return `${name} (${positionName(position)})`;
}

/** As a scorer writes it: 6-4-3. */
export function scorersNumbers(fielders: Position[]): string {
  return fielders.map((position) => FIELD.indexOf(position) + 1).join("-");
}

/** Of a play that has yet to be agreed. */
export function describeReport(game: Ballgame, report: PlayReport): string {
  const { outcome, batter_to, runners, error_by, fielders } = report;
  const kind = kindOf(report);
  const name = kind ? t(`kind.${kind}`) : t(`outcome.${outcome}`);
  const fate = (id: number | null, from: Base, to: Fate) => {
    const who = nameOf(game, id);
    if (to === "out" || to === 4) return t(`report.${to}`, { who });
    return t(to === from ? "report.holds" : "report.goes", { who, base: t(`base.${to || 4}`) });
  };
  const sentences = [
    fielders?.length ? `${name}, ${scorersNumbers(fielders)}` : name,
    batter_to && fate(game.state.batter_id, 0, batter_to),
    ...runnersOn(game.state)
      .toReversed()
      .map(({ base, lineup_id }) =>
        fate(lineup_id, base, runners.find(({ from }) => from === base)?.to ?? base),
      ),
    error_by && t("report.error", { who: fielderAt(game, error_by) }),
  ];
  return sentences.flatMap((one) => (one ? one.replace(/\.?$/, ".") : [])).join(" ");
}
