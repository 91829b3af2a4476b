// What the scoreboard and the diamond draw: the game as it stands, or as a replayed play left it.

import type { BaseballPlay, BySide, Half, Infield, LineScore, Position } from "../../../wire";
import { type Ballgame, battingSide, lineupOf, otherSide, sideAtBat } from "./game";
import { FIELD, runnersOn } from "./terms";

export interface Scene {
  inning: number;
  half: Half;
  outs: number;
  score: BySide<number>;
  lines: BySide<LineScore>;
  /** The batter is on base 0. */
  offense: { base: number; lineup_id: number }[];
  fielders: { position: Position; lineup_id: number }[];
  infield: Infield;
  /** The play that led to this, while its traces are still on the field. */
  play: BaseballPlay | null;
}

export function liveScene(game: Ballgame): Scene {
  const { state, last_play } = game;
  const isFresh = last_play?.half === state.half && !game.pending_roll;
  return {
    inning: state.inning,
    half: state.half,
    outs: state.outs,
    score: { away: state.away_score, home: state.home_score },
    lines: state.line_score,
    offense: [...atBat(state.batter_id), ...runnersOn(state)],
    fielders: lineupOf(game, otherSide(battingSide(game))),
    infield: state.infield,
    play: isFresh ? last_play : null,
  };
}

/** After the first `count` of `plays`, which begin with `first`. */
export function replayedScene(first: BaseballPlay, plays: BaseballPlay[], count: number): Scene {
  const play = plays[count - 1];
  const { inning, half, fielders } = play ?? first;
  return {
    inning,
    half,
    outs: play ? play.outs_before + play.outs_recorded : 0,
    score: { away: play?.away_score ?? 0, home: play?.home_score ?? 0 },
    lines: linesAfter(plays.slice(0, count)),
    offense: play ? offenseAfter(play, plays[count]) : atBat(first.batter_id),
    fielders: FIELD.map((position, n) => ({ position, lineup_id: fielders[n] ?? 0 })),
    infield: "normal",
    play: play ?? null,
  };
}

function atBat(lineup_id: number | null): Scene["offense"] {
  return lineup_id ? [{ base: 0, lineup_id }] : [];
}

function offenseAfter(play: BaseballPlay, next?: BaseballPlay): Scene["offense"] {
  const upNext = next?.half === play.half ? next : null;
  // A correction's row follows only the runners who were there before it.
  if (upNext && play.outcome === "correction") {
    return [...atBat(upNext.batter_id), ...runnersOn(upNext)];
  }
  const men = [
    [play.batter_id, play.batter_final],
    [play.on_first_id, play.on_first_final],
    [play.on_second_id, play.on_second_final],
    [play.on_third_id, play.on_third_final],
  ];
  return [
    ...atBat(upNext?.batter_id ?? null),
    ...men.flatMap(([lineup_id, base]) =>
      lineup_id && base && base < 4 ? { base, lineup_id } : [],
    ),
  ];
}

function linesAfter(plays: BaseballPlay[]): BySide<LineScore> {
  const blank = (): LineScore => ({ innings: [], hits: 0, errors: 0 });
  const lines = { away: blank(), home: blank() };
  for (const play of plays) {
    const batting = sideAtBat(play.half);
    lines[batting].innings[play.inning - 1] ??= 0;
    if (["single", "double", "triple", "home_run"].includes(play.credit ?? "")) {
      lines[batting].hits += 1;
    }
    if (play.error_by) lines[otherSide(batting)].errors += 1;
    totalTo(lines.away, play.away_score);
    totalTo(lines.home, play.home_score);
  }
  return lines;
}

/** Runs go to the latest inning, and a correction takes them from the latest that have any. */
function totalTo(line: LineScore, score: number): void {
  let left = score;
  line.innings = line.innings.map((runs) => {
    const kept = Math.min(runs, left);
    left -= kept;
    return kept;
  });
  if (left > 0) line.innings.push((line.innings.pop() ?? 0) + left);
}
