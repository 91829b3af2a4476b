// The card games, played in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertFits,
  button,
  gameBox,
  interrupt,
  killAndRestart,
  PHONE,
  startSite,
} from "./support/browser.js";

const timeout = 120_000;
const ROUNDS = [1, 2, 3, 4, 5, 6, 7];
const HOSTILE_NAME = `<img src=x>"&amp;/..%2f`;

const hand = (page) => page.getByRole("list", { name: "Your hand" }).getByRole("button");
const players = (page) => page.getByRole("list", { name: "Players" });
const onTheBoard = (page) =>
  page
    .locator(".board")
    .innerText()
    .then((text) => text.replace(/^\d{3}$/m, ""));

/** Waits until the page is asked something in this round, and says what. */
async function asked(page, round) {
  const prompt = page
    .locator(`.board[data-round="${round}"]`)
    .getByRole("heading", { name: /^(Play an event card\?|Pick your card)$/ });
  return (await prompt.innerText()) === "Pick your card" ? "card" : "event";
}

async function playEventCard(page) {
  await page.getByRole("list", { name: "Your event cards" }).getByRole("button").first().click();
  if (await hand(page).first().isEnabled()) await hand(page).first().click();
  await page
    .getByRole("button", { name: /^Play / })
    .last()
    .click();
}

async function pickCard(page) {
  await page.getByRole("heading", { name: "Pick your card" }).waitFor();
  await hand(page).first().click();
  await page.getByRole("button", { name: /^Play / }).click();
}

async function playRound(page, round) {
  if ((await asked(page, round)) === "event") await playEventCard(page);
  await pickCard(page);
  await assertFits(page);
}

/** The final scores by name, once they are seen to be the sums of the seven rounds. */
async function finalScores(page) {
  await page.getByText("Final standings").waitFor();
  await assertFits(page);
  assert.equal(await page.locator(".past-rounds details").count(), 7);
  const pairs = (rows) =>
    page
      .locator(rows)
      .evaluateAll((all) =>
        all.map((row) => [
          row.querySelector(":is(p, span) > b").textContent,
          Number(row.lastElementChild.textContent),
        ]),
      );
  const sums = {};
  for (const [name, gain] of await pairs(".showdown li")) sums[name] = (sums[name] ?? 0) + gain;
  assert.deepEqual(Object.fromEntries(await pairs(".standings li")), sums);
  return sums;
}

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
  assert.equal(await onTheBoard(page), beforeReload);
  assert.match(await page.title(), /Your turn/);

  await killAndRestart(page, server);
  assert.equal(await onTheBoard(page), beforeReload);
  for (const round of [2, 3]) await playRound(page, round);

  // A card that is played while the server is down counts once it is back.
  await asked(page, 4);
  const card = await hand(page).first().locator(".card-name").innerText();
  await killAndRestart(page, server, () => pickCard(page));
  await asked(page, 5);
  await page.locator(".past-rounds details[open]").getByText(card, { exact: true }).waitFor();

  await interrupt(page, {
    cut: () => page.context().setOffline(true),
    restore: () => page.context().setOffline(false),
  });
  for (const round of [5, 6, 7]) await playRound(page, round);
  const scores = await finalScores(page);
  await page.reload();
  assert.deepEqual(await finalScores(page), scores);
});

test("friends meet by a link, and a hostile name stays text", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [host, guest, watcher] = [await visit(), await visit({ viewport: PHONE }), await visit()];
  await host.getByLabel("Your name").fill("Anaïs");
  await host.getByText("Deck, rules and seats").click();
  await host.getByLabel("Deck", { exact: true }).selectOption({ index: 1 });
  await host.getByRole("radio", { name: "4" }).check();
  await button(gameBox(host, "Super Strategic"), "Invite a friend").click();
  const link = await host.getByLabel("Send this link").inputValue();
  await button(host, "Copy").click();
  await button(host, "Copied").waitFor();

  await guest.goto(link);
  await guest.getByLabel("Your name").fill("ANAÏS");
  await button(guest, "Take a seat").click();
  await guest.getByRole("alert").getByText("has that name").waitFor();
  await guest.getByLabel("Your name").fill(HOSTILE_NAME);
  await button(guest, "Take a seat").click();
  await players(host).getByText(HOSTILE_NAME).first().waitFor();
  await players(guest).waitFor();
  await assertFits(guest);

  await button(host, "Add a bot").click();
  await players(guest).getByText("bot", { exact: true }).waitFor();
  await button(host, "Start now").click();
  await asked(guest, 1);
  await watcher.goto(link);
  await button(watcher, "Watch").click();
  await watcher.getByText("You are watching").waitFor();
  assert.equal(await hand(watcher).count(), 0);

  for (const round of ROUNDS) await Promise.all([playRound(host, round), playRound(guest, round)]);
  const scores = await finalScores(host);
  assert.ok(HOSTILE_NAME in scores);
  assert.equal(Object.keys(scores).length, 3);
  for (const page of [guest, watcher]) assert.deepEqual(await finalScores(page), scores);
  assert.equal(await host.locator("img").count(), 0);
});

test("the tutorial explains itself to its end on a phone", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ viewport: PHONE });
  await assertFits(page);
  await button(page, "Learn to play").click();
  const lessons = new Set();
  const readLesson = async () => lessons.add(await page.locator(".tutor h2").textContent());
  for (const round of ROUNDS) {
    if ((await asked(page, round)) === "event") {
      await readLesson();
      await (round === 1 ? button(page, "Skip").click() : playEventCard(page));
    }
    await page.getByRole("heading", { name: "Pick your card" }).waitFor();
    await readLesson();
    assert.equal(await page.getByRole("timer").count(), 0);
    await pickCard(page);
  }
  await finalScores(page);
  for (const idea of ["Welcome", "Scoring", "Event cards", "Mind the arrow", "Spend wisely"]) {
    assert.ok(lessons.has(idea), `No lesson on: ${idea}`);
  }
});

test("strangers are matched for Strategic, and one plays by keyboard", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const pages = [await visit(), await visit()];
  for (const [n, page] of pages.entries()) {
    await page.getByLabel("Your name").fill(`Stranger ${n}`);
    await page.getByText("Deck, rules and seats").click();
    await page.getByRole("radio", { name: "Strategic", exact: true }).check();
    await button(page, "Play a stranger").click();
    await players(page).waitFor();
  }
  const [typist, other] = pages;
  assert.equal(await asked(typist, 1), "card");
  await typist.locator(".controls:focus").waitFor();
  for (const key of ["Tab", "Space", ...Array(8).fill("Tab"), "Enter"]) {
    await typist.keyboard.press(key);
  }
  await pickCard(other);
  assert.equal(await asked(typist, 2), "card");

  await button(other, "Leave the game").click();
  await button(other.getByRole("dialog"), "Leave the game").click();
  await typist.getByRole("heading", { name: "You win!" }).waitFor();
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
  await playRound(first, 1);
  await asked(first, 2);
});

test("a French browser with a wrong date counts down rightly", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ locale: "fr-CA", viewport: PHONE });
  await page.clock.setSystemTime(Date.now() + 600_000);
  await button(gameBox(page, "Super Strategic"), "Défier un robot").click();
  await page.getByText("Manche 1 sur 7").waitFor();
  await page.getByRole("timer", { name: /^Secondes restantes : 29\d$/ }).waitFor();
  await assertFits(page);
  await button(page, "English").click();
  await page.getByText("Round 1 of 7").waitFor();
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
    await beForgotten();
    await button(gameBox(page, game), "Play a bot").click();
  };
  await playAsForgotten("Super Strategic");
  await button(page, "Take a seat").click();
  await asked(page, 1);
  await playAsForgotten("Baseball");
  await button(page, "Let the coach decide").waitFor();
});
