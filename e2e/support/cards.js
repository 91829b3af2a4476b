// Playing a card game in a browser. Nothing here depends on what is dealt.

import assert from "node:assert/strict";
import { assertFits, button, gameBox } from "./browser.js";

export const ROUNDS = [1, 2, 3, 4, 5, 6, 7];

export const hand = (page) => page.getByRole("list", { name: "Your hand" }).getByRole("button");
export const players = (page) => page.getByRole("list", { name: "Players" });
/** Everything but the countdown. */
export const onTheBoard = (page) =>
  page
    .locator(".board")
    .locator(".players, .felt, .prompt h2, .event-cards, .hand, aside")
    .allInnerTexts();

/** Waits until the page is asked something in this round, and says what. */
export async function asked(page, round) {
  const prompt = page
    .locator(`.board[data-round="${round}"]`)
    .getByRole("heading", { name: /^(Play an event card\?|Pick your card)$/ });
  return (await prompt.innerText()) === "Pick your card" ? "card" : "event";
}

export async function playEventCard(page) {
  await page.getByRole("list", { name: "Your event cards" }).getByRole("button").first().click();
  if (await hand(page).first().isEnabled()) await hand(page).first().click();
  await page
    .getByRole("button", { name: /^Play / })
    .last()
    .click();
}

export async function pickCard(page) {
  await page.getByRole("heading", { name: "Pick your card" }).waitFor();
  await hand(page).first().click();
  await page.getByRole("button", { name: /^Play / }).click();
}

export async function playRound(page, round) {
  if ((await asked(page, round)) === "event") await playEventCard(page);
  await pickCard(page);
  await assertFits(page);
}

/** The final scores by name, once they are seen to be the sums of the seven rounds. */
export async function finalScores(page) {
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
  assert.deepEqual(Object.fromEntries(await pairs(".standings .seats li")), sums);
  return sums;
}

/** Presses a button of the home page's card box, for the game without event cards. */
export async function startStrategic(page, name, how) {
  await page.getByLabel("Your name").fill(name);
  await page.getByText("Deck, rules and seats").click();
  await page.getByRole("radio", { name: "Strategic", exact: true }).check();
  await button(gameBox(page, "Strategic"), how).click();
  await players(page).waitFor();
}
