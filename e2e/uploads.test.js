// Bringing a deck or a team, in Chromium.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { button, checkScreen, PHONE, startSite } from "./support/browser.js";
import { heading, link, upload } from "./support/steps.js";

const timeout = 180_000;
const POSITIONS = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "P"];
const OWLS = [["name", "position"], ...POSITIONS.map((at) => [`Owl ${at}`, at])];

const input = (name) => fileURLToPath(new URL(`../tests/inputs/${name}`, import.meta.url));
const peaks = (count) => [
  ["Peak", "Height", "Huts", "Routes"],
  ...Array.from({ length: count }, (_, n) => [`Peak ${n}`, 100 + n, n % 7, 99 - n]),
];

async function open(t, path, options) {
  const { server, visit } = await startSite(t);
  const page = await visit({ viewport: PHONE, refusals: true, ...options });
  await page.goto(path);
  return { server, page };
}

async function cardCounts(page) {
  const listed = page.waitForResponse((answer) => new URL(answer.url()).pathname === "/decks");
  await page.goto("/play/decks");
  return (await (await listed).json()).decks
    .filter((deck) => deck.deck_id > 100)
    .map((deck) => deck.card_count);
}

test("what is saved is what was previewed, and replacing it asks first", { timeout }, async (t) => {
  const { server, page } = await open(t, "/play/decks");
  const file = join(server.folder, "Peaks.csv");
  await writeFile(file, peaks(40).join("\n"));
  await page.getByLabel("Choose a file").setInputFiles(file);
  await heading(page, "40 cards").waitFor();
  await writeFile(file, peaks(41).join("\n"));
  await button(page, "Save").click();
  await page.waitForURL(/deck=\d+/);
  assert.deepEqual(await cardCounts(page), [40]);

  const question = page.getByRole("dialog").getByText("You already have a deck called “Peaks”");
  for (const [answer, cards] of [
    ["Cancel", 40],
    ["Replace", 41],
  ]) {
    await page.getByLabel("Choose a file").setInputFiles(file);
    await button(page, "Save").click();
    await question.waitFor();
    await checkScreen(page, "deck-replace");
    await button(page.getByRole("dialog"), answer).click();
    await (answer === "Replace" ? page.waitForURL(/deck=/) : question.waitFor({ state: "hidden" }));
    assert.deepEqual(await cardCounts(page), [cards]);
  }
});

test("a team of names and positions plays the game that is offered", { timeout }, async (t) => {
  const { page } = await open(t, "/play/teams");
  const download = page.waitForEvent("download");
  await link(page, "Download a sample team").click();
  const buffer = await readFile(await (await download).path());
  await page.getByLabel("Choose a file").setInputFiles({ name: "a.csv", mimeType: "", buffer });
  await heading(page, "13 players").waitFor();
  assert.equal(await page.getByRole("cell", { name: "✓" }).count(), 13);

  await upload(page, "Owls.csv", OWLS);
  await heading(page, "10 players").waitFor();
  await checkScreen(page, "team-average");
  await button(page, "Save").click();
  await button(page, "Create the game").click();
  await button(page, "Play ball!").click();
  await page.locator('.ballpark[data-status="active"]').waitFor();

  // With printed cards of their own, it is a game against a friend.
  await page.goto("/play/teams");
  await upload(page, "Owls.csv", OWLS);
  await page.getByLabel("Give an average card").uncheck();
  await page.getByText("Not everyone has a card").waitFor();
  await button(page, "Save").click();
  await button(page.getByRole("dialog"), "Replace").click();
  await button(page, "Create the game").click();
  await page.locator(".short-code").waitFor();

  await page.getByText("Keep as one of my teams").click();
  await page.getByLabel("Team's name").fill("Owls");
  await button(page, "Save the team").click();
  await page.getByRole("dialog").getByText("You already have a team called “Owls”").waitFor();
});

test("names that are not ASCII are shown, and their encoding is chosen", { timeout }, async (t) => {
  const { page } = await open(t, "/play/decks");
  await page.getByLabel("Choose a file").setInputFiles(input("mac-roman.csv"));
  await page.getByText(/Check these names: “In.*” and “.*Mar.*”/).waitFor();
  await page.getByLabel("Encoding").selectOption("Western (macintosh)");
  await page.getByText("Check these names: “Inés Peña” and “Óscar Marín”").waitFor();
  await checkScreen(page, "deck-encoding");
});

test("faults, notes and rows left out are told in French", { timeout }, async (t) => {
  const { page } = await open(t, "/play/decks", { locale: "fr-FR" });
  const choose = (rows) => upload(page, "Pics.csv", rows, "Choisir un fichier");
  const shows = (text) => page.getByText(text).waitFor();

  const ranked = peaks(40).map((row, n) => [n || "Rang", ...row]);
  await choose([...ranked, [41, "Vierge", "", 1, 1]]);
  await shows("Les rangs, identifiants et codes sont laissés de côté : « Rang ».");
  await page.getByText("Lignes écartées : 1").click();
  await shows("La ligne 42 est écartée : « Vierge » n'a pas de valeur pour « Height ».");

  await page.getByText("Mode de lecture").click();
  await page.getByLabel("Ligne des titres").fill("deux");
  await page.keyboard.press("Tab");
  await shows("La ligne des titres est introuvable. Indiquez son numéro ci-dessous.");

  await choose([...peaks(40), ["Vierge", "haute", 1, 1]]);
  await shows("Ligne 42, colonne « Height ». « haute » n'est pas un nombre.");
  await page.getByLabel("Choisir un fichier").setInputFiles(input("html-table.xls"));
  await shows("C'est une page web (HTML)");
  await choose([["x".repeat(4 << 20)]]);
  await shows("Un fichier peut faire jusqu'à 4 Mo.");

  await page.goto("/play/teams");
  await choose(OWLS.slice(0, -1));
  await shows("Il manque un partant à ces positions : L.");
  await choose([...OWLS, ["Hibou", "gardien"]]);
  await shows("Ligne 12, colonne « position ». « gardien » n'est pas une position.");
  await checkScreen(page, "team-refused-french");
});
