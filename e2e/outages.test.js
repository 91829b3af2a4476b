// A card player's seat outlasts whatever happens to the page, the network or the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  checkScreen,
  gameBox,
  interrupt,
  killAndRestart,
  PHONE,
  startSite,
} from "./support/browser.js";
import {
  asked,
  finalScores,
  hand,
  onTheBoard,
  pickCard,
  players,
  playRound,
  startStrategic,
} from "./support/cards.js";

const timeout = 300_000;

test("a game against a bot outlasts a reload, a kill and a lost network", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ outages: true });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await button(gameBox(page, "Super Strategic"), "Play a bot").click();
  await playRound(page, 1);

  await asked(page, 2);
  await players(page).getByText("ready").waitFor();
  const beforeReload = await onTheBoard(page);
  await page.reload();
  await asked(page, 2);
  assert.deepEqual(await onTheBoard(page), beforeReload);
  await page.waitForFunction(() => document.title.includes("Your turn"));

  await killAndRestart(page, server);
  assert.deepEqual(await onTheBoard(page), beforeReload);
  for (const round of [2, 3]) await playRound(page, round);

  // A card that is played while the server is down counts once it is back.
  await asked(page, 4);
  const card = await hand(page).first().locator(".card-name").innerText();
  await killAndRestart(page, server, () => pickCard(page));
  await asked(page, 5);
  await page.locator(".past-rounds details[open]").getByText(card, { exact: true }).waitFor();

  await interrupt(page, {
    cut: () => page.context().setOffline(true),
    async meanwhile() {
      await page.getByText("this device is offline").waitFor();
      await checkScreen(page, "offline");
    },
    restore: () => page.context().setOffline(false),
  });
  for (const round of [5, 6, 7]) await playRound(page, round);
  const scores = await finalScores(page);
  await page.reload();
  assert.deepEqual(await finalScores(page), scores);
});

test("a deploy is called an update, in both games", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const pages = [await visit({ outages: true }), await visit({ outages: true })];
  const [cards, baseball] = pages;
  await startStrategic(cards, "Ann", "Play a bot");
  await asked(cards, 1);
  await button(gameBox(baseball, "Baseball"), "Play a bot").click();
  await button(baseball, "Let the coach decide").waitFor();

  const banner = (page) => page.getByRole("status").getByText("The server is being updated");
  await server.kill("SIGTERM");
  for (const page of pages) await banner(page).waitFor();
  await server.start();
  for (const page of pages) await banner(page).waitFor({ state: "hidden" });
  await playRound(cards, 1);
  await asked(cards, 2);
});

/** Stands between a page and the real server, to lose commands and to speak as a room in trouble. */
async function tapSockets(page) {
  const tap = { commands: [], losesCommands: false };
  await page.routeWebSocket(/\/ws\//, (socket) => {
    const server = socket.connectToServer();
    tap.say = (message) => socket.send(JSON.stringify(message));
    socket.onMessage((text) => {
      const message = JSON.parse(text);
      if (message.id) tap.commands.push(message);
      if (message.id && tap.losesCommands) tap.onLost(message);
      else server.send(text);
    });
    server.onMessage((text) => {
      const message = JSON.parse(text);
      if (message.event === "game_context") tap.snapshot = message;
      socket.send(text);
    });
  });
  await page.reload();
  return tap;
}

test("a room in trouble says so, and a move goes again under its id", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ viewport: PHONE });
  const banner = (text) => page.getByRole("status").getByText(text);
  await startStrategic(page, "Ann", "Play a bot");
  await asked(page, 1);
  const tap = await tapSockets(page);
  await asked(page, 1);

  tap.losesCommands = true;
  tap.onLost = () => tap.say({ event: "room_status", status: "paused" });
  await pickCard(page);
  await banner("has paused this game").waitFor();
  tap.say({ event: "room_status", status: "quarantined" });
  await banner("Ask whoever runs the server").waitFor();
  tap.losesCommands = false;
  tap.say(tap.snapshot);
  await asked(page, 2);
  await banner("Ask whoever runs the server").waitFor({ state: "hidden" });
  const [first, ...repeats] = tap.commands;
  assert.notEqual(repeats.length, 0);
  for (const repeat of repeats) assert.deepEqual(repeat, first);

  tap.losesCommands = true;
  tap.onLost = ({ id }) => tap.say({ event: "error", id, code: "unavailable", message: "Busy." });
  await pickCard(page);
  await banner("cannot run this game just now").waitFor();
  tap.losesCommands = false;
  await asked(page, 3);
  await banner("cannot run this game just now").waitFor({ state: "hidden" });
});

test("a wrong clock counts down rightly, and a woken phone asks again", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ locale: "fr-CA", viewport: PHONE });
  await page.clock.setSystemTime(Date.now() + 600_000);
  await checkScreen(page, "home-french");
  await button(gameBox(page, "Super Strategic"), "Défier un robot").click();
  await page.getByText("Manche 1 sur 7").waitFor();
  // Of 300 seconds, a count from the deadline would leave none.
  const timer = page.getByRole("timer", { name: /^Secondes restantes\s:\s(300|[12]\d\d)$/ });
  const first = Number(await timer.innerText());
  const later = Number(await timer.filter({ hasNotText: `${first}` }).innerText());
  assert.ok(later < first, `${first} seconds became ${later}.`);
  await checkScreen(page, "events-french");

  // While a phone is locked, its date goes on and the page's steady time does not.
  const rejoined = page.waitForEvent("websocket");
  await page.clock.setSystemTime(Date.now() + 660_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await rejoined;
  await button(page, "Passer").click();
  await page.getByRole("heading", { name: "Choisissez votre carte" }).waitFor();
  await button(page, "English").click();
  await page.getByText("Round 1 of 7").waitFor();
});

test("a second tab takes the seat, and the first can take it back", { timeout }, async (t) => {
  const first = await (await startSite(t)).visit();
  await button(gameBox(first, "Super Strategic"), "Play a bot").click();
  await asked(first, 1);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await asked(second, 1);
  await first.bringToFront();
  await button(first, "Play here").click();
  await second.getByText("open in another tab").waitFor();
  await checkScreen(second, "replaced");
  await playRound(first, 1);
  await asked(first, 2);
});

test("a player whom a new database does not know can still play", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ refusals: true });
  const player = JSON.stringify({ player_id: 9, pseudo: "Old hand", token: "0".repeat(32) });
  const beForgotten = () =>
    page.evaluate((text) => localStorage.setItem("rumpus:player", text), player);
  // The home page notices at once, and keeps the name.
  await beForgotten();
  await page.reload();
  await page.waitForFunction(() => !localStorage.getItem("rumpus:player"));
  assert.equal(await page.getByLabel("Your name").inputValue(), "Old hand");

  // A page that was already open learns it from the game.
  const playAsForgotten = async (game) => {
    await page.evaluate(() => localStorage.clear());
    await page.goto("/");
    await page.getByLabel("Your name").fill("Old hand");
    // As if the name had been there all along, so that nothing is sent to rename its player.
    await page.evaluate(() => localStorage.removeItem("rumpus:typed-name"));
    await beForgotten();
    await button(gameBox(page, game), "Play a bot").click();
  };
  await playAsForgotten("Super Strategic");
  await button(page, "Take a seat").click();
  await asked(page, 1);
  await playAsForgotten("Baseball");
  await button(page, "Let the coach decide").waitFor();
});
