// Baseball, played in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertFits,
  button,
  gameBox,
  killAndRestart,
  PHONE,
  startSite,
} from "./support/browser.js";

const timeout = 180_000;
const HOSTILE_NAME = `<img src=x>"&amp;`;

const panel = (page) => page.locator(".decision");
const gameIdOf = (page) => new URL(page.url()).pathname.split("/").at(-1);

/** Waits until the page is asked something, and says what: null once the game is over. */
function asked(page) {
  return page
    .locator('.decision:enabled [data-decision], .ballpark[data-status="finished"]')
    .getAttribute("data-decision");
}

/** Takes the usual choice at each decision, until `decision` is asked or the game is over. */
async function playUntil(page, decision) {
  for (let next = await asked(page); next && next !== decision; next = await asked(page)) {
    await panel(page).locator(".primary").press("Enter");
  }
}

async function checkEnding(page, server) {
  await page.locator(".verdict").waitFor();
  await assertFits(page);
  const { plays } = await server.get(`/baseball/games/${gameIdOf(page)}/plays`);
  const { away_score, home_score } = plays.at(-1);
  assert.deepEqual(await page.locator(".runs").allInnerTexts(), [`${away_score}`, `${home_score}`]);
  const log = page.locator(".play-log li");
  const standing = plays.filter((play) => !play.struck).reverse();
  await log.nth(standing.length - 1).waitFor({ state: "attached" });
  const lines = await log.allTextContents();
  assert.equal(lines.length, standing.length);
  for (const [n, line] of lines.entries()) assert.ok(line.startsWith(standing[n].commentary));
  return standing;
}

test("a manual game against a bot outlasts a reload and a kill", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ outages: true });
  await button(page, "Choose teams").click();
  await page.getByLabel("Who reads the cards?").selectOption("Manual: the batting manager");
  const visitors = page.getByRole("group", { name: "Visitors" });
  await visitors.getByLabel("Season").selectOption("1927");
  await visitors.getByLabel("Team").selectOption("New York Yankees");
  await page.getByRole("radio", { name: "3" }).check();
  await button(page, "Create the game").click();
  await button(page, "Change the lineup").click();
  const ruth = await page.getByRole("option", { name: "Babe Ruth" }).first().innerText();
  await page.getByLabel("Batter 1").selectOption(ruth);
  await button(page, "Save the lineup").click();
  await page.getByText("1 Babe Ruth").waitFor();
  await button(page, "Play ball!").click();

  await playUntil(page, "outcome");
  const { pending_roll } = await server.get(`/baseball/games/${gameIdOf(page)}`);
  const assertRollIsShown = async () => {
    const lit = await page.locator('.grid span[data-lit="true"]').innerText();
    const says = await panel(page).locator(".primary").innerText();
    assert.equal(says, `The card says: ${lit.replace(/ [\d–]+$/, "").trim()}`);
    const [column, row] = ['th[data-lit="true"]', 'tr[data-lit="true"] th'];
    assert.equal(await page.locator(column).innerText(), `${pending_roll.d6_one}`);
    assert.equal(await page.locator(row).innerText(), `${pending_roll.d6_two_total}`);
  };
  await assertRollIsShown();
  await page.reload();
  await assertRollIsShown();
  await killAndRestart(page, server, () => panel(page).locator(".primary").click());

  await playUntil(page, null);
  const plays = await checkEnding(page, server);
  const { d6_one, d6_two_total, chaos_d20 } = plays.at(-1);
  assert.deepEqual({ d6_one, d6_two_total, chaos_d20 }, pending_roll);
  assert.ok(plays[0].inning >= 3);
});

test("one click starts an auto game, with a pinch hitter and a reliever", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ viewport: PHONE });
  await button(gameBox(page, "Baseball"), "Play a bot").click();
  assert.equal(await asked(page), "roll");
  await page.getByText("Bench and bullpen").click();
  await button(page, "Make the change").click();
  await page.getByText("Now at PH").waitFor();
  await playUntil(page, "lineup");
  await assertFits(page);
  await button(panel(page), "Make the change").click();

  assert.equal(await asked(page), "defense");
  const reliever = await page.getByLabel("With", { exact: true }).locator(":checked").innerText();
  await assertFits(page);
  await button(page, "Make the change").click();
  await page.getByRole("heading", { name: reliever.split(" · ")[0], exact: true }).waitFor();

  for (let next = await asked(page); next; next = await asked(page)) {
    assert.notEqual(next, "outcome");
    await button(page, "Let the coach decide").press("Enter");
  }
  const [lastPlay] = await checkEnding(page, server);
  assert.ok(lastPlay.inning >= 9);
});

test("friends play sba from typed names, with an X-check and an undo", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const [away, home] = [await visit({ viewport: PHONE }), await visit()];
  await button(gameBox(away, "Baseball"), "Invite a friend").click();
  await away.getByRole("radio", { name: "SBA" }).check();
  await away.getByRole("radio", { name: "3" }).check();
  const hosts = away.getByRole("group", { name: "Home" });
  await hosts.getByLabel("Season").selectOption("Own team");
  await hosts.getByLabel("Team").fill("Mudville Nine");
  await assertFits(away);
  await button(away, "Create the game").click();
  const link = await away.getByLabel("Send this link").inputValue();
  await assertFits(away);
  await button(away, "Play ball!").click();

  await home.goto(link);
  await button(home, "Take a seat").click();
  await button(home, "Save the lineup").waitFor();
  for (const [n, field] of (await home.getByRole("textbox").all()).entries()) {
    await field.fill(`${HOSTILE_NAME} ${n}`);
  }
  await button(home, "Save the lineup").click();
  await button(home, "Play ball!").click();

  await playUntil(away, "outcome");
  await assertFits(away);
  await button(away, "X-check").click();
  await button(away, "SS").click();
  for (const page of [away, home]) {
    const xCheck = page.getByRole("region", { name: "X-check" });
    await xCheck.getByRole("heading", { name: HOSTILE_NAME }).waitFor();
    assert.equal(await xCheck.getByRole("listitem").count(), 4);
    await assertFits(page);
  }
  await button(away, "Ask to undo").click();
  await button(home, "Agree").click();
  await button(away, "Home run").click();
  await button(away, "Confirm: Home run").click();

  const strikeEveryoneOut = async (page) => {
    for (await playUntil(page, "outcome"); await asked(page); await playUntil(page, "outcome")) {
      await button(page, "Strikeout").press("Enter");
      await button(page, "Confirm: Strikeout").press("Enter");
    }
  };
  await Promise.all([away, home].map(strikeEveryoneOut));
  for (const page of [away, home]) assert.equal((await checkEnding(page, server)).length, 19);
  await away.getByRole("heading", { name: "You win!" }).waitFor();
  assert.equal(await away.locator("img").count(), 0);

  const latecomer = await visit();
  await latecomer.goto(link);
  await button(latecomer, "Take a seat").click();
  await button(latecomer, "Watch").click();
  await checkEnding(latecomer, server);
});
