// What surrounds a ballgame, in Chromium: uploaded teams, codes, devices and the box score.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertFits, button, PHONE, startSite } from "./support/browser.js";
import {
  cells,
  HOSTILE,
  heading,
  joinByCode,
  link,
  linkDevice,
  rematch,
  roomOf,
  upload,
} from "./support/steps.js";

const timeout = 180_000;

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
