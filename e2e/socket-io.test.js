// Whole baseball games through the stock socket.io-client, on each of its transports.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Manager } from "./support/manager.js";
import { startServer } from "./support/server.js";

const timeout = 60_000;
const POLLING = { transports: ["polling"] };
const WEBSOCKET = { transports: ["websocket"] };

/** Plays the 2025 Dodgers at the Yankees, with a client for each invite or else a spectator. */
async function playGame(t, settings, options, beforeStart = () => {}) {
  const server = await startServer(t);
  const { teams } = await server.get("/baseball/teams?season=2025");
  const idOf = (code) => teams.find((team) => team.code === code).team_id;
  const { game_id, invites } = await server.post("/baseball/games", {
    away_team_id: idOf("LAN"),
    home_team_id: idOf("NYA"),
    ...settings,
  });
  const sides = settings.auto_mode ? [null] : ["away", "home"].filter((side) => invites[side]);
  const clients = sides.map(() => new Manager(t, server, game_id, options));
  const endings = Promise.all(clients.map((client, n) => client.play(sides[n])));
  await Promise.all(
    clients.map((client, n) => client.do("join_game", { invite: invites[sides[n]] })),
  );
  await beforeStart(clients);
  for (const client of settings.auto_mode ? [] : clients) await client.do("start_game");
  await endings;

  const { plays } = await server.get(`/baseball/games/${game_id}/plays`);
  for (const client of clients) checkWholeGame(client, plays);
  return { clients, plays };
}

function checkWholeGame(client, plays) {
  const [ending] = client.events("game_ended");
  const runs = (half) =>
    plays.filter((play) => play.half === half).reduce((sum, play) => sum + play.runs_scored, 0);
  assert.equal(ending.reason, "completed");
  assert.ok(plays.at(-1).inning >= 9);
  assert.notEqual(ending.away_score, ending.home_score);
  assert.deepEqual([ending.away_score, ending.home_score], [runs("top"), runs("bottom")]);

  const brief = (play) => [play.play_number, play.outcome];
  assert.deepEqual(client.events("play_resolved").map(brief), plays.map(brief));
  const seqs = client.heard.map((message) => message.seq).filter((seq) => seq !== undefined);
  assert.deepEqual(
    seqs,
    seqs.toSorted((a, b) => a - b),
  );
  assert.ok(client.heard.every((message) => message.game_id === client.gameId));
  const hash = createHash("sha256").update(Buffer.from(ending.seed, "hex")).digest("hex");
  assert.equal(hash, client.events("game_state")[0].seed_hash);
}

/** The sides that were asked to read a card. */
function readers(client) {
  const asked = client.events("awaiting").filter(({ decision }) => decision === "outcome");
  return [...new Set(asked.map(({ side }) => side))].sort();
}

test("two people play a manual sba game with X-checks on polling alone", { timeout }, async (t) => {
  const { clients } = await playGame(t, { league_id: "sba" }, POLLING, async ([away]) => {
    const refusal = await away.ask("roll_dice");
    assert.deepEqual([refusal.event, refusal.code], ["error", "wrong_phase"]);
  });
  const [away] = clients;
  assert.equal(away.transport, "polling");
  assert.deepEqual(readers(away), ["away", "home"]);

  const xChecks = away.events("play_resolved").filter((play) => play.x_check_details);
  assert.ok(xChecks.length >= 10);
  for (const { x_check_details: x, description, outcome } of xChecks) {
    assert.deepEqual([x.defender_range, x.defender_error_rating], [3, 15]);
    assert.equal(outcome, x.final_outcome);
    const steps = `${x.base_result} → ${x.converted_result} + ${x.error_result} = ${outcome}`;
    assert.equal(description, `X-Check ${x.position}: ${steps}`);
  }
});

test("a person plays against the AI on WebSocket alone", { timeout }, async (t) => {
  const { clients } = await playGame(t, { league_id: "pd", away_team_is_ai: true }, WEBSOCKET);
  assert.equal(clients.length, 1);
  assert.equal(clients[0].transport, "websocket");
  assert.deepEqual(readers(clients[0]), ["home"]);
});

test("a mixed game loses nothing as polling is upgraded under it", { timeout }, async (t) => {
  const { clients } = await playGame(t, { league_id: "pd", home_auto: true }, {});
  for (const client of clients) assert.equal(client.transport, "websocket");
  assert.deepEqual(readers(clients[0]), ["away"]);
});

test("an auto game plays itself for a listener who sends nothing", { timeout }, async (t) => {
  const { clients } = await playGame(t, { league_id: "pd", auto_mode: true }, POLLING);
  assert.deepEqual(clients[0].events("dice_rolled"), []);
  assert.deepEqual(readers(clients[0]), []);
});

test("a game counts for nobody when one player has both sides", { timeout }, async (t) => {
  const server = await startServer(t);
  const [{ team_id }] = (await server.get("/baseball/teams?season=2025")).teams;
  const rankedAfter = async (away, home) => {
    const request = { league_id: "sba", away_team_id: team_id, home_team_id: team_id };
    const { game_id, invites } = await server.post("/baseball/games", request);
    const managers = [];
    for (const [side, { token }] of Object.entries({ away, home })) {
      const manager = new Manager(t, server, game_id, { auth: { token } });
      await manager.do("join_game", { invite: invites[side] });
      await manager.do("start_game");
      managers.push(manager);
    }
    await managers[1].do("call_time");
    await managers[1].do("set_defense");
    await managers[0].do("roll_dice");
    await managers[1].do("concede");
    const { entries } = await server.get("/leaderboard?game_type=BASEBALL");
    return entries.map((entry) => entry.pseudo);
  };
  const ann = await server.post("/players", { pseudo: "Ann" });
  const bob = await server.post("/players", { pseudo: "Bob" });
  assert.deepEqual(await rankedAfter(ann, ann), []);
  assert.deepEqual(await rankedAfter(ann, bob), ["Ann", "Bob"]);
});
