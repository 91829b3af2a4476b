// Counts the kinds of play and substitution in some games, from their rows.

const KINDS = {
  credit: `single double triple home_run walk intentional_walk hit_by_pitch interference
    sacrifice_bunt sacrifice_fly strikeout out grounded_into_double_play fielders_choice
    reached_on_error`,
  outcome: "stolen_base caught_stealing pickoff wild_pitch passed_ball balk bunt_single",
  action: "bunt squeeze hit_and_run",
  rare_play: `bad_hop deflection catchers_interference lost_in_the_sky catch_at_the_wall diving_catch
    pop_falls_in juggled_pop out_stretching_single hustle_double off_the_umpire ground_rule_double
    out_stretching_double inside_the_park`,
};

const isBetween = (play) => !play.credit;
const isHit = (play) => ["single", "double", "triple"].includes(play.credit);
const subs = (test) => (play) => play.substitutions.some(test);
const isNew = (made) => made.in_id !== made.out_id;
const movesTo = (position) => (made) => !isNew(made) && made.position === position;

const PLAYS = {
  "triple play": (play) => play.outs_recorded === 3,
  "strike him out, throw him out": (play) => play.credit === "strikeout" && play.outs_recorded > 1,
  "steal on a strikeout": (play) => play.credit === "strikeout" && play.stolen_from,
  "try to steal home": (play) =>
    isBetween(play) && (play.stolen_from & 4 || play.putouts[0]?.at_base === 4),
  "doubled off": (play) => play.credit === "out" && play.putouts[1]?.at_base <= 3,
  "force at home": (play) => play.putouts.some((out) => out.forced && out.at_base === 4),
  "tagged on a fielder's choice": (play) =>
    play.credit === "fielders_choice" && !play.putouts[0].forced,
  "thrown out on a hit": (play) => isHit(play) && play.outs_recorded,
  "error on a hit": (play) => isHit(play) && play.error_by,
  "run batted in on an error": (play) => play.credit === "reached_on_error" && play.rbi,
  "unearned run": (play) => play.runs.some((run) => !run.earned),
  "run unearned for the team alone": (play) =>
    play.runs.some((run) => run.earned && !run.team_earned),
  "run earned after all": (play) => play.earned_after_all.length,
  "inherited run": (play) => play.runs.some((run) => run.pitcher_id !== play.pitcher_id),
  "extra-inning runner": (play, before) => play.on_second_id && play.half !== before?.half,
  "walk-off": (play, _, after) => !after && play.half === "bottom" && play.runs_scored,
  "two-way player at bat": (play, _, __, game) =>
    game.box.teams[play.half === "top" ? "away" : "home"].batting.some(
      (line) =>
        line.lineup_id === play.batter_id &&
        line.positions[0] === "DH" &&
        game.plays.some((other) => other.inning === 1 && other.pitcher_id === line.lineup_id),
    ),
  "pinch hitter": subs((made) => made.position === "PH"),
  "pinch runner": subs((made) => made.position === "PR"),
  reliever: subs((made) => isNew(made) && made.position === "P"),
  "defensive replacement": subs((made) => isNew(made) && /^(C|.B|SS|.F)$/.test(made.position)),
  "change of position": subs((made) => !isNew(made) && made.position !== "P"),
  "fielder to the mound": subs(movesTo("P")),
  "double switch": (play, before) =>
    play.substitutions.some((made) => isNew(made) && made.position === "P") &&
    play.substitutions.some((made) => made.out_id === before?.pitcher_id && made.position !== "P"),
};

/** How often each kind came up; 0 for one that never did. */
export function coverage(games) {
  const counts = {};
  const rows = games.flatMap((game) => game.plays);
  for (const [field, names] of Object.entries(KINDS)) {
    for (const name of names.split(/\s+/)) {
      counts[name] = rows.filter((play) => !play.struck && play[field] === name).length;
    }
  }
  for (const game of games) {
    const plays = game.plays.filter((play) => !play.struck);
    for (const [name, test] of Object.entries(PLAYS)) {
      const found = plays.filter((play, n) => test(play, plays[n - 1], plays[n + 1], game));
      counts[name] = (counts[name] ?? 0) + found.length;
    }
  }
  const teams = games.flatMap((game) => Object.values(game.box.teams));
  const tookTheField = ({ positions }) => positions[0] === "DH" && positions.length > 1;
  counts["DH into the field"] = teams.filter((team) => team.batting.some(tookTheField)).length;
  counts.save = teams.filter((team) => team.pitching.at(-1).decision === "save").length;
  counts.undo = rows.filter((play) => play.struck).length;
  return counts;
}
