// Teams of any season, on a phone: finding them, setting the pace, and what is kept of a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, chooseTeam, letTheCoachFinish, panel } from "./support/ballpark.js";
import { button, checkScreen, gameBox, PHONE, startSite } from "./support/browser.js";
import { downloaded, heading, link, rematch, roomOf } from "./support/steps.js";

const timeout = 240_000;
const chosen = (select) => select.locator(":checked").innerText();

test("one person plays 1961 against 1939, and lets the coach finish", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ viewport: PHONE });
  const lists = [];
  page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname === "/baseball/teams")
      lists.push([...searchParams.keys()].filter((key) => key !== "lang"));
  });
  await button(page, "Choose teams").click();
  const [visitors, hosts] = ["Visitors", "Home"].map((name) => page.getByRole("group", { name }));
  const finder = page.getByRole("dialog");
  await button(visitors, "Find a team").click();
  await checkScreen(page, "finder-famous");
  await button(finder, "1961 New York Yankees").click();
  await finder.waitFor({ state: "detached" });
  assert.equal(await chosen(visitors.getByLabel("Team")), "New York Yankees (109–53)");

  await button(hosts, "Find a team").click();
  await finder.getByLabel("every season of a club").selectOption("Los Angeles Dodgers (1901–2025)");
  await button(finder, "1955 Brooklyn Dodgers 98–55").waitFor();
  await finder.getByLabel("Search").fill("yank 193");
  await finder.getByText("Teams found: 10").waitFor();
  await checkScreen(page, "finder-search");
  await page.keyboard.press("Enter");
  await finder.locator(".found button:focus").waitFor();
  await finder.getByLabel("Search").fill("yank 1939");
  await button(finder, "1939 New York Yankees 106–45").waitFor();
  await finder.getByText(/^Teams found: 1$/).waitFor();
  await page.keyboard.press("Enter");
  await finder.waitFor({ state: "detached" });
  for (const [picker, name] of [
    [visitors, "Ralph Terry"],
    [hosts, "Lefty Gomez"],
  ]) {
    const starter = picker.getByLabel("Starting pitcher");
    await starter.selectOption(await starter.getByRole("option", { name }).innerText());
  }
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByRole("radio", { name: "A friend" }).check();
  await page.getByRole("radio", { name: "Coach" }).check();
  await page.getByText("such a game moves no rating").waitFor();
  await page.getByRole("radio", { name: "A bot" }).check();
  await checkScreen(page, "seasons-set-up");
  await button(page, "Create the game").click();
  assert.ok(lists.length > 0 && lists.every((filters) => filters.length > 0));

  const game = (part = "") => server.get(`/baseball/games/${roomOf(page)}${part}`);
  const starters = async () => {
    const { away_lineup, home_lineup } = await game();
    return [away_lineup, home_lineup].map(
      (lineup) => lineup.find((slot) => slot.position === "P").name,
    );
  };
  await heading(page, "1961 New York Yankees at 1939 New York Yankees").waitFor();
  assert.deepEqual(await starters(), ["Ralph Terry", "Lefty Gomez"]);
  await button(page, "Play ball!").click();
  assert.equal(await asked(page), "roll");
  assert.deepEqual(await page.locator(".team-nickname").allTextContents(), [
    "1961 Yankees",
    "1939 Yankees",
  ]);
  await page.getByRole("radio", { name: "Fast" }).click();
  await page.locator(".pace :checked + span", { hasText: "Fast" }).waitFor();
  await checkScreen(page, "seasons-pace");

  // A bunt with nobody on is a choice that the coach would not make.
  await button(panel(page), /^Bunt/).click();
  await page.locator('.ballpark:not([data-play="1"])').waitFor();
  await letTheCoachFinish(page, "The half-inning");
  // If the coach used a pinch hitter, the first question is who takes the field.
  await page.locator('[data-decision="defense"], [data-decision="lineup"]').waitFor();
  const { state, pace } = await game();
  assert.deepEqual(
    [state.inning, state.half, pace],
    [1, "bottom", { speed: "fast", coach_until: null }],
  );
  await letTheCoachFinish(page);
  await page.locator(".verdict").waitFor();

  const [bunt] = (await game("/choices")).choices;
  const costliest = page.getByRole("list", { name: "The costliest" }).getByRole("button");
  await costliest.getByText(`cost ${(bunt.cost * 100).toFixed(1)}`).click();
  await page.getByText(/^play 1 of/).waitFor();
  const before = page.getByRole("list", { name: "The choices before this play" });
  assert.deepEqual(await before.locator("b").allInnerTexts(), ["Bunt", "Swing"]);
  await checkScreen(page, "seasons-review");

  const { teams } = await game("/box_score");
  const text = await downloaded(button(page, "Box score (text)"));
  const { ab, r, h } = teams.away.batting_totals;
  assert.match(text, /^1961 New York Yankees at 1939 New York Yankees\n/);
  assert.match(text, new RegExp(`^Totals +${ab} +${r} +${h} `, "m"));
  assert.match(await downloaded(link(page, "Box score (CSV)")), /,Ralph Terry,/);

  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await downloaded(button(page, "Box score (text)"));
  await downloaded(link(page, "Box score (CSV)"));
  assert.deepEqual(
    names,
    ["txt", "csv"].map((kind) => `box-score-${roomOf(page).slice(0, 8)}.${kind}`),
  );

  const first = roomOf(page);
  await button(page, "Rematch").click();
  await page.getByText(/^19\d\d New York Yankees lead the series 1–0/).waitFor();
  assert.notEqual(roomOf(page), first);
  assert.deepEqual(
    (await starters()).filter((name) => /Terry|Gomez/.test(name)),
    [],
  );
  await button(page, "Play ball!").click();
  await letTheCoachFinish(page);
  await page
    .locator(".verdict")
    .getByText(/series.* (2–0|1–1)/)
    .waitFor();

  await link(page, "New game").click();
  await chooseTeam(visitors, 1961, "New York Yankees");
  await link(visitors, "Print the cards").click();
  await heading(page, "Roger Maris").waitFor();
  await checkScreen(page, "printed-cards");
  const cards = page.locator(".printed-card");
  const sheets = Math.ceil((await cards.count()) / 9);
  await page.emulateMedia({ media: "print" });
  const overflowing = await cards.evaluateAll((all) =>
    all.filter((card) => card.scrollHeight > card.clientHeight).map((card) => card.textContent),
  );
  assert.deepEqual(overflowing, []);
  const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format, margin })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, sheets, format);
  }
});

test("strangers are matched, and a host hurries two bots along", { timeout }, async (t) => {
  const { server, visit } = await startSite(t, { RUMPUS_PACE: "1" });
  const [ann, bob] = [
    await visit({ viewport: PHONE }),
    await visit({ viewport: PHONE, locale: "fr-CA" }),
  ];
  const look = async () => {
    await button(gameBox(ann, "Baseball"), "Play a stranger").click();
    await heading(ann, "Looking for an opponent").waitFor();
  };
  await look();
  await checkScreen(ann, "stranger");
  const left = roomOf(ann);
  await button(ann, "Stop looking").click();
  await look();
  await button(gameBox(bob, "Baseball"), "Défier un inconnu").click();
  assert.equal(await asked(ann), "roll");
  await bob.locator('.ballpark[data-status="active"]').waitFor();
  assert.equal(roomOf(bob), roomOf(ann));
  await bob
    .locator(".last-play")
    .getByText(/^\d{4} .+ chez \d{4} /)
    .waitFor();
  assert.equal((await server.get(`/baseball/games/${left}`)).reason, "called_off");
  await panel(ann).locator(".timer").waitFor();
  assert.equal(await ann.locator(".to-win, .pace").count(), 0);

  await button(ann, "Concede").click();
  await button(ann.getByRole("dialog"), "Concede").click();
  await rematch(ann, bob, "Accepter la revanche");
  await bob.locator('.ballpark[data-status="active"] .series').getByText("1–0").waitFor();
  assert.equal(await asked(ann), "roll");

  await bob.goto("/");
  await button(bob, "Voir deux robots").click();
  await bob.getByRole("radio", { name: "Lente" }).click();
  await bob.locator(".pace :checked + span", { hasText: "Lente" }).waitFor();
  await bob.reload();
  await bob.locator(".pace").waitFor();
  await panel(bob).getByText("s'amène au bâton").waitFor();
  await checkScreen(bob, "host-fr");
  await letTheCoachFinish(bob, "La partie");
  await bob.locator(".verdict").waitFor();
  const { reason, pace } = await server.get(`/baseball/games/${roomOf(bob)}`);
  assert.deepEqual([reason, pace.speed], ["completed", "slow"]);
});
