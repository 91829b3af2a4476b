// What surrounds a card game, in Chromium: codes, rematches, devices and uploads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, button, checkScreen, gameBox, PHONE, startSite } from "./support/browser.js";
import {
  cells,
  HOSTILE,
  heading,
  joinByCode,
  link,
  linkDevice,
  rematch,
  upload,
} from "./support/steps.js";

const timeout = 300_000;

test("friends meet by code, play again, and keep their ratings", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const [host, guest, tablet] = [await visit({ viewport: PHONE }), await visit(), await visit()];
  await assertFits(host);
  await host.getByLabel("Your name").fill("Anaïs");
  await host.getByText("Deck, rules and seats").click();
  await host.getByRole("radio", { name: "Strategic", exact: true }).check();
  await gameBox(host, "Strategic").getByLabel("Show on the public list").check();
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
  await link(tablet, HOSTILE).waitFor();
  await checkScreen(tablet, "games-to-watch");
  await link(tablet, HOSTILE).click();
  await tablet.getByText("You are watching").waitFor();

  const spent = await linkDevice(host, tablet);
  await checkScreen(host, "my-games");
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
  await checkScreen(host, "leaderboards");

  await link(host, "My games").click();
  await button(host, "Forget me").click();
  await button(host.getByRole("dialog"), "Forget me").click();
  await heading(host, "Pull up a chair").waitFor();
  assert.deepEqual(await host.evaluate(() => Object.keys(localStorage)), ["rumpus:language"]);
  assert.equal((await server.get("/leaderboard?game_type=STRATEGIC")).entries.length, 1);

  const latecomer = await visit({ refusals: true });
  await latecomer.goto(spent);
  await heading(latecomer, "Play on this device too?").waitFor();
  await checkScreen(latecomer, "device-link");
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
  await checkScreen(page, "deck-refused");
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
  await checkScreen(page, "deck-preview");
  assert.equal(await page.locator("img").count(), 0);
  await button(page, "Save").click();

  await button(gameBox(page, "Super Strategic"), "Play a bot").click();
  await page.getByRole("list", { name: "Your hand" }).getByText(HOSTILE).first().waitFor();
  assert.equal(await page.locator("img").count(), 0);

  await page.goto("/play/decks");
  await heading(page, "Your decks").waitFor();
  await checkScreen(page, "decks");
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await heading(page, "Your decks").waitFor({ state: "hidden" });

  await page.goto("/play/teams");
  const positions = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "P"];
  await upload(page, "Owls.csv", [
    ["name", "position"],
    ...positions.map((at) => [`Owl ${at}`, at]),
  ]);
  await heading(page, "10 players").waitFor();
  await checkScreen(page, "team-preview");
});

test("a wrong address leads home, and a file's fault is told in French", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ viewport: PHONE, refusals: true });
  await page.goto("/join/ZZZZZZ");
  await heading(page, "No game has that code").waitFor();
  await page.goto("/old/baseball");
  await heading(page, "There is nothing here").waitFor();
  await checkScreen(page, "dead-end");
  await page.getByRole("main").getByRole("link").click();
  await link(page, "Make a deck").click();

  await button(page, "Français").click();
  const peak = (_, n) => [`Pic ${n}`, `8,${100 + n}`, n, 1900 + n];
  const rows = [["Pic", "Hauteur", "Voies", "Année"], ...Array.from({ length: 45 }, peak)];
  await upload(page, "Pics.csv", rows, "Choisir un fichier");
  assert.match(
    await page.getByRole("alert").innerText(),
    /^Ligne 2, colonne «\sHauteur\s»\. Le signe décimal est incertain\. Choisissez-le ci-dessous\.$/,
  );
  await checkScreen(page, "deck-refused-french");
});
