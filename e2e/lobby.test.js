// Names, codes, device links, the lists of games and the console's search, in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import WebSocket from "ws";
import { assertFits, button, gameBox, startSite } from "./support/browser.js";
import { asked, players, startStrategic } from "./support/cards.js";
import { heading, link, roomOf } from "./support/steps.js";

const timeout = 120_000;
const TOKEN = "the-operators-token";
const NO_MATCH = /^(No room matches|Aucune salle ne correspond)/;
const PHONES = [
  { width: 320, height: 568 },
  { width: 375, height: 667 },
  { width: 390, height: 720 },
  { width: 568, height: 320 },
];
const WIDE_NAMES = ["W", "M", "O", "Q"].map((letter) => `W${letter}`.repeat(12));

const nameField = (page) => page.getByLabel("Your name");
const storedPlayer = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("rumpus:player")));

async function nameOnServer(server, page) {
  const headers = { authorization: `Bearer ${(await storedPlayer(page)).token}` };
  return (await (await fetch(`${server.url}/players/me`, { headers })).json()).pseudo;
}

async function become(server, page, pseudo) {
  const player = JSON.stringify(await server.post("/players", { pseudo }));
  await page.evaluate((player) => localStorage.setItem("rumpus:player", player), player);
}

async function rename(page, name) {
  await nameField(page).fill(name);
  await button(page, "Rename").click();
  await page.getByText(`You are ${name}`).waitFor();
}

async function openConsole(page) {
  await page.goto("/admin");
  await page.getByLabel("Admin token").fill(TOKEN);
  await button(page, "Sign in").click();
  return page.locator(".rooms li");
}

test("a name is kept from screen to screen, and from device to device", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const [phone, tablet] = [await visit({ refusals: true }), await visit()];

  await t.test("a name typed on the home page is the player's on any other", async () => {
    await nameField(phone).fill("Kiké");
    await link(phone, "Make a deck").click();
    await heading(phone, "Make a deck").waitFor();
    await link(phone, "Rumpus").click();
    assert.equal(await nameField(phone).inputValue(), "Kiké");
    await nameField(phone).fill("Anaïs");
    await link(phone, "My games").click();
    await heading(phone, "My games").waitFor();
    assert.equal(await nameOnServer(server, phone), "Anaïs");
  });

  await t.test("one that is refused is explained there, in French too", async () => {
    await link(phone, "Rumpus").click();
    await nameField(phone).fill("Anaïs ".repeat(5));
    await button(phone, "Français").click();
    await link(phone, "Mes parties").click();
    assert.equal(
      await phone.getByRole("alert").innerText(),
      "Le nom saisi n'a pas été retenu. Ce nom compte 29 caractères. Ramenez-le à 24.",
    );
    await button(phone, "English").click();
  });

  await t.test("your own device link says so, and is not spent", async () => {
    await button(phone, "Make a link").click();
    const url = await phone.getByLabel("Open this on the other device").inputValue();
    await phone.goto(url);
    await heading(phone, "This link is your own").waitFor();
    await tablet.goto(url);
    await button(tablet, "Use this device").click();
    await heading(tablet, "My games").waitFor();
    await phone.reload();
    await heading(phone, "This link has been used").waitFor();
  });

  await t.test("a name changed on the second device is changed back on the first", async () => {
    await phone.goto("/play/me");
    await nameField(phone).waitFor();
    await rename(tablet, "Zoé");
    await rename(phone, "Anaïs");
    assert.equal(await nameOnServer(server, phone), "Anaïs");

    await link(phone, "Rumpus").click();
    await nameField(phone).waitFor();
    await rename(tablet, "Zélie");
    await nameField(phone).clear();
    await startStrategic(phone, "Anaïs", "Play a bot");
    await players(phone).getByText("Anaïs").waitFor();
  });
});

test("a code's address is a code, and a look-alike is asked for another name", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t);
  const [host, guest] = [await visit(), await visit()];
  await startStrategic(host, "Alice", "Invite a friend");
  const code = await host.locator(".short-code").innerText();
  await nameField(guest).fill("AIiсe");
  await guest.getByLabel("Have a code?").fill(`Come and play: ${server.url}/join/${code}?x=1`);
  await button(guest, "Join").click();
  await guest.getByRole("alert").getByText("has that name, or one like it").waitFor();
  assert.equal(roomOf(guest), roomOf(host));
});

test("a refusal that is newer than the page is never quoted", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit({ refusals: true });
  const message = 'In the query "limit=20": 4194304 bytes.';
  for (const [code, words] of [
    ["invalid_request", "The server does not accept that. Change it, and try again."],
    ["a_new_code", "The server did not understand this page. Reload it."],
  ]) {
    const json = { code, message, reason: "a_new_reason" };
    await page.route("**/games?*", (route) => route.fulfill({ status: 422, json }), { times: 1 });
    await page.goto("/play/watch");
    assert.equal(await page.getByRole("alert").innerText(), words);
  }
});

test("Back after “Play a bot instead” leads home, and not to the queue", { timeout }, async (t) => {
  const page = await (await startSite(t)).visit();
  await page.clock.install();
  await button(gameBox(page, "Super Strategic"), "Play a stranger").click();
  await players(page).waitFor();
  const offer = button(page, "Play a bot instead");
  while (!(await offer.isVisible())) await page.clock.runFor(1000);
  await offer.click();
  await asked(page, 1);
  await page.goBack();
  assert.equal(new URL(page.url()).pathname, "/");
});

test("the console finds a game by its address, or any word of its entry", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t, { RUMPUS_ADMIN_TOKEN: TOKEN });
  const [player, desk] = [await visit(), await visit({ timezoneId: "Pacific/Auckland" })];
  await startStrategic(player, "Ann Lee", "Play a bot");
  const { code } = await server.post("/super_strategic/create_room", { mode: "private" });
  const entries = await openConsole(desk);
  const finds = async (text, entry) => {
    await desk.getByRole("searchbox").fill("nothing-has-this");
    await desk.getByText(NO_MATCH).waitFor();
    await desk.getByRole("searchbox").fill(text);
    await entries.first().waitFor();
    assert.equal(await entries.count(), 1, text);
    assert.ok((await entries.innerText()).includes(entry), text);
  };
  await finds(player.url(), "Ann Lee");
  await finds(`${server.url}/join/${code}`, code);
  await finds("super strategic", code);
  for (const language of ["Français", "English"]) {
    await button(desk, language).click();
    const entry = await entries.filter({ hasText: "Ann Lee" }).innerText();
    await finds(entry.replace("●", "").replace(/\s+/g, " "), "Ann Lee");
  }
  await button(desk, "Français").click();
  await finds("en attente", code);
});

test("the home, lobby and console pages fit small phones", { timeout }, async (t) => {
  const { server, visit } = await startSite(t, { RUMPUS_ADMIN_TOKEN: TOKEN });
  const page = await visit({ viewport: PHONES[0] });
  const fits = async (name, check) => {
    for (const size of PHONES) {
      await page.setViewportSize(size);
      await assertFits(page);
      assert.deepEqual(await page.evaluate(spills), [], `${name}, ${size.width} pixels wide`);
      await check?.(size);
      const folder = process.env.RUMPUS_SCREENSHOTS;
      const path = folder && join(folder, `${name}-${size.width}x${size.height}.png`);
      if (path) await page.screenshot({ path, fullPage: true });
    }
  };

  await become(server, page, WIDE_NAMES[0]);
  const others = WIDE_NAMES.slice(1).map((pseudo) => server.post("/players", { pseudo }));
  const table = [await storedPlayer(page), ...(await Promise.all(others))];
  await playCards(t, server, table, "finished");
  await playCards(t, server, table, "begun");
  await playCards(t, server, table, "begun");

  for (const [locale, resume] of [
    ["en", "Pick up where you left off"],
    ["fr", "Reprendre une partie"],
  ]) {
    await page.evaluate((to) => localStorage.setItem("rumpus:language", `"${to}"`), locale);
    await page.goto("/");
    const latest = page.getByRole("region", { name: resume }).getByRole("link").first();
    await fits(`home-${locale}`, async ({ height }) => {
      const box = await latest.boundingBox();
      assert.ok(box.y + box.height <= height, "an unfinished game is in view without scrolling");
    });
    for (const screen of ["me", "watch", "leaderboards"]) {
      await page.goto(`/play/${screen}`);
      if (screen === "leaderboards") await page.getByRole("radio").nth(1).check();
      await page.getByText(WIDE_NAMES[1]).first().waitFor();
      await fits(`${screen}-${locale}`);
    }
  }
  await button(page, "English").click();
  const entries = await openConsole(page);
  await entries.first().waitFor();
  await button(page, "Français").click();
  await entries.first().waitFor();
  await fits("console");
  await entries.first().getByRole("button").click();
  await page.locator(".seat-list").waitFor();
  await fits("console-room");
});

/** Seats `table` at a new game, over sockets of their own, until it has `begun` or `finished`. */
async function playCards(t, server, table, until) {
  const settings = { mode: "private", max_players: table.length, listed: true };
  const { room_id } = await server.post("/strategic/create_room", settings);
  const base = `${server.url.replace("http", "ws")}/strategic/ws/${room_id}/player`;
  const play = ({ token }) =>
    new Promise((done) => {
      const socket = new WebSocket(`${base}/${token}`);
      t.after(() => socket.terminate());
      socket.on("message", (text) => {
        const { event, hand } = JSON.parse(text);
        if (event === (until === "begun" ? "round_start" : "game_finish")) return done();
        if (event !== "round_start") return;
        socket.send(JSON.stringify({ event: "selected_card", card_id: hand[0].card_id }));
      });
    });
  await Promise.all(table.map(play));
}

/** Runs in the page. Gives the text that is drawn beyond the edge of the box that it belongs in. */
function spills() {
  const boxes = document.querySelectorAll(".panel, .masthead, .figures, a, button, li, label");
  return [...boxes]
    .filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent);
}
