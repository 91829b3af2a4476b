// A party in browsers: a projector, three phones, and a class of scripts.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import WebSocket from "ws";
import { button, checkScreen, PHONE, startSite } from "./support/browser.js";
import { binary } from "./support/server.js";

const timeout = 600_000;
const GAMES = 3;

/** Joins, and at each table skips every event and plays its first card. */
async function scriptedPupil(t, server, roomId, pseudo) {
  const open = (path, hear) => {
    const socket = new WebSocket(server.url.replace("http", "ws") + path);
    t.after(() => socket.terminate());
    const send = (event, fields) => socket.send(JSON.stringify({ event, ...fields }));
    socket.on("message", (data) => hear(JSON.parse(data), send));
    return socket;
  };
  const pupil = { token: null, table: null, hand: [] };
  const play = ({ event, hand, event_phase }, send) => {
    pupil.hand = hand ?? pupil.hand;
    if (event === "event_time_start") send("event_skip");
    if (event === "selection_start" || event_phase === false) send("selected_card", pupil.hand[0]);
  };
  const socket = open(`/rooms/${roomId}/ws`, ({ token, your_room_id: table }) => {
    pupil.token ??= token;
    if (!table || table === pupil.table) return;
    pupil.table = table;
    open(`/strategic/ws/${table}/x/${pupil.token}`, play);
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ event: "join", pseudo }));
  await once(socket, "message");
}

/** In either language. */
async function playGame(phone) {
  for (let round = 1; round <= 7; round++) {
    const board = phone.locator(`.board[data-round="${round}"][data-phase="game_time"]`);
    await board.locator(".hand .card:enabled").first().click();
    await board.locator(".commit .primary").click();
  }
}

test("thirty play from one code to a podium and a report", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const projector = await visit();
  await projector.getByRole("link", { name: /^Host a party/ }).click();
  await projector.getByLabel("Game", { exact: true }).selectOption({ label: "Strategic" });
  await projector.getByRole("radio", { name: "60", exact: true }).check();
  await projector.getByRole("radio", { name: `${GAMES}`, exact: true }).check();
  await checkScreen(projector, "party-new");
  await button(projector, "Get a code").click();
  const code = await projector.locator(".short-code").innerText();
  const roomId = new URL(projector.url()).pathname.split("/").at(-1);

  const phones = [];
  for (const [name, locale] of [
    ["Ann", "en"],
    ["Zoé", "fr"],
    ["<b>Cy</b>", "en"],
  ]) {
    const phone = await visit({ viewport: PHONE, locale });
    await phone.goto(`/join/${code}`);
    await phone.getByRole("textbox").fill(name);
    await phone.keyboard.press("Enter");
    await phone
      .getByRole("heading", { name: new RegExp(`^(You are|Vous êtes) ${name}$`) })
      .waitFor();
    phones.push(phone);
  }
  const [ann, zoe] = phones;
  await checkScreen(zoe, "party-phone-waiting");
  for (let n = 1; n <= 28; n++) await scriptedPupil(t, server, roomId, `Pupil ${n}`);

  await projector.getByText("Rename or remove somebody").click();
  await projector.getByLabel("Who").selectOption({ label: "Ann" });
  await projector.getByLabel("New name").fill("Anne");
  await button(projector, "Rename").click();
  await ann.getByRole("heading", { name: "You are Anne" }).waitFor();
  await projector.getByLabel("Who").selectOption({ label: "Pupil 28" });
  await button(projector, "Remove").click();
  await button(projector.getByRole("dialog"), "Remove").click();
  await projector.getByRole("heading", { name: "People here: 30" }).waitFor();
  await checkScreen(projector, "party-arrivals");

  await button(projector, "Start").click();
  await button(projector, "Pause after this game").click();
  await projector.getByRole("heading", { name: /^Table 8/ }).waitFor();
  await checkScreen(projector, "party-tables");
  await Promise.all(phones.map(playGame));
  await zoe.getByText("Le tournoi est en pause.").waitFor();
  await zoe.getByRole("heading", { name: /^Votre meilleure carte \d fois sur 7$/ }).waitFor();
  await checkScreen(zoe, "party-phone-between");
  await checkScreen(projector, "party-between");

  await ann.reload();
  await button(projector, "Go on").click();
  for (let game = 2; game <= GAMES; game++) await Promise.all(phones.map(playGame));
  await projector.getByRole("heading", { name: "The facts most often missed" }).waitFor();
  assert.ok((await projector.locator(".podium li").count()) >= 3);
  await checkScreen(projector, "party-podium");
  await zoe.getByRole("heading", { name: "Le tournoi est terminé" }).waitFor();
  await checkScreen(zoe, "party-phone-podium");

  const saved = projector.waitForEvent("download");
  await button(projector, "Download the report").click();
  const rows = (await readFile(await (await saved).path(), "utf8")).trim().split("\n").slice(1);
  const points = rows.reduce((sum, row) => sum + Number(row.split(",")[3]), 0);
  assert.deepEqual([rows.length, points], [30, 1.5 * 30 * GAMES]);

  await button(projector, "Delete the party").click();
  await button(projector.getByRole("dialog"), "Delete the party").click();
  await projector.getByRole("link", { name: /^Host a party/ }).waitFor();
  await ann.locator(".podium").waitFor({ state: "detached" });
});

test("the example game is played at a party, on its own page", { timeout }, async (t) => {
  const { visit } = await startSite(t, {}, join(binary, "../examples/liars_dice"));
  const projector = await visit();
  await projector.goto("/play/party");
  await projector.getByLabel("Game", { exact: true }).selectOption({ label: "Liars Dice" });
  await projector.getByRole("radio", { name: "1", exact: true }).check();
  await button(projector, "Get a code").click();
  const code = await projector.locator(".short-code").innerText();
  const players = [];
  for (const name of ["Ann", "Ben"]) {
    const phone = await visit({ viewport: PHONE });
    await phone.goto(`/join/${code}`);
    await phone.getByRole("textbox").fill(name);
    await phone.keyboard.press("Enter");
    await phone.getByRole("heading", { name: `You are ${name}` }).waitFor();
    const table = phone.frameLocator(".own-table");
    players.push({ name, phone, table, news: table.getByRole("status") });
  }
  await button(projector, "Start").click();

  await players[0].news.filter({ hasText: /^(Your turn|.* is thinking)\.$/ }).waitFor();
  if ((await players[0].news.innerText()) !== "Your turn.") players.reverse();
  const [opener, other] = players;
  await opener.table.getByRole("button", { name: /^Bid/ }).click();
  await other.news.filter({ hasText: `${opener.name} bids` }).waitFor();
  await checkScreen(other.phone, "party-own-game");
  other.phone.once("dialog", (dialog) => dialog.accept());
  await button(other.table, "Leave").click();
  await projector.locator(".podium li").first().getByText(opener.name).waitFor();
  await other.phone.getByRole("heading", { name: "The party is over" }).waitFor();
});
