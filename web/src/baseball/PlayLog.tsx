import type { BaseballPlay } from "../../wire";
import { t } from "../text";
import type { Ballgame } from "./game";
import { commentary } from "./LastPlay";

export function PlayLog({ game, plays }: { game: Ballgame; plays: BaseballPlay[] }) {
  const halves = new Map<string, BaseballPlay[]>();
  for (const play of plays) {
    const half = t(`half.${play.half}`, { inning: play.inning });
    halves.set(half, [...(halves.get(half) ?? []), play]);
  }
  return (
    <section class="panel play-log">
      <h2>{t("log.title")}</h2>
      {plays.length === 0 && <p class="hint">{t("log.empty")}</p>}
      {[...halves].map(([half, itsPlays], age) => (
        <details key={half} open={age < 2}>
          <summary>
            {half} <Runs count={itsPlays.reduce((runs, play) => runs + play.runs_scored, 0)} />
          </summary>
          <ol>
            {itsPlays.map((play) => (
              <li key={play.play_number}>
                {commentary(game, play)}{" "}
                {play.runs_scored > 0 && (
                  <b class="tag winner">
                    {play.away_score}–{play.home_score}
                  </b>
                )}
              </li>
            ))}
          </ol>
        </details>
      ))}
    </section>
  );
}

function Runs({ count }: { count: number }) {
  return count > 0 ? <span class="tag">+{count}</span> : null;
}
