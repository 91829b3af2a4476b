// One press is one action, and quick hands are not held up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, panel } from "./support/ballpark.js";
import { button, gameBox, PHONE, settled, startSite } from "./support/browser.js";
import { hand as cards, players } from "./support/cards.js";
import { centreOf, commandsOf, handOn } from "./support/presses.js";
import { heading } from "./support/steps.js";

const timeout = 300_000;
const focusIsOn = (page, selector) => page.locator(`${selector}:focus`).waitFor();

test("at cards, a double press is one action and two quick ones are two", {
  timeout,
}, async (t) => {
  const page = await (await startSite(t)).visit({
    settling: true,
    viewport: PHONE,
    hasTouch: true,
  });
  const hand = await handOn(page, { touch: true });
  const name = page.getByLabel("Your name");
  await name.clear();
  await name.pressSequentially("Aaa  bb");
  assert.equal(await name.inputValue(), "Aaa  bb");

  const options = await centreOf(page.getByText("Deck, rules and seats"));
  await hand.tap(options);
  await hand.tap(options, 120);
  assert.ok(await page.getByRole("radio", { name: "4" }).isVisible());
  await page.getByRole("radio", { name: "4" }).check();
  await page.getByRole("radio", { name: "Strategic", exact: true }).check();
  await button(gameBox(page, "Strategic"), "Invite a friend").click();

  await page.locator(".short-code").waitFor();
  const sent = await commandsOf(page);
  const addABot = await centreOf(button(page, "Add a bot"));
  await hand.tap(addABot);
  await page.locator(".controls:enabled").getByText("bot", { exact: true }).waitFor();
  await hand.tap(addABot, 250);
  await hand.tap(addABot, 500);
  assert.deepEqual(await sent(), ["add_bot"]);
  await button(page, "Start now").click();
  await heading(page, "Pick your card").waitFor();
  assert.equal(await players(page).getByRole("listitem").count(), 2);

  const play = await centreOf(button(page, "Choose a card"));
  await hand.tap(await centreOf(cards(page).first()));
  await hand.tap(play, 120);
  assert.deepEqual(await sent(), ["start_now", "selected_card"]);

  await focusIsOn(page, '[data-round="2"][data-phase="game_time"] .controls:enabled');
  await hand.press("2");
  await focusIsOn(page, ".primary");
  await hand.press("Enter", 120);
  assert.deepEqual(await sent(), ["selected_card"]);
});

test("at the ballpark, no control takes a press that was meant for the last", {
  timeout,
}, async (t) => {
  const { visit } = await startSite(t);
  const [away, home] = [await visit({ settling: true }), await visit({ settling: true })];
  await button(gameBox(away, "Baseball"), "Invite a friend").click();
  await away.getByLabel("Who reads the cards?").selectOption("Manual: the batting manager");
  await button(away, "Create the game").click();
  await home.goto(await away.getByLabel("Send this link").inputValue());
  await button(home, "Take a seat").click();
  for (const page of [away, home]) await button(page, "Play ball!").click();

  const [hand, sent] = [await handOn(away), await commandsOf(away)];
  const usual = panel(away).locator(".primary:enabled");
  const swingIsAsked = async () => {
    const swing = away.locator('.decision:enabled [data-decision="roll"]');
    const pitch = panel(home).locator(":enabled.primary", { hasText: "Pitch" });
    const either = [swing, pitch].map((one) => one.waitFor().catch(() => {}));
    await Promise.race(either);
    if (await pitch.isVisible()) await pitch.click();
    await swing.waitFor();
  };
  const cardIsRead = () => usual.filter({ hasText: "The card says" }).waitFor();

  await swingIsAsked();
  const swing = await centreOf(usual);
  await hand.tap(swing);
  await cardIsRead();
  await hand.tap(swing, 250);
  const strikeout = await centreOf(away.locator('[data-for="strikeout"]'));
  await hand.tap(strikeout);
  await hand.tap(strikeout, 120);
  // A tap that is nowhere near the last, on a button that was not there a moment ago.
  await hand.tap(await centreOf(usual), 200);
  assert.deepEqual(await sent(), ["roll_dice"]);
  await button(away, "Confirm: Strikeout").click();

  await swingIsAsked();
  await usual.focus();
  await hand.press("Enter");
  await cardIsRead();
  await focusIsOn(away, ".primary");
  await hand.press("Enter", 250);
  await hand.press("Enter", undefined, { held: true });
  assert.deepEqual(await sent(), ["submit_manual_outcome", "roll_dice"]);
  await hand.press("k");
  await hand.press("Enter", 120);
  assert.deepEqual(await sent(), ["submit_manual_outcome"]);

  const answered = await commandsOf(home);
  await button(away, "Ask to undo").click();
  await button(home, "Agree").waitFor();
  await focusIsOn(home, ".decision");
  await settled(home);
  await home.keyboard.press("Enter");
  assert.deepEqual(await answered(), []);
  await home.keyboard.press("Tab");
  await home.keyboard.press("Enter");
  assert.deepEqual(await answered(), ["answer"]);

  await button(home, "Concede").click();
  await button(home.getByRole("dialog"), "Concede").click();
  await focusIsOn(away, ".final");
  assert.equal(await asked(away), null);
  await sent();
  await hand.press("Enter");
  assert.deepEqual(await sent(), []);

  await button(away, "To the start").click();
  const next = await centreOf(away.locator(".transport button").nth(3));
  await away.getByText("play 0 of 1").waitFor();
  await hand.tap(next);
  await hand.tap(await centreOf(away.locator(".transport button").nth(1)), 120);
  await hand.tap(next, 240);
  await away.getByText("play 1 of 1").waitFor();
});

test("in the console, a double click does not answer its own question", { timeout }, async (t) => {
  const { visit } = await startSite(t, { RUMPUS_ADMIN_TOKEN: "the-operators-token" });
  const desk = await visit({ settling: true });
  await desk.goto("/admin");
  await desk.getByLabel("Admin token").fill("the-operators-token");
  await button(desk, "Sign in").click();
  const [hand, dialog] = [await handOn(desk), desk.getByRole("dialog")];
  await hand.tap(await centreOf(button(desk, "Drain")));
  await hand.tap(await centreOf(button(dialog, "Drain")), 200);
  await hand.press("Enter", 250);
  assert.ok(await dialog.isVisible());
  await button(dialog, "Drain").click();
  await button(desk, "Resume").waitFor();
});
