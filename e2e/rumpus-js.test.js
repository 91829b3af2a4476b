// The module at /rumpus.js, in Chromium, playing the bundled games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startSite } from "./support/browser.js";

const timeout = 120_000;

/** Gives the page `rumpus`, and `enter`, which leaves `room`, `heard` and `statuses` to be read. */
function load(page, url = "/rumpus.js") {
  return page.evaluate(async (url) => {
    window.rumpus = await import(url);
    window.enter = (how, id, settings) => {
      const [heard, statuses] = [[], []];
      const room = rumpus[how](id, {
        onEvent: (message) => heard.push(message),
        onStatus: (status, refusal) => statuses.push(refusal?.code ?? status),
        ...settings,
      });
      Object.assign(window, { room, heard, statuses });
    };
  }, url);
}

async function person(visit, pseudo) {
  const page = await visit({ outages: true, refusals: true });
  await load(page);
  if (pseudo) await page.evaluate((pseudo) => rumpus.signIn(pseudo), pseudo);
  return page;
}

const reaches = (page, status) => page.waitForFunction((it) => room.status === it, status);
const send = (page, event, fields) => page.evaluate((it) => room.send(it), { event, ...fields });
const place = (page) => page.evaluate(() => ({ id: room.id, seat: room.seat }));

async function enter(page, how, id, settings) {
  await page.evaluate((all) => window.enter(...all), [how, id, settings]);
  await reaches(page, "connected");
}

/** The latest of that name, once there is one. */
async function hears(page, name) {
  const find = (name) => heard.findLast(({ event }) => event === name);
  return (await page.waitForFunction(find, name)).jsonValue();
}

function createCardRoom(page, options) {
  const create = (options) => rumpus.createRoom("STRATEGIC", { mode: "private", ...options });
  return page.evaluate(create, options);
}

/** Stands between a page and the server. `hold()` drops the server's messages on the open socket. */
async function intercept(page) {
  const sent = [];
  let current;
  await page.routeWebSocket(/\/ws/, (socket) => {
    const [server, line] = [socket.connectToServer(), {}];
    current = line;
    socket.onMessage((text) => {
      sent.push(JSON.parse(text));
      server.send(text);
    });
    server.onMessage((text) => (line.drop ? line.drop(JSON.parse(text)) : socket.send(text)));
  });
  await page.reload();
  await load(page);
  /** Resolves once an event of that name has been dropped. */
  const hold = (name) =>
    new Promise((resolve) => {
      current.drop = ({ event }) => event === name && resolve();
    });
  return { sent, hold };
}

test("a command has one effect, whatever is lost", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await person(visit, "Ada");
  await page.clock.install();
  const { sent, hold } = await intercept(page);
  const { room_id } = await createCardRoom(page, { max_players: 4 });
  await enter(page, "join", room_id);
  const countPlayers = async () => {
    await enter(page, "join", room_id);
    return (await hears(page, "game_context")).players.length;
  };

  await t.test("when the server is killed between its commit and its ack", async () => {
    const committed = hold("ack");
    const answered = send(page, "add_bot");
    await committed;
    await server.kill();
    await reaches(page, "reconnecting");
    await server.start();
    await answered;
    const [first, ...again] = sent.filter(({ event }) => event === "add_bot");
    assert.deepEqual(again, [first]);
    assert.deepEqual(await page.evaluate(() => statuses), [
      "connected",
      "reconnecting",
      "connected",
    ]);
    assert.equal(await countPlayers(), 2);
  });

  await t.test("when it is given while the server is down", async () => {
    await server.kill();
    await reaches(page, "reconnecting");
    const answered = send(page, "add_bot");
    await server.start();
    await answered;
    assert.equal(await countPlayers(), 3);
  });

  await t.test("a refusal rejects it, and the next one goes on", async () => {
    const answers = await page.evaluate(() => {
      const events = ["no_such_move", "rematch"];
      return Promise.all(events.map((event) => room.send({ event }).catch(({ code }) => code)));
    });
    assert.deepEqual(answers, ["unknown_event", "wrong_phase"]);
  });

  await t.test("a socket that stays open and answers no ping is given up", async () => {
    const pinged = hold("pong");
    await page.clock.fastForward(10_000);
    await pinged;
    await page.clock.fastForward(10_000);
    await page.waitForFunction(() => statuses.join() === "connected,reconnecting,connected");
  });
});

test("a player is remembered, renewed, and told of a lost seat", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const page = await person(visit, "Ada");
  const who = () => page.evaluate(() => rumpus.player());
  const first = await who();
  await page.reload();
  await load(page);
  const renamed = await page.evaluate(() => rumpus.signIn("Grace"));
  assert.deepEqual(renamed, { ...first, pseudo: "Grace" });

  const forget = () => page.evaluate(() => rumpus.request("DELETE", "/players/me"));
  await forget();
  assert.notEqual((await page.evaluate(() => rumpus.signIn("Grace"))).token, first.token);
  await forget();
  const { room_id } = await createCardRoom(page);
  const before = await who();
  await enter(page, "join", room_id);
  const after = await who();
  assert.notEqual(after.token, before.token);
  assert.equal(after.pseudo, "Grace");
  assert.equal((await hears(page, "joined")).player_id, after.player_id);

  await page.evaluate((id) => void rumpus.join(id), room_id);
  await reaches(page, "closed");
  assert.equal(await page.evaluate(() => statuses.at(-1)), "replaced");
  await assert.rejects(send(page, "add_bot"), /has been closed/);

  await page.evaluate(() => enter("join", "00000000-0000-4000-8000-000000000000"));
  await reaches(page, "closed");
  assert.deepEqual(await page.evaluate(() => statuses), ["room_not_found"]);
});

test("strangers are matched, watched from another site, and play again", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const players = [await person(visit, "Ada"), await person(visit, "Grace")];
  for (const page of players) {
    await enter(page, "join", (await page.evaluate(() => rumpus.findMatch("STRATEGIC"))).room_id);
  }
  const [ada, grace] = players;
  await hears(ada, "round_start");
  const { id } = await place(ada);
  const left = await ada.evaluate(() => room.remainingMs());
  assert.ok(left > 200_000 && left <= 300_000, `${left} ms`);
  await ada.waitForFunction((left) => room.remainingMs() < left, left);

  const spectator = await visit({ refusals: true });
  const module = new URL("/rumpus.js", spectator.url()).href;
  await spectator.goto(`${server.url}/healthz`);
  await load(spectator, module);
  await enter(spectator, "watch", id);

  for (let round = 1; round <= 7; round++) {
    for (const page of players) {
      await page.waitForFunction((round) => heard.some((it) => it.round === round), round);
      const { hand } = await hears(page, "round_start");
      await send(page, "selected_card", { card_id: hand[0].card_id, turn: round });
    }
  }
  await hears(spectator, "game_finish");
  assert.equal(await spectator.evaluate(() => room.seat), null);
  await send(ada, "rematch");
  await send(grace, "rematch");
  const { room_id } = await hears(ada, "room_moved");
  assert.notEqual(room_id, id);
  for (const page of [ada, grace, spectator]) {
    await page.waitForFunction((id) => room.id === id && room.status === "connected", room_id);
  }
  assert.equal((await place(spectator)).seat, null);
  assert.notEqual((await place(ada)).seat, (await place(grace)).seat);
});

test("a ballgame's seat, claimed by invite, is kept into its rematch", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const [home, away] = [await person(visit), await person(visit, "Grace")];
  const { hold } = await intercept(home);
  const [{ team_id: home_team_id }, { team_id: away_team_id }] = (
    await server.get("/baseball/teams")
  ).teams;
  const options = { league_id: "pd", home_team_id, away_team_id, wait_for_managers: true };
  const made = await home.evaluate((options) => rumpus.createRoom("BASEBALL", options), options);
  await enter(home, "join", made.room_id, { invite: made.invites.home });
  const found = await away.evaluate((code) => rumpus.findByCode(code), made.code);
  await enter(away, "join", found.room_id, { invite: made.code });

  // The invite is spent, and this browser has no player: only the seat token is left.
  await home.reload();
  await load(home);
  await enter(home, "join", made.room_id);
  assert.equal((await hears(home, "game_state")).side, "home");
  for (const page of [home, away]) await send(page, "start_game");
  await send(away, "concede");

  await send(home, "rematch");
  const missed = hold("room_moved");
  await send(away, "rematch");
  await missed;
  await home.evaluate(() => dispatchEvent(new Event("online")));
  const { room_id } = await hears(away, "room_moved");
  for (const [side, page] of Object.entries({ home, away })) {
    await page.waitForFunction((id) => room.id === id && room.status === "connected", room_id);
    assert.equal((await hears(page, "game_state")).side, side);
  }
});
