// The server's descriptions of itself are true, and the bot in the docs plays.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { promisify } from "node:util";
import { Validator } from "@seriousme/openapi-schema-validator";
import WebSocket from "ws";
import { Description } from "./support/description.js";
import { untilFinished } from "./support/league.js";
import { Manager } from "./support/manager.js";
import { startServer } from "./support/server.js";

const timeout = 120_000;
const ADMIN = { token: "the-operators-token" };

/** Runs the bot as docs/protocol.md has it, and gives what it prints. */
async function runBot(...args) {
  const page = await readFile(new URL("../docs/protocol.md", import.meta.url), "utf8");
  const [, source] = page.match(/```js\n(.*?)```/s);
  const options = { cwd: new URL(".", import.meta.url), timeout };
  const bot = promisify(execFile)(process.execPath, ["--input-type=module", "-", ...args], options);
  bot.child.stdin.end(source);
  const { stdout, stderr } = await bot;
  assert.equal(stderr, "");
  return stdout;
}

/** A socket that keeps all that it sends and hears. It sends `join`, if that is given. */
async function connect(
  t,
  api,
  template,
  values,
  { join, prepare, snapshot = "game_context" } = {},
) {
  const path = template.replace(/{(\w+)}/g, (_, key) => values[key]);
  const socket = new WebSocket(api.server.url.replace("http", "ws") + path);
  t.after(() => socket.terminate());
  const client = { socket, sent: [], heard: [] };
  client.send = (event, fields) => {
    client.sent.push({ event, id: `${client.sent.length}`, ...fields });
    socket.send(JSON.stringify(client.sent.at(-1)));
  };
  socket.on("message", (text) => {
    client.heard.push(JSON.parse(text));
    socket.emit(`game:${client.heard.at(-1).event}`, client.heard.at(-1));
  });
  prepare?.(client);
  if (join) socket.on("open", () => client.send("join", join));
  [client.context] = await once(socket, `game:${snapshot}`);
  assert.ok(api.openapi.paths[template].get.responses[101]);
  api.exercised.add(`GET ${template}`);
  return client;
}

function playFirstCards({ socket, send, heard }) {
  const card_id = () => heard.findLast(({ hand }) => hand).hand[0].card_id;
  const pick = ({ round }) => send("selected_card", { card_id: card_id(), round });
  socket.on("game:round_start", (start) => start.event_phase || pick(start));
  socket.on("game:selection_start", pick);
  socket.on("game:event_time_start", ({ event_cards: [type] }) => {
    send("event_card", { type, card_id: card_id(), target_id: -2 });
  });
}

async function challenge(t, api, game) {
  const { room_id } = await api.call(`POST /${game}/create_room`, {}, { body: { mode: "solo" } });
  const { token } = await api.call("POST /players", {}, { body: { pseudo: "Ann" } });
  const seat = [`/${game}/ws/{room_id}/{pseudo}/{token}`, { room_id, pseudo: "Ann", token }];
  const player = await connect(t, api, ...seat, { prepare: playFirstCards });
  await once(player.socket, "game:game_finish");
  await api.call(`GET /${game}/rooms/{room_id}/hands`, { room_id }, { token });
  const made = await api.call(`POST /${game}/challenges`, {}, { body: { room_id }, token });
  await api.call(`GET /${game}/challenges/{id}`, { id: made.challenge_id });
  await api.call(`GET /${game}/daily`, { day: 20_000 }, { token });
}

/** A host with a spectator plays three bots, and comes back afterwards. Gives the host. */
async function playCards(t, api, game) {
  const body = { mode: "private", max_players: 4, deck_id: "elements" };
  const { room_id } = await api.call(`POST /${game}/create_room`, {}, { body });
  const seat = `/${game}/ws/{room_id}/{pseudo}`;
  const spectator = await connect(t, api, `/${game}/watch/{room_id}`, { room_id });
  const host = await connect(t, api, seat, { room_id, pseudo: "Ann" });
  const { socket, send, heard } = host;
  await api.call(
    `PUT /${game}/rooms/{room_id}/settings`,
    { room_id },
    { body, token: host.context.token, status: 204 },
  );
  send("react", { reaction: "applause" });
  send("chat", { text: "Hello" });
  send("read_chat");
  playFirstCards(host);
  const { code } = host.context;
  await api.call("GET /join/{code}", { code }, { status: 302 });
  await api.call("GET /join/{code}", { code }, { accept: "application/json" });
  send("ping");
  send("start_now");
  for (const level of ["easy", "normal", "hard"]) send("add_bot", { level });
  await once(socket, "game:game_finish");
  send("rematch");
  await once(socket, "game:room_moved");
  const { token } = host.context;
  const back = await connect(t, api, `${seat}/{token}`, { room_id, pseudo: "Ann", token });

  for (const sent of host.sent) api.checkMessage("CardClientMessage", sent);
  for (const message of [host, spectator, back].flatMap((client) => client.heard)) {
    api.checkMessage("CardServerMessage", message);
  }
  const names = new Set(heard.map(({ event }) => event));
  for (const name of ["ack", "error", "pong", "round_result", "reaction", "chat_line", "chat_log"])
    assert.ok(names.has(name), name);
  return host;
}

/** Two people play, one reading cards and one rolling. Gives the game's id and the visitor. */
async function playBaseball(t, api, [away_team_id, home_team_id]) {
  const body = { league_id: "pd", away_team_id, home_team_id, home_auto: true };
  const { game_id, invites } = await api.call("POST /baseball/games", {}, { body });
  const sent = [];
  const managers = ["away", "home"].map((side) => {
    const manager = new Manager(t, api.server, game_id, {});
    manager.socket.onAnyOutgoing((event, fields) => sent.push({ event, ...fields }));
    return Object.assign(manager, { side, ending: manager.play(side) });
  });
  for (const manager of managers) await manager.do("join_game", { invite: invites[manager.side] });
  for (const manager of managers) await manager.do("start_game");
  await api.call("GET /games", { game_type: "BASEBALL" });
  await Promise.all(managers.map(({ ending }) => ending));

  assert.ok(sent.length > 50);
  for (const message of sent) api.checkMessage("BaseballClientMessage", message);
  for (const message of managers.flatMap(({ heard }) => heard)) {
    api.checkMessage("BaseballServerMessage", message);
  }
  api.exercised.add("GET /socket.io/").add("POST /socket.io/");
  return { id: game_id, visitor: managers[0] };
}

test("the documents describe real traffic on every route", { timeout }, async (t) => {
  const api = await Description.of(await startServer(t, { RUMPUS_ADMIN_TOKEN: ADMIN.token }));

  await t.test("the OpenAPI document is valid", async () => {
    assert.deepEqual(await new Validator().validate(structuredClone(api.openapi)), { valid: true });
  });

  await t.test("the server and its pages", async () => {
    for (const path of ["healthz", "readyz", "about", "openapi.json", "messages.schema.json"]) {
      await api.call(`GET /${path}`);
    }
    assert.match(await api.call("GET /metrics"), /^rumpus_steps_total 0$/m);
    const [, name] = (await api.call("GET /")).match(/\/assets\/([\w.-]+)/);
    await api.call("HEAD /");
    for (const method of ["GET", "HEAD"]) {
      await api.call(`${method} /admin`);
      await api.call(`${method} /rumpus.js`);
      await api.call(`${method} /assets/{name}`, { name });
      await api.call(`${method} /play/{screen}`, { screen: "baseball" });
    }
  });

  await t.test("cards", async (t) => {
    await api.call("GET /decks", { lang: "fr" });
    for (const game of ["strategic", "super_strategic"]) await challenge(t, api, game);
    await playCards(t, api, "strategic");
    const { context, heard } = await playCards(t, api, "super_strategic");
    await api.call("GET /rooms/{id}/record", { id: context.room_id });
    const me = await api.call("GET /players/me", {}, { token: context.token });
    assert.equal(me.past_games[0].room_id, context.room_id);
    await api.call("GET /leaderboard", { game_type: "SUPER_STRATEGIC", limit: 5 });

    const result = heard.find(({ event }) => event === "round_result");
    for (const change of [{ round: "1" }, { plays: [{}] }, { event: "game_start" }]) {
      assert.ok(!api.isMessage("CardServerMessage", { ...result, ...change }));
    }
    for (const wrong of [{}, { event: "selected_card" }, { event: "roll_dice" }]) {
      assert.ok(!api.isMessage("CardClientMessage", wrong));
    }
  });

  await t.test("baseball", async (t) => {
    const { teams } = await api.call("GET /baseball/teams", { season: 2025 });
    const ids = teams.map(({ team_id }) => team_id);
    const { roster } = await api.call("GET /baseball/teams/{id}", { id: ids[0] });
    await api.call("GET /baseball/franchises");
    await api.call("GET /baseball/teams/{id}/cards", { id: ids[0] });
    await api.call("GET /baseball/ballplayers/{id}", { id: roster[0].ballplayer_id });
    const { id, visitor } = await playBaseball(t, api, ids);
    await api.call("GET /baseball/games/{id}", { id });
    const { plays } = await api.call("GET /baseball/games/{id}/plays", { id });
    const lineup_id = plays[0].batter_id;
    await api.call("GET /baseball/games/{id}/ballplayers/{lineup_id}", { id, lineup_id });
    await api.call("GET /baseball/games/{id}/box_score", { id });
    await api.call("GET /baseball/games/{id}/box_score.csv", { id });
    await api.call("GET /baseball/games/{id}/choices", { id });
    await api.call("GET /baseball/games/{id}/retrosheet", { id });
    await api.call("GET /rooms/{id}/record", { id });

    await api.call("GET /socket.io/", { EIO: "3" }, { status: 400 });

    const [play] = visitor.events("play_resolved");
    assert.ok(!api.isMessage("BaseballServerMessage", { ...play, outcome: "touchdown" }));
  });

  await t.test("leagues", async () => {
    const { token } = await api.call("POST /players", {}, { body: { pseudo: "Fay" } });
    const draft = { season: 1927, rounds: 26, pick_seconds: 0.1 };
    const terms = { name: "Pair", weeks: 1, games_per_series: 2, playoffs: [1], draft };
    const body = { ...terms, teams: [{ name: "Owls" }, { name: "Larks" }] };
    const { id, teams } = await api.call("POST /baseball/leagues", {}, { token, body });
    const at = "/baseball/leagues/{id}";
    const post = (rest, body) => api.call(`POST ${at}/${rest}`, { id }, { token, body });
    await post("join", { invite: teams[0].invite });
    await post("webhook", { url: null });
    await post("acts", { act: "change_terms", terms: { week_seconds: 1 } });
    await post("start");
    await api.call("GET /baseball/leagues", {}, { token });
    await untilFinished(api.server, `/baseball/leagues/${id}`);
    await api.call(`GET ${at}`, { id }, { token });
    await api.call(`GET ${at}/teams/{team}`, { id, team: 0 }, { token });
    const { batters } = await api.call(`GET ${at}/stats`, { id, stage: "playoff" });
    const { ballplayer_id } = batters[0];
    await api.call(`GET ${at}/players/{ballplayer_id}`, { id, ballplayer_id });
    const tables = ["schedule", "standings", "rosters", "stats"].flatMap((it) => [it, `${it}.csv`]);
    for (const page of [...tables, "draft", "players", "log", "retrosheet"]) {
      await api.call(`GET ${at}/${page}`, { id });
    }
    const { next_season_id: next } = await post("acts", { act: "next_season" });
    await api.call(`DELETE ${at}`, { id: next }, { token, status: 204 });

    const real = (await api.call("GET /baseball/teams", { season: 2025 })).teams.slice(0, 2);
    const series = { name: "Series", weeks: 0, teams: real.map(({ team_id }) => ({ team_id })) };
    const values = {
      id: (await api.call("POST /baseball/leagues", {}, { token, body: series })).id,
    };
    await api.call(`POST ${at}/start`, values, { token });
    await api.call(`POST ${at}/advance`, values, { token, body: { through: "season" } });
  });

  await t.test("the routes of any game", async (t) => {
    const { game_types } = await api.call("GET /game_types");
    const sides = { league_id: "sba", away_name: "Owls", home_name: "Larks" };
    const cards = { protocol: "Card", snapshot: "game_context", options: { mode: "private" } };
    const baseball = { protocol: "Baseball", snapshot: "game_state", options: sides };
    assert.equal(game_types.length, 3);
    for (const { game_type } of game_types) {
      const { protocol, snapshot, options } = game_type === "BASEBALL" ? baseball : cards;
      const made = await api.call("POST /rooms", {}, { body: { game_type, options } });
      const alike = { game_type, options: { ...options, mode: undefined } };
      const match = await api.call("POST /matches", {}, { body: alike });
      for (const [id, join] of [
        [made.room_id, { pseudo: "Dee", invite: made.invites?.away ?? made.code }],
        [match.room_id, { pseudo: "Eve" }],
        [match.room_id, {}],
      ]) {
        const { sent, heard } = await connect(t, api, "/rooms/{id}/ws", { id }, { join, snapshot });
        assert.equal(heard[0].seat, join.pseudo ? 0 : null);
        api.checkMessage("RoomServerMessage", heard[0]);
        api.checkMessage(`${protocol}ClientMessage`, sent[0]);
        for (const message of heard) api.checkMessage(`${protocol}ServerMessage`, message);
      }
    }
    await api.call("POST /rooms", {}, { body: { game_type: "CHESS" }, status: 422 });
  });

  await t.test("players", async () => {
    const { token } = await api.call("POST /players", {}, { body: { pseudo: "Ben" } });
    await api.call("PATCH /players/me", {}, { token, body: { pseudo: "Benoît" } });
    const { link_token } = await api.call("POST /players/me/link", {}, { token });
    await api.call("POST /players/link/maker", {}, { body: { link_token } });
    await api.call("POST /players/link", {}, { body: { link_token } });
    await api.call("DELETE /players/me", {}, { token, status: 204 });
    await api.call("POST /players", {}, { body: { pseudo: "B" }, status: 422 });
  });

  await t.test("uploads", async () => {
    const { token } = await api.call("POST /players", {}, { body: { pseudo: "Cat" } });
    const rows = Array.from({ length: 40 }, (_, n) => `Peak ${n},${n},${n % 7},${99 - n}`);
    const body = ["Name,Height (m),Huts,Routes", ...rows].join("\n");
    const { deck_id } = await api.call("POST /decks", { name: "Peaks" }, { token, body });
    await api.call("POST /decks", { dry_run: true }, { token, body: "a,b\nx,1", status: 422 });
    await api.call("GET /decks", {}, { token });
    await api.call("GET /decks/{id}", { id: `${deck_id}` }, { token });
    await api.call("GET /decks/{id}", { id: "countries", lang: "fr" });
    await api.call("DELETE /decks/{id}", { id: deck_id }, { token, status: 204 });

    const positions = ["P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"];
    const players = positions.map((position) => ({ name: `Owl ${position}`, position }));
    const team = { token, body: { name: "Owls", players } };
    const { team_id: id } = await api.call("POST /baseball/teams", {}, team);
    await api.call("GET /baseball/teams/{id}", { id }, { token });
    await api.call("DELETE /baseball/teams/{id}", { id }, { token, status: 204 });
  });

  await t.test("a party", async (t) => {
    const { token } = await api.call("POST /players", {}, { body: { pseudo: "Host" } });
    const body = { game_type: "STRATEGIC", options: { select_time_seconds: 0.01 }, games: 1 };
    const { room_id: id } = await api.call("POST /parties", {}, { token, body });
    const enter = (room, join, snapshot) =>
      connect(t, api, "/rooms/{id}/ws", { id: room }, { join, snapshot });
    const host = await enter(id, { token }, "party_state");
    const guests = [
      await enter(id, { pseudo: "Ann" }, "party_state"),
      await enter(id, { pseudo: "Ben" }, "party_state"),
    ];
    host.send("start_party");
    const until = async (client, isSo) => {
      while (!client.heard.some(isSo)) await once(client.socket, "message");
      return client.heard.find(isSo);
    };
    for (const guest of guests) {
      const { your_room_id } = await until(guest, (state) => state.your_room_id);
      await enter(your_room_id, { token: guest.heard[0].token });
    }
    await until(host, ({ status }) => status === "finished");
    for (const client of [host, ...guests]) {
      for (const message of client.sent) api.checkMessage("PartyClientMessage", message);
      for (const message of client.heard) api.checkMessage("PartyServerMessage", message);
    }
    for (const page of ["tables", "report", "report.csv", "lessons.csv"]) {
      await api.call(`GET /parties/{id}/${page}`, { id }, { token });
    }
    await api.call("DELETE /parties/{id}", { id }, { token, status: 204 });
  });

  await t.test("the operator", async () => {
    const body = { mode: "solo" };
    const { room_id: id } = await api.call("POST /strategic/create_room", {}, { body });
    await api.call("GET /admin/rooms", {}, { status: 401 });
    await api.call("GET /admin/rooms", { all: true }, ADMIN);
    await api.call("GET /admin/rooms/{id}", { id }, ADMIN);
    await api.call("POST /admin/rooms/{id}/restart", { id }, ADMIN);
    await api.call("POST /admin/rooms/{id}/close", { id }, ADMIN);
    await api.call("GET /admin/nodes", {}, ADMIN);
    await api.call("POST /admin/drain", {}, ADMIN);
    await api.call("DELETE /admin/drain", {}, ADMIN);
  });

  const untried = api.operations.filter((name) => !api.exercised.has(name));
  assert.deepEqual(untried, [], "call every route in this test");
});

test("a query that lacks a field is told which", async (t) => {
  const response = await fetch(`${(await startServer(t)).url}/leaderboard?limit=5`);
  const { message } = await response.json();
  assert.equal(message, 'In the query "limit=5": missing field `game_type`.');
});

test("the bot in the docs plays a whole game", { timeout }, async (t) => {
  const server = await startServer(t);
  const [, score] = (await runBot(server.url)).match(/^Rank [12], with (\d+) points\.\n$/);
  const { entries } = await server.get("/leaderboard?game_type=SUPER_STRATEGIC");
  assert.deepEqual(
    entries.map(({ pseudo, games, best_score }) => [pseudo, games, best_score]),
    [["Robo", 1, Number(score)]],
  );
});
