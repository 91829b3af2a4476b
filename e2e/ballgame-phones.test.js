// The ballpark on small phones, upright and on their sides, with the widest names.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { asked, dugout, panel, typedLineup } from "./support/ballpark.js";
import { assertFits, button, startSite } from "./support/browser.js";
import { Manager } from "./support/manager.js";

const timeout = 180_000;
const PHONES = [
  [320, 568, "fr-CA"],
  [375, 667, "en-US"],
  [390, 720, "fr-CA"],
  [568, 320, "fr-CA"],
];

const wideName = (start) => `${start}`.padEnd(24, "Wm");

function createGame(server, rules) {
  return server.post("/baseball/games", {
    league_id: "sba",
    away_name: wideName("A"),
    away_lineup: typedLineup((place) => wideName(`A${place}`)),
    home_name: wideName("H"),
    home_lineup: typedLineup((place) => wideName(`H${place}`)),
    ...rules,
  });
}

async function readyManager(t, server, gameId, invite) {
  const { token } = await server.post("/players", { pseudo: wideName(`R${invite[0]}`) });
  const manager = new Manager(t, server, gameId, { auth: { token } });
  await manager.do("join_game", { invite });
  await manager.do("set_orders", { ask_defense: "never" });
  await manager.do("start_game");
  return manager;
}

/** For each element, its box; or with `inked`, the box of its text. */
function boxesOf(page, selector, inked = false) {
  return page.locator(selector).evaluateAll((elements, inked) => {
    const text = new Range();
    return elements.map((element) => {
      text.selectNodeContents(element);
      const { left, right, top, bottom } = (inked ? text : element).getBoundingClientRect();
      return { name: element.textContent, left, right, top, bottom };
    });
  }, inked);
}

async function assertInView(page, moment, ...selectors) {
  const { width, height } = page.viewportSize();
  if (process.env.RUMPUS_SCREENSHOTS) {
    const name = `ballpark-${width}x${height}-${moment}.png`;
    await page.screenshot({ path: join(process.env.RUMPUS_SCREENSHOTS, name) });
  }
  await assertFits(page);
  for (const selector of selectors) {
    const boxes = await boxesOf(page, selector);
    const outside = boxes.filter(({ top, bottom }) => top < -1 || bottom > height + 1);
    assert.ok(boxes.length > 0, `${moment}: there is no ${selector}`);
    assert.deepEqual(outside, [], `${moment}, at ${width}×${height}: ${JSON.stringify(outside)}`);
  }
}

async function assertApart(page, selector, gap = 0) {
  const boxes = await boxesOf(page, selector, true);
  const meet = (a, b) =>
    a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom && b.top < a.bottom;
  const pairs = boxes.flatMap((a, n) =>
    boxes.slice(0, n).flatMap((b) => (meet(a, b) ? `${b.name} meets ${a.name}` : [])),
  );
  assert.ok(boxes.length > 1);
  assert.deepEqual(pairs, []);
}

test("on a small phone, what matters in a ballgame is in view", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  for (const [width, height, locale] of PHONES) {
    const { game_id, invites } = await createGame(server, { decision_seconds: 600 });
    const rival = await readyManager(t, server, game_id, invites.home);
    const page = await visit({ viewport: { width, height }, locale });
    const action = [".decision h2", ".decision .timer", ".decision .choices .button"];
    const toTheBottom = () => page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const correct = async (correction) => {
      await rival.do("propose", { correction });
      await page.locator('[data-decision="proposal"]').waitFor();
      await assertInView(page, "proposal", ...action);
      await panel(page).locator(".primary").click();
    };
    await page.goto(`/play/baseball/${game_id}#invite=${invites.away}`);
    await page.locator("main .primary").click();
    await page.locator(".pregame").waitFor();
    await assertInView(page, "pregame");
    await page.locator(".pregame .primary:visible").click();
    assert.equal(await asked(page), "roll");
    await assertInView(page, "first-batter", ".scoreboard", ...action);

    // First and third give the most choices that there can be.
    await toTheBottom();
    await correct({ runners: [1, 3].map((base) => ({ base, lineup_id: 6 + base })) });
    await panel(page).locator(".choices .button").nth(5).waitFor();
    await assertInView(page, "six-choices", ".scoreboard", ...action);

    await button(page, /^(Bench|Banc)/).click();
    await assertInView(page, "bench", ".dugout form .primary", ".dugout .timer");
    await dugout(page).getByRole("textbox").fill(wideName("Pinch"));
    await toTheBottom();
    await dugout(page).getByRole("textbox").press("Enter");
    await page.locator(".last-play").getByText("Pinch").waitFor();
    await assertInView(page, "substituted", ".scoreboard");
    await rival.do("set_defense");
    assert.equal(await asked(page), "roll");
    await assertInView(page, "pinch-hitter", ".last-play", ...action);

    await panel(page).locator(".primary").click();
    await page.locator(".keypad").waitFor();
    await assertInView(page, "keypad", ".last-play", ".keypad");
    await page.keyboard.press("k");
    await page.keyboard.press("Enter");
    await page.locator('.ballpark[data-play="3"] [data-decision="roll"]').waitFor();
    await correct({ outs: 3 });
    await page.locator('[data-decision="lineup"]').waitFor();
    await assertInView(page, "vacancy", ".decision .timer", ".decision .primary");
    await panel(page).locator(".primary").click();
    await page.locator('[data-decision="lineup"]').waitFor({ state: "detached" });
    await correct({ runners: [1, 2, 3].map((base) => ({ base, lineup_id: 105 + base })) });
    await page.locator('[data-decision="defense"]').waitFor();
    await assertInView(page, "defense", ".scoreboard", ...action);
    await assertApart(page, ".diamond text");

    await toTheBottom();
    await page.setViewportSize({ width: height, height: width });
    await page.waitForFunction(
      () => document.querySelector(".timer").getBoundingClientRect().top > 0,
    );
    await assertInView(page, "turned", ...action);
    await page.setViewportSize({ width, height });

    await toTheBottom();
    await rival.do("concede");
    await page.locator(".verdict").waitFor();
    await assertInView(page, "final", ".verdict", ".final .primary");
  }
});

test("names and figures stay apart, and every inning is shown", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const { game_id, invites } = await createGame(server, { innings: 12 });
  const away = await readyManager(t, server, game_id, invites.away);
  const home = await readyManager(t, server, game_id, invites.home);
  const correct = async (correction) => {
    await away.do("propose", { correction });
    await home.do("answer", { accept: true });
  };
  for (let hit = 0; hit < 11; hit++) {
    await away.do("roll_dice");
    await away.do("submit_manual_outcome", { outcome: "homerun" });
  }
  for (let half = 0; half < 22; half++) await correct({ outs: 3, home_score: half > 0 ? 11 : 0 });
  await correct({ outs: 2, runners: [1, 2, 3].map((base) => ({ base, lineup_id: 5 + base })) });

  const page = await visit({ viewport: { width: 320, height: 568 } });
  await page.goto(`/play/baseball/${game_id}?watch`);
  const assertInnings = async (count) => {
    await page.getByText(`Top ${count}`).first().waitFor();
    await assertInView(page, `${count}-innings`, ".line-score");
    const headings = await page.locator(".line-score thead th").allTextContents();
    assert.deepEqual(
      headings.slice(0, count),
      Array.from({ length: count }, (_, n) => `${n + 1}`),
    );
    await assertApart(page, ".line-score :is(thead th, td:not(:empty))", 2);
    await assertApart(page, ".line-score td.total", 6);
  };
  await assertInnings(12);
  const runs = await page.locator('.line-score [data-side="away"] td').allTextContents();
  assert.deepEqual(runs, ["11", ...Array(11).fill("0"), "11", "11", "0"]);

  for (const infield of ["normal", "corners_in", "in"]) {
    await home.do("call_time");
    await home.do("set_defense", { infield });
    await page.reload();
    await page.locator('.runner[data-base="3"]').waitFor();
    await assertInView(page, `infield-${infield}`, ".diamond");
    await assertApart(page, ".diamond text");
    await correct({ outs: 2 });
  }
  for (let half = 0; half < 6; half++) await correct({ outs: 3 });
  await assertInnings(15);
});
