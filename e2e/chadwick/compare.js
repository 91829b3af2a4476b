// Holds Chadwick's reading of a game against our play rows and box score.

import assert from "node:assert/strict";

const SIDES = ["away", "home"];
const POSITIONS = ["P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"];
const HITS = ["single", "double", "triple", "home_run"];
const BAGS = ["first", "second", "third"];
/** Our name for a figure, and cwbox's. */
const BATTING = {
  ...{ ab: "ab", r: "r", h: "h", double: "d", triple: "t", hr: "hr", rbi: "bi", bb: "bb" },
  ...{ ibb: "ibb", so: "so", gidp: "gdp", hbp: "hp", sh: "sh", sf: "sf", sb: "sb", cs: "cs" },
};
const PITCHING = {
  ...{ outs: "outs", batters_faced: "bf", h: "h", r: "r", er: "er", hr: "hr", bb: "bb" },
  ...{ ibb: "ibb", so: "so", wp: "wp", bk: "bk", hbp: "hb" },
};
const FIELDING = { outs: "outs", po: "po", a: "a", e: "e", dp: "dp", tp: "tp" };

const number = (position) => POSITIONS.indexOf(position) + 1;
export const sum = (lines, field) => lines.reduce((total, line) => total + line[field], 0);

export function compareGame({ plays, box }, events, cwbox) {
  const idOf = matchPlayers(box, cwbox);
  const counted = plays.filter((play) => !play.struck);
  assert.equal(events.length, counted.length, "the number of plays");
  counted.forEach((play, n) => {
    const [theirs, ours] = [theirPlay(events[n]), ourPlay(counted, n, idOf)];
    assert.deepEqual({ [play.commentary]: theirs }, { [play.commentary]: ours });
  });
  SIDES.forEach((side, n) => {
    assert.deepEqual(theirTeam(cwbox, n), ourTeam(box.teams[side], idOf));
    const allowed = events.filter((event) => event.BAT_HOME_ID !== n).flatMap(destinations);
    const teamEarned = allowed.filter((base) => base === 4).length;
    assert.equal(teamEarned, box.teams[side].earned_runs, "the team's earned runs");
  });
}

/** Pairs players by their places in the two box scores, and so without reading the file. */
function matchPlayers(box, cwbox) {
  const ids = new Map([[null, ""]]);
  const pair = (lines, theirs) => {
    const distinct = [...new Set(theirs.map((line) => line.id))];
    assert.equal(distinct.length, lines.length, "the number of players");
    for (const [n, line] of lines.entries()) ids.set(line.lineup_id, distinct[n]);
  };
  SIDES.forEach((side, n) => {
    const players = cwbox.all("players")[n].all("player");
    const batters = players.filter((player) => player.slot > 0);
    pair(box.teams[side].batting, batters);
    pair(box.teams[side].pitching, cwbox.all("pitching")[n].all("pitcher"));
  });
  assert.equal(new Set(ids.values()).size, ids.size, "no two players share an id");
  return (lineupId) => ids.get(lineupId);
}

function ourPlay(plays, n, idOf) {
  const play = plays[n];
  const finals = [play.batter_final, ...BAGS.map((bag) => play[`on_${bag}_final`])];
  const runFrom = (base) => play.runs.find((run) => run.from_base === base);
  const fromBags = [1, 2, 3];
  return {
    when: [play.inning, play.half === "top" ? 0 : 1, play.outs_before, play.batting_order + 1],
    scoreBefore: [plays[n - 1]?.away_score ?? 0, plays[n - 1]?.home_score ?? 0],
    batter: idOf(play.batter_id),
    fielders: play.fielders.map(idOf),
    runners: BAGS.map((bag) => idOf(play[`on_${bag}_id`])),
    endsTurn: play.is_plate_appearance,
    destinations: finals.map((base, from) =>
      base === 4 ? runCode(verdict(plays, n, runFrom(from))) : (base ?? 0),
    ),
    charged: fromBags.map((base) => runFrom(base) && idOf(runFrom(base).pitcher_id)),
    steals: fromBags.map((base) => Boolean(play.stolen_from & (1 << (base - 1)))),
    hit: HITS.indexOf(play.credit) + 1,
    outs: play.outs_recorded,
    runs: play.runs_scored,
    rbi: play.rbi,
    errors: play.error_by ? [number(play.error_by)] : [],
    putouts: play.putouts.map((out) => number(out.fielders.at(-1))),
    // One assist an out, however often he handled the ball.
    assists: play.putouts.flatMap((out) => [...new Set(out.fielders.slice(0, -1))].map(number)),
  };
}

/** A run as it was judged in the end, which may be by a later play. */
function verdict(plays, n, run) {
  const isHis = (other) => other.runner_id === run.runner_id;
  for (const later of plays.slice(n + 1)) {
    if (later.runs.some(isHis)) break;
    if (later.earned_after_all.some(isHis)) return later.earned_after_all.find(isHis);
  }
  return run;
}

/** Chadwick's 4 is earned, 5 unearned, and 6 earned against the pitcher alone. */
function runCode({ earned, team_earned }) {
  if (!earned) return 5;
  return team_earned ? 4 : 6;
}

function destinations(event) {
  return ["BAT", "RUN1", "RUN2", "RUN3"].map((man) => event[`${man}_DEST_ID`]);
}

function theirPlay(event) {
  const each = (count, name) => Array.from({ length: count }, (_, n) => event[name(n + 1)]);
  const ends = destinations(event);
  return {
    when: [event.INN_CT, event.BAT_HOME_ID, event.OUTS_CT, event.BAT_LINEUP_ID],
    scoreBefore: [event.AWAY_SCORE_CT, event.HOME_SCORE_CT],
    batter: event.BAT_ID,
    fielders: each(9, (n) => (n === 1 ? "PIT_ID" : `POS${n}_FLD_ID`)),
    runners: each(3, (n) => `BASE${n}_RUN_ID`),
    endsTurn: event.BAT_EVENT_FL === "T",
    destinations: ends,
    charged: [1, 2, 3].map((n) => (ends[n] >= 4 ? event[`RUN${n}_RESP_PIT_ID`] : undefined)),
    steals: each(3, (n) => `RUN${n}_SB_FL`).map((flag) => flag === "T"),
    hit: event.H_CD,
    outs: event.EVENT_OUTS_CT,
    runs: ends.filter((base) => base >= 4).length,
    rbi: event.RBI_CT,
    errors: each(3, (n) => `ERR${n}_FLD_CD`).filter(Boolean),
    putouts: each(3, (n) => `PO${n}_FLD_CD`).filter(Boolean),
    assists: each(5, (n) => `ASS${n}_FLD_CD`).filter(Boolean),
  };
}

/** Adds up `[key, line]` pairs, since cwbox gives a man a new line when he returns to a job. */
function tabulate(pairs, names, whose) {
  const table = {};
  for (const [key, line] of pairs) {
    table[key] ??= {};
    for (const [ours, theirs] of Object.entries(names)) {
      table[key][ours] = (table[key][ours] ?? 0) + line[whose === "ours" ? ours : theirs];
    }
  }
  return table;
}

function ourTeam(team, idOf) {
  const table = (lines, names, key = (line) => idOf(line.lineup_id)) =>
    tabulate(
      lines.map((line) => [key(line), line]),
      names,
      "ours",
    );
  const job = (line) => `${idOf(line.lineup_id)} ${number(line.position)}`;
  const decided = team.pitching.filter((line) => line.decision);
  return {
    innings: team.innings,
    totals: [team.runs, team.hits, team.errors],
    others: [team.left_on_base, team.double_plays, team.triple_plays, sum(team.fielding, "pb")],
    batting: table(team.batting, BATTING),
    pitching: table(team.pitching, PITCHING),
    fielding: table(team.fielding, FIELDING, job),
    decisions: Object.fromEntries(
      decided.map((line) => [idOf(line.lineup_id), line.decision[0].toUpperCase()]),
    ),
  };
}

function theirTeam(cwbox, n) {
  const side = SIDES[n];
  const [line] = cwbox.all("linescore");
  const team = cwbox.all("players")[n];
  const pitchers = cwbox.all("pitching")[n].all("pitcher");
  const lines = (tag, key) =>
    team.all("player").flatMap((player) => player.all(tag).map((one) => [key(player, one), one]));
  const innings = line.all("inning_line_score").map((inning) => inning[side]);
  const passedBalls = cwbox.all("passedball").filter((one) => one.half !== n);
  const batting = lines("batting", (player) => player.id);
  const pitching = pitchers.map((pitcher) => [pitcher.id, pitcher]);
  const fielding = lines("fielding", (player, job) => `${player.id} ${job.pos}`);
  return {
    innings: innings.filter((runs) => runs !== "x"),
    totals: ["runs", "hits", "errors"].map((total) => line[`${side}_${total}`]),
    others: [team.lob, team.dp, team.tp, passedBalls.length],
    batting: tabulate(batting, BATTING, "theirs"),
    pitching: tabulate(pitching, PITCHING, "theirs"),
    fielding: tabulate(fielding, FIELDING, "theirs"),
    decisions: Object.fromEntries(
      pitchers.filter((one) => one.dec).map(({ id, dec }) => [id, dec]),
    ),
  };
}
