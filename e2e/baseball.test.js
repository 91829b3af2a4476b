// Baseball, played in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  asked,
  chooseTeam,
  dugout,
  letTheCoachFinish,
  panel,
  playUntil,
} from "./support/ballpark.js";
import {
  assertFits,
  button,
  checkScreen,
  gameBox,
  killAndRestart,
  PHONE,
  startSite,
} from "./support/browser.js";
import { roomOf } from "./support/steps.js";

const timeout = 300_000;
const HOSTILE_NAME = `<img src=x>"&amp;`;

/** The page of a finished game agrees with the server. Gives the plays that stand, in order. */
async function checkEnding(page, server) {
  await page.locator(".verdict").waitFor();
  const { plays } = await server.get(`/baseball/games/${roomOf(page)}/plays`);
  const standing = plays.filter((play) => !play.struck);
  await page.getByText(`play ${standing.length} of ${standing.length}`).waitFor();
  await assertFits(page);
  const lines = await page.locator(".play-log .call").allTextContents();
  assert.deepEqual(
    lines.reverse(),
    standing.map((play) => play.commentary),
  );

  // The replay works its line score out from the plays.
  const { state } = await server.get(`/baseball/games/${roomOf(page)}`);
  for (const [side, { innings, hits, errors }] of Object.entries(state.line_score)) {
    const cells = page.locator(`.line-score [data-side="${side}"] td:not(:empty)`);
    const expected = [...innings, state[`${side}_score`], hits, errors];
    assert.deepEqual(await cells.allTextContents(), expected.map(String));
  }
  return standing;
}

/** Every part of the replay shows the game as `play` left it. */
async function checkFrame(page, play) {
  const texts = (selector) => page.locator(selector).allTextContents();
  assert.deepEqual(await texts(".last-play .call"), [play.commentary]);
  assert.deepEqual(await texts('.play-log [aria-current="true"] .call'), [play.commentary]);
  assert.deepEqual(await texts(".runs"), [`${play.away_score}`, `${play.home_score}`]);
  assert.deepEqual(await texts(".outs"), [`${play.outs_before + play.outs_recorded} out`]);
  assert.deepEqual(
    await texts(".last-play .die text"),
    play.d6_one ? [`${play.d6_two_total}`, `${play.chaos_d20}`] : [],
  );
  const finals = [
    play.batter_final,
    play.on_first_final,
    play.on_second_final,
    play.on_third_final,
  ];
  for (const base of [1, 2, 3]) {
    const pieces = await page.locator(`.runner[data-base="${base}"]`).count();
    assert.equal(pieces, Number(finals.includes(base)));
  }
  const [chance] = await texts('.win-chart .key[data-side="home"] b');
  assert.ok(Math.abs(Number.parseInt(chance, 10) - 100 * play.home_win_probability) <= 1);
}

test("a manual game against a bot outlasts a reload and a kill", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ outages: true });
  await button(page, "Choose teams").click();
  await page.getByLabel("Who reads the cards?").selectOption("Manual: the batting manager");
  const visitors = page.getByRole("group", { name: "Visitors" });
  await chooseTeam(visitors, 1927, "New York Yankees");
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByText("House rules").click();
  await checkScreen(page, "baseball-set-up");

  await button(visitors, "Edit the lineup and bench").click();
  const ruth = await page.getByRole("option", { name: "Babe Ruth" }).first().innerText();
  await page.getByLabel("Batter 1").selectOption(ruth);
  const position = page.getByLabel("Position 1", { exact: true });
  const usual = await position.locator(":checked").innerText();
  await position.selectOption("SS");
  await page.getByText(`Nobody plays ${usual}. More than one player is at SS.`).waitFor();
  assert.ok(await button(page, "Save the team").isDisabled());
  await checkScreen(page, "baseball-team-editor");
  await position.selectOption(usual);
  await chooseTeam(page, 1998, "New York Yankees");
  const jeter = await page.getByRole("option", { name: "Derek Jeter" }).innerText();
  await page.getByLabel("Player", { exact: true }).selectOption(jeter);
  await button(page, "Add").click();
  await button(page, "Drop Benny Bengough").click();
  await button(page, "Save the team").click();
  await visitors
    .locator(":checked", { hasText: "My 1927 New York Yankees" })
    .waitFor({ state: "attached" });
  await button(page, "Create the game").click();

  await page.getByText("1 Babe Ruth").waitFor();
  const { teams } = await server.get(`/baseball/games/${roomOf(page)}`);
  const isOnTheTeam = (name) => teams.away.roster.some((player) => player.name === name);
  assert.deepEqual(["Derek Jeter", "Benny Bengough"].map(isOnTheTeam), [true, false]);
  await button(page, "Change the lineup").click();
  await button(page, "Move Babe Ruth down").press("Enter");
  await page.keyboard.press("Enter");
  await button(page, "Save the lineup").click();
  await page.getByText("3 Babe Ruth").waitFor();
  await button(page, "Play ball!").click();

  await playUntil(page, "outcome");
  const { pending_roll } = await server.get(`/baseball/games/${roomOf(page)}`);
  const assertRollIsShown = async () => {
    const lit = await page.locator('.grid span[data-lit="true"]').innerText();
    const says = await panel(page).locator(".primary").innerText();
    assert.equal(says, `The card says: ${lit.replace(/ [\d–]+$/, "").trim()}`);
    const [column, row] = ['th[data-lit="true"]', 'tr[data-lit="true"] th'];
    assert.equal(await page.locator(column).innerText(), `${pending_roll.d6_one}`);
    assert.equal(await page.locator(row).innerText(), `${pending_roll.d6_two_total}`);
  };
  await assertRollIsShown();
  await checkScreen(page, "baseball-read-the-card");
  await page.reload();
  await assertRollIsShown();
  await killAndRestart(page, server, () => panel(page).locator(".primary").click());

  await playUntil(page, null);
  const plays = await checkEnding(page, server);
  const { d6_one, d6_two_total, chaos_d20 } = plays[0];
  assert.deepEqual({ d6_one, d6_two_total, chaos_d20 }, pending_roll);
  assert.ok(plays.at(-1).inning >= 3);

  await button(page, "To the start").click();
  assert.deepEqual(await page.locator(".runs").allTextContents(), ["0", "0"]);
  for (const play of plays.slice(0, 12)) {
    await page.keyboard.press("ArrowRight");
    await checkFrame(page, play);
  }
  await page.keyboard.press("ArrowLeft");
  await checkFrame(page, plays[10]);
  await checkScreen(page, "baseball-replay");
  await page.getByRole("slider").press("End");
  await checkFrame(page, plays.at(-1));
  await page.locator(".play-log summary").last().click();
  await page.locator(".play-log li button").last().click();
  await checkFrame(page, plays[0]);
  await button(page, "Play the game back").click();
  await page.getByText(/play ([3-9]|\d\d+) of/).waitFor();
});

test("one click starts an auto game, with a pinch hitter and a reliever", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ viewport: PHONE });
  await button(gameBox(page, "Baseball"), "Play a bot").click();
  assert.equal(await asked(page), "roll");
  // Whoever bats for the DH becomes the DH, and leaves no position to fill.
  const { away_lineup } = await server.get(`/baseball/games/${roomOf(page)}`);
  if (away_lineup[0].position === "DH") {
    await panel(page).locator(".primary").click();
    await playUntil(page, "roll");
  }
  await button(page, "Bench and bullpen").click();
  await button(page, "Make the change").click();
  await page.locator(".last-play").getByText("bats for").waitFor();
  await playUntil(page, "lineup");
  await checkScreen(page, "baseball-fill-a-position");
  await button(panel(page), "Make the change").click();

  assert.equal(await asked(page), "defense");
  await button(page, "Bench and bullpen").click();
  await button(page, "Make the change").click();
  await page.getByRole("alert").getByText("must face a batter before he is replaced").waitFor();
  await button(page, "Orders").click();
  await page.getByLabel("Ask me to set the field").selectOption("For every batter");
  await panel(page).locator(".primary").click();
  await playUntil(page, "defense");
  const relievedAt = Number(await page.locator(".ballpark").getAttribute("data-play"));
  await button(page, "Bench and bullpen").click();
  const candidate = dugout(page).locator(".candidates b").nth(1);
  const reliever = await candidate.innerText();
  await candidate.click();
  await page.getByText(`See ${reliever}'s card`).click();
  await dugout(page).getByRole("table").waitFor();
  await checkScreen(page, "baseball-bullpen");
  await button(page, "Make the change").click();
  await page.getByText(`${reliever} tires`).waitFor();
  await playUntil(page, "roll");

  for (let decision = 0; decision < 5; decision++) {
    assert.notEqual(await asked(page), "outcome");
    await button(page, "Let the coach decide").press("Enter");
  }
  await letTheCoachFinish(page);
  const plays = await checkEnding(page, server);
  assert.ok(plays.at(-1).inning >= 9);
  const { teams } = await server.get(`/baseball/games/${roomOf(page)}`);
  const { pitcher_id } = plays.find((play) => play.play_number === relievedAt);
  assert.equal(teams.away.roster.find((one) => one.lineup_id === pitcher_id).name, reliever);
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
  await checkScreen(away, "baseball-invite");
  await button(away, "Play ball!").click();

  await home.goto(link);
  await button(home, "Take a seat").click();
  await home.getByText("Names are missing: 1, 2, 3").waitFor();
  for (const [n, field] of (await home.locator(".sheet").getByRole("textbox").all()).entries()) {
    await field.fill(`${HOSTILE_NAME} ${n}`);
  }
  await home.getByLabel("Copy ratings").check();
  await home
    .getByRole("group", { name: `${HOSTILE_NAME} 4` })
    .getByLabel("Range")
    .selectOption("1");
  await checkScreen(home, "baseball-type-a-lineup");
  await button(home, "Save the lineup").click();
  await home.getByText("Keep as one of my teams").click();
  await button(home, "Save the team").click();
  await home.getByText("Saved. To play it again").waitFor();
  await button(home, "Play ball!").click();

  await playUntil(away, "outcome");
  await checkScreen(away, "baseball-keypad");
  await button(away, "X-check").click();
  await checkScreen(away, "baseball-which-fielder");
  await button(away, "SS").click();
  for (const page of [away, home]) {
    const xCheck = page.getByRole("region", { name: "X-check" });
    await xCheck.getByRole("heading", { name: HOSTILE_NAME }).waitFor();
    assert.equal(await xCheck.getByRole("listitem").count(), 4);
    await xCheck.getByText("Range 1").waitFor();
  }
  await checkScreen(away, "baseball-x-check");
  await button(away, "Ask to undo").click();
  await button(home, "Agree").waitFor();
  await checkScreen(home, "baseball-undo");
  await button(home, "Agree").click();
  await button(away, "Home run").click();
  await button(away, "Confirm: Home run").click();

  const strikeEveryoneOut = async (page) => {
    for (await playUntil(page, "outcome"); await asked(page); await playUntil(page, "outcome")) {
      await page.keyboard.press("k");
      await page.keyboard.press("Enter");
    }
  };
  await Promise.all([away, home].map(strikeEveryoneOut));
  for (const page of [away, home]) assert.equal((await checkEnding(page, server)).length, 19);
  await away.getByRole("heading", { name: "You win!" }).waitFor();
  assert.equal(await away.locator("img").count(), 0);

  const latecomer = await visit();
  await latecomer.goto(link);
  await button(latecomer, "Take a seat").click();
  await button(latecomer, "See the result").click();
  await checkEnding(latecomer, server);

  await home.getByRole("link", { name: "New game" }).click();
  await home.getByRole("radio", { name: "SBA" }).check();
  await home.getByRole("group", { name: "Visitors" }).getByLabel("Season").selectOption("Saved");
  await button(home, "Create the game").click();
  await home.getByRole("heading", { name: "Mudville Nine at" }).waitFor();
  const again = await server.get(`/baseball/games/${roomOf(home)}`);
  const typed = Array.from({ length: 10 }, (_, n) => `${HOSTILE_NAME} ${n}`);
  assert.deepEqual(
    again.away_lineup.map((slot) => slot.name),
    typed,
  );
  assert.equal(again.teams.away.roster[4].ratings.fielding.SS.range, 1);
});
