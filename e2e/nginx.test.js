// The shipped nginx configuration, in front of two nodes on PostgreSQL and Redis.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import WebSocket from "ws";
import { eventually } from "./support/daemon.js";
import { Manager } from "./support/manager.js";
import { startNginx } from "./support/nginx.js";
import { startPostgres } from "./support/postgres.js";
import { startRedis } from "./support/redis.js";
import { startServer } from "./support/server.js";

const timeout = 300_000;
const DATABASE_PASSWORD = "password-of-the-database";
const ADMIN_TOKEN = "token-of-the-operator";
const POLLING = { transports: ["polling"] };

/** Gives the status and the JSON of the answer. `from` is the client's address. */
async function ask(nginx, path, { body, from, ...options } = {}) {
  const method = body ? "POST" : "GET";
  const sent = request(nginx.url + path, { method, localAddress: from, agent: false, ...options });
  const [response] = await once(sent.end(body), "response");
  return { status: response.statusCode, body: await json(response) };
}

async function post(nginx, path, fields) {
  const { status, body } = await ask(nginx, path, { body: JSON.stringify(fields) });
  assert.equal(status, 200, body.message);
  return body;
}

async function hasWebSockets(node) {
  const metrics = await (await fetch(`${node.url}/metrics`)).text();
  return /^rumpus_sockets{transport="websocket"} [1-9]/m.test(metrics);
}

async function newBallgame(nginx) {
  const [away, home] = (await ask(nginx, "/baseball/teams?season=2025")).body.teams;
  const teams = { away_team_id: away.team_id, home_team_id: home.team_id };
  return post(nginx, "/baseball/games", { league_id: "pd", away_team_is_ai: true, ...teams });
}

/** A Strategic player who comes back whenever the socket closes. */
class CardPlayer {
  heard = [];
  closeCodes = [];

  constructor(t, url) {
    const connect = () => {
      this.socket = new WebSocket(url).on("error", () => {});
      this.socket.on("message", (text) => this.heard.push(JSON.parse(text)));
      this.socket.on("close", (code) => {
        this.closeCodes.push(code);
        setTimeout(() => t.signal.aborted || connect(), 50);
      });
    };
    connect();
    t.after(() => this.socket.removeAllListeners("close").terminate());
  }

  /** The last event that dealt with its hand: a snapshot, or the start of a round. */
  get view() {
    return this.heard.findLast(({ hand }) => hand);
  }

  get ending() {
    return this.heard.find(({ seed }) => seed);
  }

  /** The same command goes again until it is acknowledged, as the protocol allows. */
  async play(round) {
    await eventually(`round ${round} starts`, () => this.ending || this.view?.round === round);
    if (this.ending) return;
    const [id, { card_id }] = [`round ${round}`, this.view.hand[0]];
    await eventually(`${id} is acknowledged`, () => {
      if (this.socket.readyState === WebSocket.OPEN) {
        this.socket.send(JSON.stringify({ event: "selected_card", id, card_id, round }));
      }
      return this.heard.some((answer) => answer.event === "ack" && answer.id === id);
    });
  }
}

test("nginx in front of two nodes", { timeout }, async (t) => {
  const settings = {
    DATABASE_URL: await startPostgres(t, DATABASE_PASSWORD),
    REDIS_URL: (await startRedis(t)).url,
    RUMPUS_ADMIN_TOKEN: ADMIN_TOKEN,
    RUMPUS_TRUSTED_PROXIES: "127.0.0.1",
    RUMPUS_RATE_LIMITS: "on",
    RUMPUS_CREATION_RATE: "20",
    RUMPUS_COMMAND_RATE: "100000",
    RUMPUS_LEASE_SECONDS: "60",
    RUMPUS_DRAIN_SECONDS: "60",
    RUMPUS_RECONNECT_SECONDS: "3600",
    STRATEGIC_SELECT_TIME_SECONDS: "3600",
    RUST_LOG: "trace",
  };
  const nodes = [await startServer(t, settings), await startServer(t, settings)];
  const nginx = await startNginx(t, nodes);
  const secrets = [DATABASE_PASSWORD, ADMIN_TOKEN];

  await t.test("serves the pages, and keeps metrics and the operator's routes in", async () => {
    assert.match(await (await fetch(nginx.url)).text(), /<title>/);
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
    for (const path of ["/metrics", "/%6Detrics", "/metrics?a", "/admin/rooms", "/%61dmin/rooms"]) {
      assert.equal((await fetch(nodes[0].url + path, { headers })).status, 200, path);
      assert.equal((await ask(nginx, path, { headers })).body.code, "not_found", path);
    }
  });

  await t.test("passes a large upload on, and refuses a far larger one", async () => {
    const { token } = await post(nginx, "/players", { pseudo: "Cyd" });
    secrets.push(token);
    const headers = { authorization: `Bearer ${token}` };
    const large = await ask(nginx, "/decks", { headers, body: "\n".repeat(2 << 20) });
    assert.equal(large.status, 422, large.body.message);
    const larger = { method: "POST", headers: { ...headers, "content-length": 6 << 20 } };
    assert.equal((await ask(nginx, "/decks", larger)).body.code, "too_large");
  });

  await t.test("has each client limited by its own address, whatever it claims", async () => {
    const lookUp = async (from, n) => {
      const headers = { "x-forwarded-for": `192.0.2.${n % 250}`, accept: "application/json" };
      return (await ask(nginx, "/join/NOSUCH", { from, headers })).status;
    };
    let count = 0;
    while ((await lookUp("127.0.0.2", count)) !== 429) assert.ok(++count < 1000);
    for (let n = 0; n < 10; n++) assert.equal(await lookUp("127.0.0.3", n), 404);
  });

  await t.test("keeps a polling client on one node for a whole ballgame", async (t) => {
    const { game_id, invites } = await newBallgame(nginx);
    const manager = new Manager(t, nginx, game_id, POLLING);
    const ending = manager.play("home");
    await manager.do("join_game", { invite: invites.home });
    secrets.push(invites.home, manager.socket.io.engine.id);
    await manager.do("start_game");
    assert.equal((await ending).reason, "completed");
    assert.equal(manager.transport, "polling");
  });

  await t.test("carries both games through a restart of each node", async (t) => {
    const { room_id, code } = await post(nginx, "/strategic/create_room", { mode: "private" });
    await ask(nginx, `/join/${code}`, { headers: { accept: "application/json" } });
    secrets.push(`/${code}`);
    const players = [];
    for (const pseudo of ["Ann", "Bob"]) {
      const { token } = await post(nginx, "/players", { pseudo });
      secrets.push(token);
      const path = `/strategic/ws/${room_id}/${pseudo}/${token}`;
      players.push(new CardPlayer(t, nginx.url.replace("http", "ws") + path));
    }
    let rounds = 0;
    const playRound = (round = ++rounds) => Promise.all(players.map((one) => one.play(round)));
    await playRound();
    await eventually("each node has a player", async () => {
      const isSpread = (await Promise.all(nodes.map(hasWebSockets))).every(Boolean);
      if (!isSpread && players[1].socket.readyState === WebSocket.OPEN) players[1].socket.close();
      return isSpread;
    });

    const { game_id, invites } = await newBallgame(nginx);
    const options = { ...POLLING, reconnection: true, reconnectionDelay: 50 };
    const manager = new Manager(t, nginx, game_id, options);
    await manager.do("join_game", { invite: invites.home });
    const [{ seat_token }] = manager.events("game_state");
    secrets.push(seat_token);
    const firstConnection = manager.socket.id;
    const join = () => manager.socket.emit("join_game", { game_id, seat_token });
    manager.socket.on("connect", join);

    const stop = async (node) => {
      const [exitCode] = await Promise.all([node.terminate(), playRound()]);
      assert.equal(exitCode, 0, node.log);
      // Even a POST goes on to the node that is left.
      for (const pseudo of ["Dee", "Eve"]) await post(nginx, "/players", { pseudo });
    };
    await stop(nodes[0]);
    await nodes[0].start();
    await stop(nodes[1]);

    while (!players.every((player) => player.ending)) await playRound();
    assert.equal(players[0].ending.reason, "completed");
    for (const player of players) assert.ok(player.closeCodes.includes(1012));
    await eventually("the ballgame starts", () => {
      manager.socket.emit("start_game", { game_id, id: "start" });
      return manager.events("ack").some(({ id }) => id === "start");
    });
    assert.notEqual(manager.socket.id, firstConnection);
  });

  await t.test("answers like Rumpus when no node does", async () => {
    await Promise.all(nodes.map((node) => node.kill()));
    const { status, body } = await ask(nginx, "/about");
    assert.deepEqual([status, body.code], [503, "unavailable"]);
  });

  await t.test("logs sockets and failed nodes, and no secret", async () => {
    const log = await eventually("the last request is logged", async () => {
      const log = await nginx.accessLog();
      return /"path":"\/about".*\n$/s.test(log) && log;
    });
    const lines = log.trim().split("\n").map(JSON.parse);
    const sockets = lines.filter(({ path }) => /^\/strategic\/ws\/[\w-]+$/.test(path));
    assert.ok(sockets.some(({ node_statuses }) => node_statuses.includes("502")));
    const everything = [log, nginx.errorLog(), ...nodes.map((node) => node.log)].join("\n");
    for (const secret of secrets) assert.ok(!everything.includes(secret), `${secret} is logged`);
  });
});
