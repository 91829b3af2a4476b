// What surrounds a ballgame, in Chromium: uploaded teams, codes, devices and the box score; and a
// French manager's dugout.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, dugout, panel } from "./support/ballpark.js";
import { assertFits, button, checkScreen, gameBox, PHONE, startSite } from "./support/browser.js";
import { Manager } from "./support/manager.js";
import {
  cells,
  downloaded,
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
const POSITIONS = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "P"];

test("an uploaded team plays a friend by code, from two devices", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [away, home, tablet] = [await visit({ viewport: PHONE }), await visit(), await visit()];
  await link(away, "Bring a team").click();
  const players = POSITIONS.map((position) => [`${HOSTILE} ${position}`, position]);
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

test("a friend sent the address, not the invite, is shown to the seat", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [host, friend] = [await visit(), await visit({ viewport: PHONE })];
  await button(gameBox(host, "Baseball"), "Invite a friend").click();
  await button(host, "Create the game").click();
  const invite = await host.getByLabel("Send this link to invite").inputValue();
  await friend.goto(host.url());
  await friend.getByText("ask the host for the invite link or the code").waitFor();
  await assertFits(friend);
  await link(friend, "Enter a code").click();
  await friend.getByLabel("Have a code?").fill(`Come and play: ${invite}`);
  await button(friend, "Join").click();
  await button(friend, "Take a seat").click();
  await button(friend, "Play ball!").waitFor();
  assert.equal(roomOf(friend), roomOf(host));
});

test("a finished ballgame has its box score, chart and files", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ viewport: PHONE });
  await button(page, "Watch two bots").click();
  await page.locator(".verdict").waitFor();
  await link(page, "Full record").waitFor();
  await checkScreen(page, "baseball-final");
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
  const pitchers = [...teams.away.pitching, ...teams.home.pitching];
  for (const [tag, stat] of Object.entries({ hold: "holds", "blown save": "blown_saves" })) {
    const tags = page.locator(".scorebook").getByText(tag, { exact: true });
    assert.equal(await tags.count(), pitchers.filter((line) => line[stat] > 0).length);
  }
  await page.getByText(`${teams[winner].name} 100%`, { exact: true }).waitFor();

  const download = (name) => downloaded(link(page, name));
  assert.match(await download("Retrosheet file"), /^id,.*^play,9,/ms);
  assert.equal(JSON.parse(await download("Full record")).room_id, roomOf(page));
});

test("a French manager sends a runner, corrects, calls time and claims a forfeit", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t);
  // With these ratings, no wild pitch, balk or passed ball can move a runner.
  const ratings = { wild_pitch: 0, balk: 0, passed_ball: 0 };
  const lineup = (initial) =>
    POSITIONS.map((position, n) => ({ name: `${initial}${n + 1}`, position, ratings }));
  const { game_id, invites } = await server.post("/baseball/games", {
    league_id: "sba",
    ...{
      away_name: "Hiboux",
      away_lineup: lineup("A"),
      home_name: "Lynx",
      home_lineup: lineup("B"),
    },
    forfeit_minutes: 0.00001,
  });
  const rival = new Manager(t, server, game_id);
  await rival.do("join_game", { invite: invites.home });
  await rival.do("set_orders", { ask_defense: "never" });
  await rival.do("start_game");
  const page = await visit({ viewport: PHONE, locale: "fr-CA" });
  const isCalled = (text) => page.locator(".last-play").getByText(text).waitFor();
  const reads = async (...keys) => {
    await button(page, /^S'élancer/).press("Enter");
    assert.equal(await asked(page), "outcome");
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto(`/play/baseball/${game_id}#invite=${invites.away}`);
  await button(page, "Prendre place").click();
  await button(page, /^Au jeu/).click();

  await reads("w", "Enter");
  await isCalled("A1 soutire un but sur balles.");
  await checkScreen(page, "baseball-choices-fr");
  await reads("u", "9");
  await isCalled("A2 met la balle en jeu : Simple+ CD");
  await heading(page, /Envoyer A1 au 3e but/).waitFor();
  await checkScreen(page, "baseball-send-him-fr");
  await button(page, /^Le retenir/).click();
  await isCalled("A2 frappe un simple au champ droit. A1 avance au deuxième but.");

  await button(page, "Banc et enclos").click();
  await dugout(page).getByLabel("Nom", { exact: true }).fill("A5");
  await button(page, "Faire le changement").click();
  await page.getByRole("alert").getByText("A5 est déjà dans le match.").waitFor();

  await button(page, "Correction").click();
  await dugout(page).getByLabel("Visiteurs").selectOption("2");
  await dugout(page).getByLabel("Retraits").selectOption("3");
  await checkScreen(page, "baseball-correction-fr");
  await button(page, "Proposer").click();
  await panel(page).getByText("On attend").waitFor();
  await rival.do("answer", { accept: true });
  await isCalled("visiteurs 2, locaux 0");

  await button(page, "Temps d'arrêt").click();
  assert.equal(await asked(page), "defense");
  await button(page, "Consignes").click();
  await page.getByLabel("Me demander").selectOption("À chaque frappeur");
  await button(page, /^But sur balles intentionnel/).click();
  await isCalled("B1 reçoit un but sur balles intentionnel.");
  assert.equal(await asked(page), "defense");
  await checkScreen(page, "baseball-defense-fr");
  await button(page, /^L'affronter/).click();

  await button(page, "Réclamer le forfait").click();
  await page.getByText("Le match s'est terminé par un forfait.").waitFor();
  const { reason, winner } = await server.get(`/baseball/games/${game_id}`);
  assert.deepEqual([reason, winner], ["forfeit", "away"]);
});
