// What surrounds a game, in Chromium: codes, rematches, devices, uploads and the box score.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertFits, button, gameBox, PHONE, startSite } from "./support/browser.js";

const timeout = 90_000;
const HOSTILE = `<img src=x>"&amp;`;

const link = (page, name) => page.getByRole("link", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const roomOf = (page) => new URL(page.url()).pathname.split("/").at(-1);
const cells = (row) => row.getByRole("cell").allInnerTexts();

function upload(page, name, rows) {
  const quote = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
  const buffer = Buffer.from(rows.map((row) => row.map(quote).join(";")).join("\n"));
  return page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/csv", buffer });
}

async function joinByCode(guest, host) {
  const code = await host.locator(".short-code").innerText();
  await guest.getByLabel("Have a code?").fill(code.toLowerCase().replace(/^.../, "$& "));
  await button(guest, "Join").click();
}

async function linkDevice(first, second) {
  await link(first, "My games").click();
  await button(first, "Make a link").click();
  const url = await first.getByLabel("Open this on the other device").inputValue();
  await assertFits(first);
  await second.goto(url);
  await button(second, "Use this device").click();
  await heading(second, "My games").waitFor();
  return url;
}

async function rematch(asker, other) {
  const lastRoom = roomOf(asker);
  await button(asker, "Rematch").click();
  await asker.getByText("You have offered a rematch").waitFor();
  await assertFits(asker);
  await button(other, "Accept the rematch").click();
  for (const page of [asker, other]) await page.waitForURL((url) => !url.href.includes(lastRoom));
  assert.equal(roomOf(asker), roomOf(other));
}

test("friends meet by code, play again, and keep their ratings", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const [host, guest, tablet] = [await visit({ viewport: PHONE }), await visit(), await visit()];
  await assertFits(host);
  await host.getByLabel("Your name").fill("Anaïs");
  await host.getByText("Deck, rules and seats").click();
  await host.getByRole("radio", { name: "Strategic", exact: true }).check();
  await button(gameBox(host, "Strategic"), "Invite a friend").click();
  await host.getByRole("img", { name: "QR code" }).waitFor();
  await assertFits(host);
  await guest.getByLabel("Your name").fill(HOSTILE);
  await joinByCode(guest, host);
  for (let round = 1; round <= 7; round++) {
    for (const page of [host, guest]) {
      const board = page.locator(`.board[data-round="${round}"]`);
      await board.getByRole("list", { name: "Your hand" }).getByRole("button").first().click();
      await board.getByRole("button", { name: /^Play / }).click();
    }
  }
  await rematch(host, guest);
  for (const page of [host, guest]) await heading(page, "Pick your card").waitFor();

  await link(tablet, "Games to watch").click();
  await link(tablet, HOSTILE).click();
  await tablet.getByText("You are watching").waitFor();

  const spent = await linkDevice(host, tablet);
  assert.equal(await tablet.getByLabel("Your name").inputValue(), "Anaïs");
  await tablet.getByLabel("Your name").fill("Zoé");
  await button(tablet, "Rename").click();
  await tablet.getByText("You are Zoé").waitFor();
  await link(tablet, "Anaïs").first().click();
  await heading(tablet, "Pick your card").waitFor();

  await host.goto("/play/leaderboards");
  await host.getByRole("radio", { name: "Strategic", exact: true }).check();
  const { entries } = await server.get("/leaderboard?game_type=STRATEGIC");
  assert.deepEqual(entries.map((entry) => entry.pseudo).sort(), [HOSTILE, "Zoé"]);
  for (const { pseudo, rating } of entries) {
    const row = host.getByRole("row", { name: pseudo });
    await row.waitFor();
    assert.deepEqual((await cells(row)).slice(0, 2), [rating.toLocaleString("en"), "1"]);
  }
  await assertFits(host);

  await link(host, "My games").click();
  await button(host, "Forget me").click();
  await button(host.getByRole("dialog"), "Forget me").click();
  await heading(host, "Pull up a chair").waitFor();
  assert.deepEqual(await host.evaluate(() => Object.keys(localStorage)), ["rumpus:language"]);
  assert.equal((await server.get("/leaderboard?game_type=STRATEGIC")).entries.length, 1);

  const latecomer = await visit({ refusals: true });
  await latecomer.goto(spent);
  await button(latecomer, "Use this device").click();
  await heading(latecomer, "This link has been used").waitFor();
});

test("an uploaded deck is previewed and played, and its text stays text", {
  timeout,
}, async (t) => {
  const { visit } = await startSite(t);
  const page = await visit({ viewport: PHONE, refusals: true });
  await link(page, "Make a deck").click();
  const peak = (_, n) => [`${HOSTILE} ${n}`, `8,${100 + n}`, n, 1900 + n, 99 - n];
  await upload(page, "Peaks.csv", [
    ["Peak", "Height (km)", `${HOSTILE}, too`, "First ascent", "Routes"],
    ...Array.from({ length: 45 }, peak),
    ["Unclimbed", "7,570", 1, "", 0],
  ]);
  await page.getByRole("alert").getByText("ambiguous").waitFor();
  await page.getByLabel("Decimal mark").selectOption("Comma");
  await heading(page, "45 cards, 4 indicators").waitFor();
  await page.getByText("Rows left out: 1").waitFor();
  await page.getByLabel("First ascent").uncheck();
  await heading(page, "46 cards, 3 indicators").waitFor();
  assert.deepEqual(await cells(page.getByRole("row", { name: `${HOSTILE} 1` })), [
    "8.101",
    "1",
    "98",
  ]);
  await assertFits(page);
  assert.equal(await page.locator("img").count(), 0);
  await button(page, "Save").click();

  await button(gameBox(page, "Super Strategic"), "Play a bot").click();
  await page.getByRole("list", { name: "Your hand" }).getByText(HOSTILE).first().waitFor();
  assert.equal(await page.locator("img").count(), 0);

  await page.goto("/play/decks");
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await heading(page, "Your decks").waitFor({ state: "hidden" });
});

test("an uploaded team plays a friend by code, from two devices", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [away, home, tablet] = [await visit({ viewport: PHONE }), await visit(), await visit()];
  await link(away, "Bring a team").click();
  const positions = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "P"];
  const players = positions.map((position) => [`${HOSTILE} ${position}`, position]);
  await upload(away, "Owls.csv", [["name", "position"], ...players]);
  await heading(away, "10 players").waitFor();
  await assertFits(away);
  await button(away, "Save").click();
  await away.getByRole("radio", { name: "A friend" }).check();
  await button(away, "Create the game").click();
  await joinByCode(home, away);
  await button(home, "Take a seat").click();
  await home.getByText(`${HOSTILE} SS`).waitFor();
  await button(home, "Play ball!").click();

  await linkDevice(away, tablet);
  await link(tablet, "Owls @").click();
  await button(tablet, "Play ball!").click();
  await tablet.getByText("Box score").click();
  await tablet
    .getByRole("table", { name: "Owls, Batting" })
    .getByText(`${HOSTILE} C`)
    .first()
    .waitFor();
  assert.equal(await tablet.locator("img").count(), 0);
  await button(home, "Concede").click();
  await button(home.getByRole("dialog"), "Concede").click();
  await rematch(tablet, home);
  for (const page of [tablet, home]) await button(page, "Play ball!").click();
  await home.locator('.ballpark[data-status="active"]').waitFor();
});

test("a finished ballgame has its box score, chart and files", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ viewport: PHONE });
  await button(page, "Watch two bots").click();
  await page.locator(".verdict").waitFor();
  await link(page, "Full record").waitFor();
  await assertFits(page);
  const game = `/baseball/games/${roomOf(page)}`;
  const { teams, winner } = await server.get(`${game}/box_score`);
  for (const { name, batting_totals: totals, pitching } of Object.values(teams)) {
    const lastRow = (part) =>
      page
        .getByRole("table", { name: `${name}, ${part}` })
        .getByRole("row")
        .last();
    const { ab, r, h, rbi, bb, so } = totals;
    assert.deepEqual(await cells(lastRow("Batting")), [ab, r, h, rbi, bb, so].map(String));
    const [innings, thirds] = (await cells(lastRow("Pitching")))[0].split(".").map(Number);
    assert.equal(innings * 3 + thirds, pitching.at(-1).outs);
  }
  await page.getByText(`${teams[winner].name} 100%`, { exact: true }).waitFor();

  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), link(page, name).click()]);
    return readFile(await file.path(), "utf8");
  };
  assert.match(await download("Retrosheet file"), /^id,.*^play,9,/ms);
  assert.equal(JSON.parse(await download("Full record")).room_id, roomOf(page));
});
