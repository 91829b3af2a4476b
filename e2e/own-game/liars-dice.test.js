// Liar's Dice, as scripts/test-own-game builds it outside the checkout. RUMPUS_BIN names it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { assertFits, button, checkScreen, killAndRestart, startSite } from "../support/browser.js";
import { eventually } from "../support/daemon.js";
import { startPostgres } from "../support/postgres.js";
import { startRedis } from "../support/redis.js";
import { binary, startServer } from "../support/server.js";
import { HOSTILE, link, roomOf } from "../support/steps.js";

const timeout = 300_000;
const SMALLEST_PHONE = { width: 320, height: 568 };
const TOKEN = "the-operators-token";
/** The cups stay lifted for a quarter of a second. */
const SETTINGS = { RUMPUS_ADMIN_TOKEN: TOKEN, RUMPUS_PACE: "0.05" };

const news = (page) => page.getByRole("status");
const told = (page, words) => news(page).filter({ hasText: words }).waitFor();
const cups = (page) =>
  page.locator(".cup").evaluateAll((all) => all.map((cup) => cup.getAttribute("aria-label")));

async function run(server, ...args) {
  const env = { RUMPUS_URL: server.url, RUMPUS_ADMIN_TOKEN: TOKEN };
  return (await promisify(execFile)(binary, args, { env, cwd: server.folder })).stdout;
}

async function start(page, name, way, { players = "2", dice = "2" } = {}) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Players").selectOption(players);
  await page.getByLabel("Dice each").selectOption(dice);
  await button(page, way).click();
  await page.waitForURL(/play/);
}

/** Waits for a round to open, and gives its opener and then the other player. */
async function inOrder(one, other) {
  await told(one, /^(Your turn|.* is thinking)\.$/);
  const order = (await news(one).innerText()) === "Your turn." ? [one, other] : [other, one];
  await told(order[0], /^Your turn\.$/);
  return order;
}

/** The lowest bid, which the page offers by itself. */
async function raise(bidder, listener) {
  await told(bidder, "Your turn");
  const bid = bidder.getByRole("button", { name: /^Bid/ });
  const words = (await bid.innerText()).replace("Bid", "bids");
  await bid.click();
  await told(listener, `${words}. Your turn.`);
}

/** Until somebody wins, each of these people calls any bid, and otherwise makes the lowest. */
async function playOut(...pages) {
  const play = async (page) => {
    for (;;) {
      await told(page, /Your turn|wins!/);
      const before = await news(page).innerText();
      if (before.includes("wins!")) return;
      if (!before.includes("Your turn")) continue;
      const move = before.includes("bids") ? button(page, "Liar!") : page.locator("#bid");
      const answered = page.evaluate(nextNews);
      await move.press("Enter");
      await answered;
    }
  };
  await Promise.all(pages.map(play));
}

/** Runs in the page. */
function nextNews() {
  return new Promise((changed) => {
    new MutationObserver(() => changed()).observe(document.getElementById("news"), {
      childList: true,
    });
  });
}

async function checkRecord(server, roomId) {
  const record = await server.get(`/rooms/${roomId}/record`);
  const file = join(server.folder, "record.json");
  await writeFile(file, JSON.stringify(record));
  assert.match(await run(server, "verify", file), /rolls and the result agree/);
  record.result.players[0].dice_left += 1;
  await writeFile(file, JSON.stringify(record));
  await assert.rejects(run(server, "verify", file), /another result/);
}

test("friends play through kill -9 and a restart of their room", { timeout }, async (t) => {
  const { server, visit } = await startSite(t, SETTINGS);
  assert.deepEqual((await server.get("/game_types")).game_types, [
    { game_type: "LIARS_DICE", min_players: 2, max_players: 6 },
  ]);
  const [ann, ben] = [await visit({ outages: true }), await visit({ outages: true })];
  await ann.getByLabel("List it for anyone to watch").check();
  await checkScreen(ann, "dice-home");
  await start(ann, HOSTILE, "Invite friends");
  await told(ann, "1 of 2");
  await checkScreen(ann, "dice-waiting");
  await ben.goto(await ann.getByLabel("this link").inputValue());
  await ben.getByLabel("Your name").fill("Ben");
  await ben.keyboard.press("Enter");
  const [first, second] = await inOrder(ann, ben);
  const roomId = roomOf(ann);
  await raise(first, second);

  const onlooker = await visit({ outages: true, locale: "fr-FR" });
  await link(onlooker, `${HOSTILE}, Ben`).click();
  await told(onlooker, "annonce 1 as");
  assert.deepEqual(await cups(onlooker), ["2 sous le gobelet", "2 sous le gobelet"]);
  const dealt = [await cups(ann), await cups(ben)];
  assert.match(dealt.flat().join("|"), /^\d, \d\|2 hidden\|2 hidden\|\d, \d$/);

  await killAndRestart(second, server);
  await raise(second, first);
  assert.match(await run(server, "rooms", "restart", roomId), /Restarts +1/);
  await raise(first, second);
  assert.deepEqual([await cups(ann), await cups(ben)], dealt);
  await second.getByRole("timer").getByText(/\d+ s/).waitFor();
  await checkScreen(second, "dice-bidding");

  await playOut(ann, ben);
  await told(onlooker, "gagne");
  await ann.getByText("Your rating is").waitFor();
  await checkScreen(ann, "dice-won");
  assert.equal(await ben.locator("img").count(), 0);
  await checkRecord(server, roomId);
  const { entries } = await server.get("/leaderboard?game_type=LIARS_DICE");
  assert.deepEqual(
    entries.map((entry) => entry.wins),
    [1, 0],
  );
  await told(ann, `${entries[0].pseudo} wins!`);

  for (const page of [ann, ben]) await button(page, "Rematch").click();
  await inOrder(ann, ben);
  await told(onlooker, "réfléchit");
  assert.notEqual(roomOf(ann), roomId);
  ben.once("dialog", (dialog) => dialog.accept());
  await button(ben, "Leave").click();
  await told(ann, `Ben has left. ${HOSTILE} wins!`);
  await ben.getByRole("heading", { name: "Ratings" }).waitFor();
  assert.deepEqual((await server.get("/leaderboard?game_type=LIARS_DICE")).entries, entries);
});

test("one person plays five bots by keyboard, on the smallest phone", { timeout }, async (t) => {
  const { server, visit } = await startSite(t, { RUMPUS_PACE: "0" });
  const page = await visit({ viewport: SMALLEST_PHONE });
  await assertFits(page);
  await start(page, "W".repeat(24), "Play the bot", { players: "6", dice: "5" });
  await told(page, "Your turn");
  await button(page, "Français").click();
  await told(page, "À vous");
  await assertFits(page);
  await checkScreen(page, "dice-six-in-french");
  await button(page, "English").click();
  await playOut(page);
  await checkRecord(server, roomOf(page));
});

test("a random match moves from one node to another", { timeout }, async (t) => {
  const shared = {
    ...SETTINGS,
    DATABASE_URL: await startPostgres(t, "secret"),
    REDIS_URL: (await startRedis(t)).url,
  };
  const { server: one, visit } = await startSite(t, { ...shared, RUMPUS_NODE_NAME: "one" });
  const two = await startServer(t, { ...shared, RUMPUS_NODE_NAME: "two" });
  const unset = { game_type: "LIARS_DICE" };
  assert.ok((await one.post("/rooms", unset)).code);
  assert.deepEqual(await one.post("/matches", unset), await two.post("/matches", unset));

  const ann = await visit({ outages: true });
  const ben = await visit({ outages: true, baseURL: two.url });
  await start(ann, "Ann", "Random match");
  await told(ann, "1 of 2");
  await start(ben, "Ben", "Random match");
  const [first, second] = await inOrder(ann, ben);
  await raise(first, second);
  const [roomId, dealt] = [roomOf(ann), await cups(ann)];
  const nodeOfRoom = async () => JSON.parse(await run(two, "rooms", "show", roomId, "--json")).node;
  assert.equal(await nodeOfRoom(), "one");

  await run(one, "drain");
  await eventually("the room has moved", async () => (await nodeOfRoom()) === "two");
  await raise(second, first);
  assert.deepEqual(await cups(ann), dealt);
  await playOut(ann, ben);
  await checkRecord(two, roomId);
});
