import type { LeagueTerms } from "../../../../../wire";
import { t } from "../../text/league";

/** Each round of the playoffs is a week too. */
export function weekName({ weeks, playoffs }: LeagueTerms, week: number): string {
  if (week <= weeks) return t("week", { week });
  return week === weeks + playoffs.length ? t("round.final") : t("round", { round: week - weeks });
}
