// Downloading the record of a game that was played with a player's own deck.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, gameBox, startSite } from "./support/browser.js";
import { asked } from "./support/cards.js";
import { heading, link, roomOf, upload } from "./support/steps.js";

test("a private deck's record is saved by its player, and refused to a spectator", {
  timeout: 300_000,
}, async (t) => {
  const { server, visit } = await startSite(t, { RUMPUS_ADMIN_TOKEN: "operator" });
  const [owner, spectator] = [await visit(), await visit({ refusals: true })];
  await link(owner, "Make a deck").click();
  const peaks = Array.from({ length: 45 }, (_, n) => [`Peak ${n}`, 900 - n, n % 7, (n * 13) % 45]);
  await upload(owner, "Peaks.csv", [["Peak", "Height", "Huts", "Routes"], ...peaks]);
  await heading(owner, "45 cards").waitFor();
  await button(owner, "Save").click();
  await button(gameBox(owner, "Super Strategic"), "Play a bot").click();
  await asked(owner, 1);
  const close = { method: "POST", headers: { authorization: "Bearer operator" } };
  assert.ok((await fetch(`${server.url}/admin/rooms/${roomOf(owner)}/close`, close)).ok);

  await owner.getByText("Check the dice").click();
  const [file] = await Promise.all([
    owner.waitForEvent("download"),
    link(owner, "Download the record").click(),
  ]);
  assert.equal(JSON.parse(await readFile(await file.path(), "utf8")).kit.cards.length, 45);

  await spectator.goto(owner.url());
  await button(spectator, "See the result").click();
  await spectator.getByText("Check the dice").click();
  await link(spectator, "Download the record").click();
  await spectator.getByRole("alert").getByText("Only its owner and the game's players").waitFor();
});
