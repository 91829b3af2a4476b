import type { CardPlay, RoundResult } from "../../../wire";
import { formatList } from "../../text";
import { Actions } from "./Actions";
import { aboutFact, formatValue } from "./Contest";
import { whyItFailed } from "./failures";
import { type CardGame, nameOf } from "./game";
import { CardFace } from "./Hand";
import { colourOf } from "./Players";
import { t } from "./text";

/** A round's cards turned over, the best first. */
export function Showdown({ game, result }: { game: CardGame; result: RoundResult }) {
  const plays = result.plays.toSorted((a, b) => b.base_points - a.base_points);
  const values = plays.map((play) => play.value);
  const floor = Math.min(0, ...values);
  const span = Math.max(0, ...values) - floor || 1;
  return (
    <ol class="showdown">
      {plays.map((play, order) => (
        <li
          key={play.player_id}
          data-colour={colourOf(game, play.player_id)}
          style={{ "--order": order, "--share": (play.value - floor) / span }}
        >
          <div class="card">
            <CardFace card={play.card} />
          </div>
          <div class="showdown-facts">
            <p>
              <b>{nameOf(game, play.player_id)}</b>{" "}
              {play.won && <span class="tag winner">★ {t("score.won")}</span>}
            </p>
            <p class="value">
              {formatValue(play.value, result.indicator)}{" "}
              <span class="hint">{aboutFact(play)}</span>
            </p>
            <div class="bar" />
            {reasons(game, play, result).map((reason) => (
              <p key={reason} class="hint">
                {reason}
              </p>
            ))}
          </div>
          <b class="gain">+{play.points}</b>
        </li>
      ))}
    </ol>
  );
}

/** How a play's points came about, step by step. */
function reasons(game: CardGame, play: CardPlay, result: RoundResult): string[] {
  const { base_points, adjusted_points, player_id, stolen_by } = play;
  const others = result.plays.filter((other) => other !== play);
  const tied = others.filter((other) => other.value === play.value);
  const beaten = others.filter((other) => other.base_points < base_points);
  const names = (plays: CardPlay[]) => formatList(plays.map((one) => nameOf(game, one.player_id)));
  const action = result.actions.find((one) => one.player_id === player_id);
  const robbed = others.filter(
    (other) => other.stolen_by === player_id && other.adjusted_points > 0,
  );
  const why = action && whyItFailed(game, action, result);
  return [
    play.timed_out && t("score.timed_out"),
    beaten.length > 0 && t("score.beats", { who: names(beaten), points: 10 * beaten.length }),
    tied.length > 0 && t("score.ties", { who: names(tied), points: 5 * tied.length }),
    base_points === 0 && t("score.nothing"),
    action &&
      adjusted_points !== base_points &&
      `${t(`event.${action.type}`)} ×${adjusted_points / base_points}`,
    action && why && t("score.failed", { card: t(`event.${action.type}`), why }),
    stolen_by !== null &&
      adjusted_points > 0 &&
      t("score.robbed", { points: adjusted_points, who: nameOf(game, stolen_by) }),
    ...robbed.map((victim) =>
      t("score.stole", { points: victim.adjusted_points, who: nameOf(game, victim.player_id) }),
    ),
  ].filter((reason) => typeof reason === "string");
}

export function PastRounds({ game }: { game: CardGame }) {
  // The round just played is still on the table.
  const past = game.phase === "round_result" ? game.history.slice(0, -1) : game.history;
  return (
    <section class="panel past-rounds">
      <h2>{t("history.title")}</h2>
      {past.length === 0 && <p class="hint">{t("history.empty")}</p>}
      {past.toReversed().map((result, age) => (
        <details key={result.round} open={age === 0}>
          <summary>
            {result.round}. {result.indicator.name}{" "}
            <span class="tag">{t(`direction.${result.indicator.direction}`)}</span>
          </summary>
          <Showdown game={game} result={result} />
          <Actions game={game} round={result} />
        </details>
      ))}
    </section>
  );
}
