import type { Ballgame } from "./game";
import { sideName } from "./teamNames";
import { t } from "./text";

/** Nothing in a first game, or after it. */
export function seriesScore({ series, teams, status }: Ballgame): string | null {
  if (series.games < (status === "finished" ? 2 : 1)) return null;
  const { away, home } = series.wins;
  const score = `${Math.max(away, home)}–${Math.min(away, home)}`;
  if (away === home) return t("series.tied", { score });
  return t("series.led", { team: sideName(teams, away > home ? "away" : "home"), score });
}
