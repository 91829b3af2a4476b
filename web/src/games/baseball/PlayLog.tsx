import type { BaseballPlay } from "../../../wire";
import { commentary, describeSubstitution } from "./commentary";
import type { Ballgame } from "./game";
import { describeRolls } from "./paper/words";
import { halfName } from "./terms";
import { t } from "./text";

interface Props {
  game: Ballgame;
  plays: BaseballPlay[];
  /** In a replay: the play on show, and how to go to another. */
  shown?: BaseballPlay | null;
  onPick?: (play: BaseballPlay) => void;
}

/** The latest play comes first. */
export function PlayLog({ game, plays, shown, onPick }: Props) {
  const halves = new Map<string, BaseballPlay[]>();
  for (const play of plays.toReversed()) {
    halves.set(halfName(play), [...(halves.get(halfName(play)) ?? []), play]);
  }
  return (
    <section class="panel play-log">
      <h2>{t("log.title")}</h2>
      {plays.length === 0 && <p class="hint">{t("log.empty")}</p>}
      {[...halves].map(([half, itsPlays], age) => (
        <details key={half} open={shown ? half === halfName(shown) : age < 2}>
          <summary>
            {half} <Runs count={itsPlays.reduce((runs, play) => runs + play.runs_scored, 0)} />
          </summary>
          <ol>
            {itsPlays.map((play) => (
              <li key={play.play_number} aria-current={play.play_number === shown?.play_number}>
                {onPick ? (
                  <button type="button" onClick={() => onPick(play)}>
                    <Entry game={game} play={play} />
                  </button>
                ) : (
                  <Entry game={game} play={play} />
                )}
              </li>
            ))}
          </ol>
        </details>
      ))}
    </section>
  );
}

function Entry({ game, play }: { game: Ballgame; play: BaseballPlay }) {
  return (
    <>
      <span class="call">{commentary(game, play)}</span>{" "}
      {play.runs_scored > 0 && (
        <b class="tag winner">
          {play.away_score}–{play.home_score}
        </b>
      )}
      {play.rolls.length > 0 && <i class="hint">{describeRolls(game, play.rolls)}</i>}
      {play.substitutions.length > 0 && (
        <i class="hint">
          {play.substitutions.map((made) => describeSubstitution(game, made)).join(" ")}
        </i>
      )}
    </>
  );
}

function Runs({ count }: { count: number }) {
  return count > 0 ? <span class="tag">+{count}</span> : null;
}
