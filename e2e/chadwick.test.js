// An outside scorer reads our Retrosheet files, and must find the games that we played.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { compareGame, sum } from "./chadwick/compare.js";
import { coverage } from "./chadwick/coverage.js";
import { Meddler, typedLineup } from "./chadwick/meddler.js";
import { REPORTABLE } from "./chadwick/reports.js";
import { printBoxScores, readBoxScores, readEvents } from "./chadwick/tools.js";
import { playLeague } from "./support/league.js";
import { Manager } from "./support/manager.js";
import { binary, startServer, USUAL_SEASONS } from "./support/server.js";

const timeout = 600_000;
const SIDES = ["away", "home"];
const BOTS = { league_id: "pd", away_team_is_ai: true, home_team_is_ai: true };
const AT_ONCE = 10;
const LOOK_EVERY_MS = 500;
const MOST_GAMES = 600;

async function scratchFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "rumpus-chadwick-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** A server whose error charts give a rare play or an error on two X-checks in three. */
async function startButterfingers(t) {
  const folder = await scratchFolder(t);
  for (const position of ["p", "c", "1b", "2b", "3b", "ss", "lf", "cf", "rf"]) {
    const chart = await readFile(
      new URL(`../data/charts/${position}.txt`, import.meta.url),
      "utf8",
    );
    const worst = position.endsWith("f") ? "E3" : "E2";
    const row = `$1 E1 E1 ${worst} ${worst} E1 NO RP RP RP NO NO E1 E2 NO NO NO`;
    await writeFile(join(folder, `${position}.txt`), chart.replace(/^(\d+) +RP .*$/gm, row));
  }
  return startServer(t, { RUMPUS_CHARTS: folder });
}

/** The `n`th of a round of match-ups across the usual seasons. Every tenth team plays itself. */
function matchUp(teams, n) {
  const team = (place) => teams[place % teams.length].team_id;
  return { away_team_id: team(7 * n), home_team_id: team(n % 10 ? 11 * n + 1 : 7 * n) };
}

async function usualTeams(server) {
  const { teams } = await server.get("/baseball/teams");
  return teams.filter((team) => USUAL_SEASONS.includes(team.season));
}

function houseRules(n) {
  return {
    designated_hitter: n % 2 === 0,
    extra_inning_runner: n % 3 > 0,
    innings: [2, 9, 5, 9, 3][n % 5],
  };
}

function typedTeams(n) {
  const lineup = typedLineup(houseRules(n).designated_hitter);
  const names = { away_name: '"Sox", the', home_name: "../巨人" };
  return { league_id: "sba", ...names, away_lineup: lineup, home_lineup: lineup };
}

/** The 2023 Angels at home, with Shohei Ohtani as both the pitcher and the DH. */
async function twoWayStart(server, teams) {
  const { team_id } = teams.find((team) => team.season === 2023 && team.code === "LAA");
  const { roster, lineup_with_dh } = await server.get(`/baseball/teams/${team_id}`);
  const { ballplayer_id } = roster.find((player) => player.name === "Shohei Ohtani");
  const home_lineup = [...lineup_with_dh.slice(0, 9), { ballplayer_id, position: "P" }];
  return { home_team_id: team_id, home_lineup, designated_hitter: true };
}

/** Nobody listens, since the server would then work out the odds of every choice that a bot has. */
async function playBots(server, request) {
  const { game_id } = await server.post("/baseball/games", { ...BOTS, ...request });
  const isOver = async () => (await server.get(`/baseball/games/${game_id}`)).status === "finished";
  do await pause(LOOK_EVERY_MS);
  while (!(await isOver()));
  return fetchGame(server, game_id);
}

async function playPeople(t, server, request, habits = {}) {
  const { game_id, invites } = await server.post("/baseball/games", request);
  const managers = SIDES.map((side) => new Meddler(t, server, game_id, side, habits));
  for (const [n, manager] of managers.entries()) {
    await manager.do("join_game", { invite: invites[SIDES[n]] });
    await manager.do("set_orders", { ask_defense: "runners_on" });
    if (habits.typesNames) {
      const [first, second, ...rest] = request.home_lineup;
      await manager.do("set_lineup", { lineup: [second, first, ...rest] });
    }
  }
  await Promise.all(managers.flatMap((manager) => [manager.play(), manager.do("start_game")]));
  for (const manager of managers) manager.socket.disconnect();
  return fetchGame(server, game_id);
}

async function fetchGame(server, gameId) {
  const path = `/baseball/games/${gameId}`;
  const download = await fetch(`${server.url}${path}/retrosheet`);
  const [, name] = download.headers.get("content-disposition").match(/filename="(.*)"$/);
  assert.match(name, /^[A-Z0-9]{3}\d{9}-[\w-]{8}\.EVE$/);
  const [{ plays }, box] = [
    await server.get(`${path}/plays`),
    await server.get(`${path}/box_score`),
  ];
  return { name, text: await download.text(), plays, box };
}

async function playMany(count, play) {
  const games = [];
  const numbers = Array(count).keys();
  const playInTurn = async () => {
    for (const n of numbers) games[n] = await play(n);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, playInTurn));
  return games;
}

/** Saves downloads as a user would, beside the list of teams that Chadwick asks for. */
async function save(t, games) {
  const [folder, year] = [await scratchFolder(t), games[0].name.slice(3, 7)];
  const teams = games.flatMap(({ text }) => text.match(/(?<=^info,(?:vis|home)team,)\w+/gm));
  const lines = [...new Set(teams)].map((id) => `${id},A,${id},${id}\n`);
  await writeFile(join(folder, `TEAM${year}`), lines);
  for (const { name, text } of games) await writeFile(join(folder, name), text);
  return { folder, year, files: games.map((game) => game.name) };
}

/** Gives Chadwick's events. */
async function compareAll(t, games) {
  const season = await save(t, games);
  const readings = [readEvents(season), readBoxScores(season), printBoxScores(season)];
  const [events, boxScores] = await Promise.all(readings);
  assert.deepEqual([events.length, boxScores.length], [games.length, games.length]);
  for (const [n, game] of games.entries()) {
    try {
      compareGame(game, events[n], boxScores[n]);
    } catch (disagreement) {
      t.diagnostic(`The file was:\n${game.text}`);
      throw disagreement;
    }
  }
  return events;
}

test("Chadwick agrees with every play and every line of 200 games", { timeout }, async (t) => {
  const [usual, clumsy] = [await startServer(t), await startButterfingers(t)];
  const teams = await usualTeams(usual);
  const twoWay = await twoWayStart(usual, teams);
  const real = (n) => ({ ...matchUp(teams, n), ...houseRules(n), ...(n % 8 ? {} : twoWay) });
  const manual = (n) => ({ league_id: "pd", ...real(n), ...(n % 10 === 5 ? twoWay : {}) });
  const typed = (n) => ({ ...typedTeams(n), ...houseRules(n) });
  const typesNames = { typesNames: true };
  const games = [
    ...(await playMany(50, (n) => playBots(usual, real(n)))),
    ...(await playMany(70, (n) => playBots(clumsy, real(50 + n)))),
    ...(await playMany(40, (n) => playPeople(t, clumsy, manual(n)))),
    ...(await playMany(40, (n) => playPeople(t, clumsy, typed(n), typesNames))),
  ];
  // The dice owe us nothing: play on if a kind of play has yet to come up.
  const missing = () => Object.entries(coverage(games)).filter(([, count]) => count === 0);
  while (missing().length > 0 && games.length < MOST_GAMES) {
    games.push(...(await playMany(AT_ONCE, (n) => playPeople(t, clumsy, manual(n)))));
    games.push(...(await playMany(AT_ONCE, (n) => playPeople(t, clumsy, typed(n), typesNames))));
  }

  const events = await compareAll(t, games);
  const counts = Object.entries(coverage(games));
  const listed = counts.map(([kind, count]) => `${kind} ${count}`).join(", ");
  t.diagnostic(`${games.length} games, ${events.flat().length} plays: ${listed}`);
  assert.deepEqual(missing(), [], "every kind came up");
});

test("Chadwick agrees with 200 games in which a third of the plays are reported", {
  timeout,
}, async (t) => {
  const server = await startServer(t);
  const request = (n) => ({
    ...typedTeams(n),
    ...houseRules(n),
    innings: 2 + (n % 3),
  });
  const habits = { typesNames: true, reports: true };
  const games = await playMany(200, (n) => playPeople(t, server, request(n), habits));
  await compareAll(t, games);

  const plays = games.flatMap((game) => game.plays).filter((play) => !play.struck);
  const reported = plays.filter((play) => play.reported);
  t.diagnostic(`${reported.length} of ${plays.length} plays were reported`);
  assert.ok(reported.length > plays.length / 3);
  assert.deepEqual(new Set(reported.map((play) => play.outcome)), new Set(REPORTABLE));
});

test("Chadwick reads games with corrections without complaint", { timeout }, async (t) => {
  const server = await startServer(t);
  const request = (n) => ({ ...typedTeams(n), ...houseRules(n), innings: 4 });
  const habits = { typesNames: true, corrects: true };
  const games = await playMany(20, (n) => playPeople(t, server, request(n), habits));
  const boxScores = await readBoxScores(await save(t, games));
  assert.equal(boxScores.length, games.length);
  for (const [n, { box, text }] of games.entries()) {
    const [line] = boxScores[n].all("linescore");
    const inComments = text.match(/^com,"Not counted: \w+ (S\d|D|T|HR)/gm) ?? [];
    const ours = box.teams.away.hits + box.teams.home.hits;
    assert.equal(line.away_hits + line.home_hits + inComments.length, ours, text);
  }
  assert.ok(games.filter((game) => game.box.corrections > 0).length > 10);
});

test("a game is exported from its start, and says that it was conceded", { timeout }, async (t) => {
  const server = await startServer(t);
  const { game_id, invites } = await server.post("/baseball/games", typedTeams(0));
  const early = await fetch(`${server.url}/baseball/games/${game_id}/retrosheet`);
  assert.deepEqual([early.status, (await early.json()).code], [409, "wrong_phase"]);

  const managers = SIDES.map(() => new Manager(t, server, game_id));
  for (const [n, manager] of managers.entries()) {
    await manager.do("join_game", { invite: invites[SIDES[n]] });
    await manager.do("start_game");
  }
  assert.match((await fetchGame(server, game_id)).text, /^com,"The game is not over/m);
  await managers[0].do("concede");
  const game = await fetchGame(server, game_id);
  assert.deepEqual([game.box.reason, game.box.winner], ["conceded", "home"]);
  assert.match(game.text, /^com,"The game was conceded by 'Sox', the:/m);
  assert.match(await printBoxScores(await save(t, [game])), /Griffey, Jr\./);
});

test("a simulated season's files add up to its report", { timeout }, async (t) => {
  const folder = join(await scratchFolder(t), "1927");
  const command = ["sim", "--season", "1927", "--seed", "1", "--json", "--retrosheet", folder];
  const report = JSON.parse((await promisify(execFile)(binary, command, { env: {} })).stdout);
  const names = await readdir(folder);
  const files = names.filter((name) => /^1927[A-Z0-9]{3}\.EV[AN]$/.test(name));
  const rosters = names.filter((name) => /^[A-Z0-9]{3}1927\.ROS$/.test(name));
  assert.deepEqual([files.length, rosters.length, names.length], [16, 16, 33]);

  const games = await readBoxScores({ folder, year: 1927, files });
  assert.equal(new Set(games.map((game) => game.game_id)).size, report.games);
  const all = (tag) => games.flatMap((game) => game.all(tag));
  const batting = all("batting");
  for (const field of ["ab", "r", "h", "hr", "bb", "so", "sh", "sf", "sb", "cs"]) {
    assert.equal(sum(batting, field), report.totals[field], field);
  }
  assert.equal(sum(all("fielding"), "e"), report.totals.e);
  assert.equal(sum(all("players"), "dp"), report.totals.dp);

  const players = all("player");
  assert.ok(
    players.every((player) => player.lname),
    "everyone is on his team's roster",
  );
  const ruth = players.filter((player) => player.id === "ruthb101");
  const reported = report.batters.find((batter) => batter.lahman_id === "ruthba01");
  assert.equal(
    sum(
      ruth.flatMap((player) => player.all("batting")),
      "hr",
    ),
    reported.hr,
  );
  const opener = games.find((game) => game.home === "BOS");
  assert.deepEqual([opener.home_city, opener.home_name], ["Boston", "Red Sox"]);
});

test("a league's archive adds up to its statistics", { timeout }, async (t) => {
  const [server, folder] = [await startServer(t), await scratchFolder(t)];
  const { teams } = await server.get("/baseball/teams?season=1975");
  const entries = teams.slice(0, 5).map(({ team_id }) => ({ team_id }));
  entries[0].name = '=1+1, "Sox"';
  const terms = { name: "Five", weeks: 5, games_per_series: 3, playoffs: [3] };
  const league = await playLeague(server, { ...terms, teams: entries });

  const archive = await fetch(`${server.url}${league}/retrosheet`);
  await writeFile(join(folder, "all.zip"), Buffer.from(await archive.arrayBuffer()));
  await promisify(execFile)("python3", ["-m", "zipfile", "-e", "all.zip", "."], { cwd: folder });
  const files = (await readdir(folder)).filter((name) => name.endsWith(".EVA"));
  const games = await readBoxScores({ folder, year: 1975, files });
  const { games: schedule } = await server.get(`${league}/schedule`);
  assert.equal(new Set(games.map((game) => game.game_id)).size, schedule.length);

  const stages = ["regular", "playoff"].map((stage) =>
    server.get(`${league}/stats?stage=${stage}`),
  );
  const batters = (await Promise.all(stages)).flatMap((stage) => stage.batters);
  const batting = games.flatMap((game) => game.all("batting"));
  for (const field of ["ab", "r", "h", "hr", "bb", "so", "sh", "sf", "sb", "cs"]) {
    assert.equal(sum(batting, field), sum(batters, field), field);
  }
});
