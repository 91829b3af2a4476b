import { useEffect } from "preact/hooks";
import type { AtBatRoll, BaseballPlay } from "../../../wire";
import { playSound } from "../../lib/sound";
import { Die } from "../../ui/Die";
import { readingLabel, roleRolled, rollOf } from "./cardReading";
import { commentary, describeSubstitution } from "./commentary";
import { type Ballgame, nameOf } from "./game";
import { describeRolls } from "./paper/words";
import { teamName } from "./teamNames";
import { positionName } from "./terms";
import { t } from "./text";

const ROLLS_ON_SHOW = 3;

/** What has just happened in a game that is being played. */
export function LastPlay({ game }: { game: Ballgame }) {
  const { pending_roll, last_play, state, awaiting } = game;
  const ball = awaiting?.ball_in_play;
  if (ball || pending_roll) {
    const headline = ball
      ? t("in_play", {
          batter: nameOf(game, state.batter_id),
          reading: readingLabel({ outcome: ball.outcome, location: ball.hit_location }),
        })
      : pending_roll && whereToRead(game, pending_roll);
    return (
      <Call id={state.play_number} roll={pending_roll} headline={headline} small={aside(game)} />
    );
  }
  if (!last_play && state.play_number > 1) {
    return <Call roll={null} headline={t("undone")} small={aside(game)} />;
  }
  return (
    <Call
      id={last_play?.play_number}
      roll={last_play && rollOf(last_play)}
      headline={last_play ? commentary(game, last_play) : t("play_ball")}
      small={aside(game) ?? (last_play ? otherDice(last_play) : billing(game))}
    />
  );
}

export function ReplayedPlay({ game, play }: { game: Ballgame; play: BaseballPlay | null }) {
  return (
    <Call
      id={play?.play_number}
      roll={play && rollOf(play)}
      headline={play ? commentary(game, play) : t("play_ball")}
      small={otherDice(play) || describeRolls(game, play?.rolls ?? [])}
    />
  );
}

interface CallProps {
  /** The dice tumble whenever this changes. */
  id?: number;
  roll: AtBatRoll | null;
  headline: string | null;
  small?: string;
}

function Call({ id, roll, headline, small }: CallProps) {
  const hasDice = roll !== null;
  useEffect(() => {
    if (hasDice) playSound("dice");
  }, [id, hasDice]);
  return (
    <div class="last-play">
      {roll && (
        <div key={id} class="dice">
          <Die kind="d6" value={roll.d6_one} />
          <Die kind="2d6" value={roll.d6_two_total} />
          <Die kind="d20" value={roll.chaos_d20} />
        </div>
      )}
      <div key="words" aria-live="polite">
        <p class="call">{headline}</p>
        <p class="hint">{small}</p>
      </div>
    </div>
  );
}

/** A stranger who joins a drawn game has seen no lineups, and so no year. */
function billing({ teams: { away, home } }: Ballgame): string | undefined {
  if (!away.season && !home.season) return undefined;
  return t("pregame.title", { away: teamName(away), home: teamName(home) });
}

function whereToRead(game: Ballgame, roll: AtBatRoll): string {
  const who = nameOf(game, game.state[`${roleRolled(roll)}_id`]);
  return t("read_card", { who, column: roll.d6_one, row: roll.d6_two_total, d20: roll.chaos_d20 });
}

/** What managers have done since the play. */
function aside(game: Ballgame): string | undefined {
  const { aside } = game;
  switch (aside?.event) {
    case "no_jump":
      return t("no_jump", { who: nameOf(game, aside.runner_id) });
    case "rolled":
      return describeRolls(game, game.rolls.slice(-ROLLS_ON_SHOW));
    case "time_called":
      return t("time_called");
    case "answered":
      return t(aside.accept ? "proposal.accepted" : "proposal.rejected");
    case "lineup_changed":
      return aside.substitutions.map((made) => describeSubstitution(game, made)).join(" ");
    default:
      return undefined;
  }
}

function otherDice(play: BaseballPlay | null): string {
  const checks = (play?.checks ?? []).map(({ kind, d20, needed }) =>
    needed === null
      ? t("check.chart_roll", { what: t(`check.${kind}`), d20 })
      : t("check.roll", { what: t(`check.${kind}`), d20, needed }),
  );
  const x = play?.x_check_details;
  if (x) {
    const steps = `${x.converted_result} + ${x.error_result}`;
    checks.unshift(`${t("outcome.x_check")} ${positionName(x.position)} → ${steps}`);
  }
  return checks.join(" · ");
}
