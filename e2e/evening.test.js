// An evening at a card table, the daily deal and a challenge, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, checkScreen, gameBox, PHONE, startSite } from "./support/browser.js";
import { asked, finalScores, hand, playRound, ROUNDS, startStrategic } from "./support/cards.js";
import { cells, HOSTILE, heading, joinByCode, link, rematch } from "./support/steps.js";

const timeout = 240_000;
const SETTINGS = "Seats, deck, clocks and spectators";
const chatOf = (page) => page.getByRole("region", { name: "Chat", exact: true });
const talkTab = (page) => page.getByRole("button", { name: /^Chat and reactions/ });

async function play(...pages) {
  for (const round of ROUNDS) await Promise.all(pages.map((page) => playRound(page, round)));
  return finalScores(pages[0]);
}

async function say(page, text) {
  await page.getByLabel("Say something").fill(text);
  await page.getByLabel("Say something").press("Enter");
}

async function checkInBothLanguages(page, name, french) {
  await checkScreen(page, name);
  await button(page, "Français").click();
  await page.getByText(french).first().waitFor();
  await checkScreen(page, `${name}-fr`);
  await button(page, "English").click();
}

test("a host sets the table, and friends talk and keep a tally", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [ann, bob, cy] = [await visit({ viewport: PHONE }), await visit(), await visit()];
  await startStrategic(ann, "Ann", "Invite a friend");
  const code = await ann.locator(".short-code").innerText();
  await ann.getByText(SETTINGS).click();
  await ann.getByRole("radio", { name: "3", exact: true }).check();
  await ann.getByLabel("Deck").selectOption("Foods");
  await ann.getByLabel("Time to pick a card").selectOption("2 minutes");
  await ann.getByText("Each pick has 2 minutes.").waitFor();
  await bob.getByLabel("Your name").fill(HOSTILE);
  await joinByCode(bob, ann);
  await bob.getByText("Strategic · Foods").waitFor();
  assert.equal(await bob.getByText(SETTINGS).count(), 0);
  await ann.getByLabel("Who may watch").selectOption("Nobody");
  await bob.getByText("Nobody can watch.").waitFor();
  await cy.goto(`${ann.url()}?watch`);
  await heading(cy, "Nobody may watch this game.").waitFor();

  await talkTab(bob).click();
  await say(bob, HOSTILE);
  await button(ann, "Chat and reactions: new message").click();
  await chatOf(ann).getByText(`${HOSTILE} ${HOSTILE}`).waitFor();
  await say(ann, "fuck");
  await ann.getByRole("alert").getByText("could offend").waitFor();
  await say(ann, "Ready?");
  await chatOf(bob).getByText("Ready?").waitFor();
  await ann.keyboard.press("Escape");
  assert.equal(await ann.getByRole("radio", { name: "2", exact: true }).count(), 0);
  await checkInBothLanguages(ann, "table-settings", "Places, paquet");
  await button(ann, "Start now").click();

  await asked(bob, 1);
  await button(bob, "Well played").click();
  await ann.locator(".remark").getByRole("img", { name: "Well played" }).waitFor();
  await checkScreen(ann, "table-remark");
  await talkTab(ann).click();
  await chatOf(ann).getByText("Ready?").waitFor();
  await checkScreen(ann, "table-talk");
  await ann.getByText("Mute somebody").click();
  await ann.getByLabel(`Mute ${HOSTILE}`).check();
  await chatOf(ann).getByText(HOSTILE).first().waitFor({ state: "detached" });
  for (const page of [ann, bob]) await button(page, "Close the chat").click();
  const first = await play(ann, bob);
  await rematch(ann, bob);
  await cy.goto(`/join/${code}`);
  assert.equal(new URL(cy.url()).pathname, new URL(ann.url()).pathname);
  const second = await play(ann, bob);
  const tally = ann.getByRole("table").filter({ hasText: "After 2 games" });
  const [, points] = await cells(tally.getByRole("row", { name: "Ann" }));
  assert.equal(Number(points), first.Ann + second.Ann);
  await talkTab(ann).click();
  assert.deepEqual(await chatOf(ann).locator("p").allInnerTexts(), ["Ann Ready?"]);
  await checkInBothLanguages(ann, "table-tally", "Après 2 parties");

  await link(ann, "Rumpus").click();
  await ann.getByText("Deck, rules and seats").click();
  await ann
    .getByLabel("Deck")
    .getByRole("option", { name: "Foods", selected: true })
    .waitFor({ state: "attached" });
  await button(gameBox(ann, "Super Strategic"), "Invite a friend").click();
  await ann.getByText("Super Strategic · Foods").waitFor();
  await ann.getByText(/Each pick has 2 minutes.*Nobody can watch/).waitFor();
});

test("the daily deal leads to a line to share", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const ann = await visit({ viewport: PHONE, refusals: true });
  const bob = await visit();
  const hands = [];
  for (const page of [bob, ann]) {
    await page.getByLabel("Your name").fill(page === ann ? "Ann" : "Bob");
    await button(page, "Today's deal").click();
    await asked(page, 1);
    hands.push(await hand(page).allTextContents());
    await play(page);
  }
  assert.deepEqual(hands[0], hands[1]);
  await bob.getByText("You are the first to finish it.").waitFor();
  await ann.getByText(/You are no\. [12] of 2 so far/).waitFor();
  const line = await ann.getByLabel("Your line, to share").inputValue();
  const { Ann } = await finalScores(ann);
  const shape = `^Super Strategic \\d{4}-\\d\\d-\\d\\d [🟩🟨⬛]{7} ${Ann} points http://rumpus.test:\\d+$`;
  assert.match(line, new RegExp(shape, "u"));
  await checkInBothLanguages(ann, "daily-result", "1 jour de suite");

  await link(ann, "Rumpus").click();
  await button(ann, "Today's result · 1 day in a row").waitFor();
  await checkScreen(ann, "daily-home");
  await button(ann, "Today's result · 1 day in a row").click();
  assert.equal(await ann.getByLabel("Your line, to share").inputValue(), line);
});

test("a challenge deals a friend the same hand", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [ann, bob] = [await visit(), await visit({ viewport: PHONE, refusals: true })];
  await startStrategic(ann, HOSTILE, "Play a bot");
  await asked(ann, 1);
  const dealt = await hand(ann).allTextContents();
  const score = (await play(ann))[HOSTILE];
  await button(ann, "Challenge a friend").click();
  const address = await ann.getByLabel("The challenge's link").inputValue();
  await checkScreen(ann, "challenge-link");

  await bob.goto(address.slice(0, -1));
  await heading(bob, "its link is cut short").waitFor();
  await bob.goto(address);
  await heading(bob, `${HOSTILE} scored ${score}. Can you beat that?`).waitFor();
  await checkInBothLanguages(bob, "challenge", "Relever le défi");
  await button(bob, "Take the challenge").click();
  await asked(bob, 1);
  assert.deepEqual(await hand(bob).allTextContents(), dealt);
  // The same moves meet the same bot.
  await play(bob);
  await bob.getByText(`You matched the challenge of ${score}.`).waitFor();
});
