// The card games, played in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, button, checkScreen, gameBox, PHONE, startSite } from "./support/browser.js";
import {
  asked,
  finalScores,
  hand,
  pickCard,
  playEventCard,
  players,
  playRound,
  ROUNDS,
  startStrategic,
} from "./support/cards.js";
import { heading, rematch } from "./support/steps.js";

const timeout = 300_000;
const HOSTILE_NAME = `<img src=x>"&amp;/..%2f`;

test("friends meet by a link and play again, and a name stays text", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [host, guest, watcher] = [await visit(), await visit({ viewport: PHONE }), await visit()];
  await host.getByLabel("Your name").fill("Anaïs");
  await host.getByText("Deck, rules and seats").click();
  await host.getByLabel("Deck", { exact: true }).selectOption({ index: 1 });
  await host.getByRole("radio", { name: "4" }).check();
  await checkScreen(host, "home-options");
  await button(gameBox(host, "Super Strategic"), "Invite a friend").click();
  const link = await host.getByLabel("Send this link").inputValue();
  await button(host, "Copy").click();
  await button(host, "Copied").waitFor();

  await guest.goto(link);
  await guest.getByLabel("Your name").fill("ANAÏS");
  await button(guest, "Take a seat").click();
  await guest.getByRole("alert").getByText("has that name").waitFor();
  await checkScreen(guest, "door");
  await guest.getByLabel("Your name").fill(HOSTILE_NAME);
  await button(guest, "Take a seat").click();
  await players(host).getByText(HOSTILE_NAME).first().waitFor();
  await players(guest).waitFor();
  await assertFits(guest);

  await button(host, "Add a bot").click();
  await players(guest).getByText("bot", { exact: true }).waitFor();
  await checkScreen(host, "waiting-room");
  await button(host, "Start now").click();
  await asked(guest, 1);
  await watcher.goto(link);
  await button(watcher, "Watch").click();
  await watcher.getByText("You are watching").waitFor();
  assert.equal(await hand(watcher).count(), 0);
  await checkScreen(watcher, "watching");

  for (const round of ROUNDS) await Promise.all([playRound(host, round), playRound(guest, round)]);
  const scores = await finalScores(host);
  assert.ok(HOSTILE_NAME in scores);
  assert.equal(Object.keys(scores).length, 3);
  for (const page of [guest, watcher]) assert.deepEqual(await finalScores(page), scores);
  assert.equal(await host.locator("img").count(), 0);
  await checkScreen(host, "standings");

  await rematch(host, guest);
  await Promise.all([playRound(host, 1), playRound(guest, 1)]);
  await asked(guest, 2);
});

test("a round's phases are shown one after another", { timeout }, async (t) => {
  // At this pace, a pause lasts until the server is started again at another.
  const { server, visit } = await startSite(t, { RUMPUS_PACE: "100" });
  const pages = [await visit({ outages: true }), await visit({ outages: true })];
  const [host, guest] = pages;
  const phase = (name) => host.locator('[aria-current="step"]').getByText(name).waitFor();
  const restartAt = async (pace) => {
    await server.kill();
    server.settings.RUMPUS_PACE = pace;
    await server.start();
  };
  await host.getByLabel("Your name").fill("Anaïs");
  await button(gameBox(host, "Super Strategic"), "Invite a friend").click();
  await guest.goto(await host.getByLabel("Send this link").inputValue());
  await button(guest, "Take a seat").click();

  await phase("Events");
  await host.getByRole("timer").waitFor();
  await host.getByText("How to play").click();
  await checkScreen(host, "events");
  await host.getByText("How to play").click();
  const counts = await host.locator(".play-area").evaluateHandle((area) => {
    const seen = new Set();
    const count = () => seen.add(area.querySelectorAll(".actions li").length);
    new MutationObserver(count).observe(area, { childList: true, subtree: true });
    return seen;
  });
  for (const page of pages) await playEventCard(page);
  await phase("Effects");
  await host.locator(".play-area .actions li").nth(1).waitFor();
  assert.deepEqual(await counts.evaluate((seen) => [...seen].filter(Boolean)), [1, 2]);
  assert.ok(await hand(host).first().isDisabled());
  await checkScreen(host, "resolution");

  await restartAt("0");
  await pickCard(guest);
  await phase("Pick");
  await players(host).getByText("ready").waitFor();
  await hand(host).first().click();
  await checkScreen(host, "picking");

  await restartAt("100");
  await pickCard(host);
  await phase("Result");
  assert.equal(await host.locator(".play-area .bar").count(), 2);
  await host
    .locator(".play-area")
    .getByText(/^(Beats|Ties with) .*: \+(10|5)$/)
    .first()
    .waitFor();
  await checkScreen(host, "result");
});

test("the tutorial explains itself to its end on a phone", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ viewport: PHONE });
  await checkScreen(page, "home");
  await button(page, "Learn to play").click();
  const lessons = new Set();
  const readLesson = async () => lessons.add(await page.locator(".tutor h2").textContent());
  for (const round of ROUNDS) {
    if ((await asked(page, round)) === "event") {
      await readLesson();
      if (round === 2) await checkScreen(page, "tutorial");
      assert.equal(await page.locator(".event-card").count(), 1);
      await playEventCard(page);
    }
    await page.getByRole("heading", { name: "Pick your card" }).waitFor();
    await readLesson();
    assert.equal(await page.getByRole("timer").count(), 0);
    await assertFits(page);
    await pickCard(page);
  }
  await finalScores(page);
  for (const idea of ["Welcome", "Scoring", "Swap", "Steal, and Streak", "Spend wisely"]) {
    assert.ok(lessons.has(idea), `No lesson on: ${idea}`);
  }
  const told = (await page.locator(".past-rounds .actions").allTextContents()).join();
  for (const met of [
    "looks at",
    "swaps",
    "trades",
    "changes",
    "blocks",
    "Double down",
    /Steal|goes for/,
    /[Ss]treak/,
  ]) {
    assert.match(told, new RegExp(met));
  }

  await page.getByRole("heading", { name: /^Your best card in \d of 7$/ }).waitFor();
  await page.locator(".review summary").first().click();
  const hand = page.locator(".review details[open] li");
  await hand.first().waitFor();
  assert.equal(await hand.count(), 8);
  await checkScreen(page, "review");
});

test("a deck is studied, with its values shown or hidden", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ viewport: PHONE });
  await page.getByText("Deck, rules and seats").click();
  await page.getByLabel("Deck", { exact: true }).selectOption({ label: "Foods" });
  await page.getByRole("link", { name: "Study this deck" }).click();
  await page.getByRole("heading", { name: "Foods" }).waitFor();
  await page.getByLabel("Order by").selectOption({ label: "Fat" });
  const first = page.locator(".ranked-cards li").first();
  await first.getByText("Olive oil").waitFor();
  await checkScreen(page, "study");
  await page.getByLabel("Hide the values").check();
  assert.doesNotMatch(await page.locator(".ranked-cards").innerText(), /per 100 g/);
  await button(page, "Show: Olive oil").click();
  await page.getByText("100 g per 100 g").waitFor();
  await page.getByRole("link", { name: "Play with this deck" }).click();
  await button(gameBox(page, "Super Strategic"), "Play a stranger").click();
  await page.getByText("Foods").first().waitFor();
});

test("strangers are matched, and one who waits is offered a bot", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [loner, typist, other] = [await visit(), await visit(), await visit()];
  await button(gameBox(loner, "Super Strategic"), "Play a stranger").click();

  await startStrategic(typist, "Typist", "Play a stranger");
  await startStrategic(other, "Other", "Play a stranger");
  assert.equal(await asked(typist, 1), "card");
  await typist.locator(".controls:focus:enabled").waitFor();
  for (const key of ["Tab", "Space", ...Array(8).fill("Tab"), "Enter"])
    await typist.keyboard.press(key);
  await pickCard(other);

  assert.equal(await asked(typist, 2), "card");
  await typist.locator(".controls:focus:enabled").waitFor();
  const third = await hand(typist).nth(2).locator(".card-name").innerText();
  await typist.keyboard.press("3");
  await button(typist, `Play ${third}`).and(typist.locator(":focus")).waitFor();
  await typist.keyboard.press("Enter");
  await heading(typist, "Waiting for Other").waitFor();

  await button(other, "Leave the game").click();
  await checkScreen(other, "leaving");
  await button(other.getByRole("dialog"), "Leave the game").click();
  await heading(typist, "You win!").waitFor();
  await checkScreen(typist, "victory");

  await button(loner, "Play a bot instead").waitFor();
  await checkScreen(loner, "searching");
  await button(loner, "Play a bot instead").click();
  await asked(loner, 1);
  await players(loner).getByText("bot", { exact: true }).waitFor();
  // The seat was given up, so the next stranger is not matched with an empty chair.
  await other.goto("/");
  await button(gameBox(other, "Super Strategic"), "Play a stranger").click();
  await players(other).getByText("Free seat").waitFor();
});
