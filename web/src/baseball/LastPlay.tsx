import type { AtBatRoll, BaseballPlay } from "../../wire";
import { language, t } from "../text";
import { Die } from "../ui/Die";
import { roleRolled, rollOf } from "./cardReading";
import { type Ballgame, isBallInPlay, nameOf } from "./game";

/** The server's commentary is English; other readers get the play's bare facts. */
export function commentary(game: Ballgame, play: BaseballPlay): string {
  if (language() === "en") return play.commentary;
  const outcome = t(`outcome.${play.outcome}`);
  const batter = nameOf(game, play.batter_id);
  return [
    play.is_plate_appearance ? t("play.batter", { batter, outcome }) : `${outcome}.`,
    ...play.putouts
      .filter((putout) => putout.from_base > 0)
      .map((putout) => t("play.out", { who: nameOf(game, putout.runner_id) })),
    ...play.runs.map((run) => t("play.scores", { who: nameOf(game, run.runner_id) })),
  ].join(" ");
}

export function LastPlay({ game }: { game: Ballgame }) {
  const { pending_roll, last_play, state } = game;
  const roll = pending_roll ?? (last_play && !isBallInPlay(game) ? rollOf(last_play) : null);
  const rolledFor = pending_roll ? state.play_number : last_play?.play_number;
  return (
    <div class="last-play">
      {roll && (
        <div key={rolledFor} class="dice">
          <Die kind="d6" value={roll.d6_one} />
          <Die kind="2d6" value={roll.d6_two_total} />
          <Die kind="d20" value={roll.chaos_d20} />
        </div>
      )}
      <div aria-live="polite">
        <p>{headline(game)}</p>
        <p class="hint">{aside(game)}</p>
      </div>
    </div>
  );
}

function headline(game: Ballgame): string {
  if (isBallInPlay(game)) return t("in_play", { batter: nameOf(game, game.state.batter_id) });
  if (game.pending_roll) return whereToRead(game, game.pending_roll);
  return game.last_play ? commentary(game, game.last_play) : t("play_ball");
}

function whereToRead(game: Ballgame, roll: AtBatRoll): string {
  const who = nameOf(game, game.state[`${roleRolled(roll)}_id`]);
  return t("read_card", { who, column: roll.d6_one, row: roll.d6_two_total, d20: roll.chaos_d20 });
}

/** What managers have done since the play, or else the play's other dice. */
function aside(game: Ballgame): string | undefined {
  const { aside, last_play, pending_roll } = game;
  switch (aside?.event) {
    case "no_jump":
      return t("no_jump", { who: nameOf(game, aside.runner_id) });
    case "time_called":
      return t("time_called");
    case "answered":
      return t(aside.accept ? "proposal.accepted" : "proposal.rejected");
    case "lineup_changed":
      return aside.substitutions
        .map(({ in_id, position }) => t("sub.made", { who: nameOf(game, in_id), position }))
        .join(" ");
    default:
      return (pending_roll || isBallInPlay(game) ? [] : last_play?.checks)
        ?.map(({ kind, d20, needed }) =>
          needed === null
            ? t("check.chart_roll", { what: t(`check.${kind}`), d20 })
            : t("check.roll", { what: t(`check.${kind}`), d20, needed }),
        )
        .join(" · ");
  }
}
