// Two managers with printed cards and charts of their own, each on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, dugout, POSITIONS, panel } from "./support/ballpark.js";
import { button, checkScreen, gameBox, PHONE, startSite } from "./support/browser.js";
import { downloaded, heading, link, rematch, roomOf } from "./support/steps.js";

const timeout = 240_000;
const charts = (page) => page.locator(".own-charts");
const called = (page, text) => page.locator(".last-play").getByText(text).waitFor();
const fate = (page, man, name) =>
  charts(page).getByRole("group", { name: man }).getByRole("radio", { name }).check();

/** Saves a team of this page's player, for use in somebody else's game. */
async function keepTeam(page, name) {
  await page.goto("/play/teams");
  const players = POSITIONS.map((position, place) => `Lynx ${place + 1},${position},L`);
  const buffer = Buffer.from(["name,position,bats", ...players, "Lynx Relief,RP,L"].join("\n"));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: `${name}.csv`, mimeType: "text/csv", buffer });
  await button(page, "Enregistrer").click();
  await page.locator(".team-picker").first().waitFor();
}

test("paper cards: a steal, a bunt, an error, a left-handed reliever and a rematch", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t);
  const away = await visit({ viewport: PHONE });
  const home = await visit({ viewport: PHONE, locale: "fr-CA" });
  await keepTeam(home, "Lynx");
  await button(gameBox(away, "Baseball"), "Invite a friend").click();
  await away.getByRole("radio", { name: "SBA" }).check();
  await away.getByRole("radio", { name: "3" }).check();
  assert.ok(await away.getByRole("radio", { name: "Odds" }).isChecked());
  for (const name of ["Visitors", "Home"]) {
    await away.getByRole("group", { name }).getByLabel("Season").selectOption("Own team");
  }
  await button(away, "Create the game").click();

  // The host starts from the spreadsheet that the page offers, and types one more pitcher.
  const buffer = Buffer.from(await downloaded(link(away, "Download a spreadsheet")));
  await away
    .getByLabel("Load a spreadsheet")
    .setInputFiles({ name: "Trees.csv", mimeType: "text/csv", buffer });
  await away.getByText("14 players").waitFor();
  await away.getByLabel("Team's name").fill("Trees");
  await button(away, "Add a pitcher").click();
  await away.keyboard.type("Pat Pine");
  const pine = away.getByRole("group", { name: "Pat Pine" });
  await pine.getByText("More ratings").click();
  await pine.getByLabel("Hold").selectOption("-3");
  await checkScreen(away, "paper-lineup");
  await button(away, "Save the lineup").click();
  await home.goto(await away.getByLabel("Send this link").inputValue());
  await button(away, "Play ball!").click();

  // The guest loads a team that is his alone.
  await button(home, "Prendre place").click();
  await button(home, "Charger").click();
  await home.getByRole("group", { name: "Lynx Relief" }).waitFor();
  await checkScreen(home, "paper-lineup-fr");
  await button(home, "Enregistrer l'alignement").click();
  await heading(away, "Trees at Lynx").waitFor();
  await button(home, /^Au jeu/).click();

  const game = () => server.get(`/baseball/games/${roomOf(away)}`);
  const agree = async (page) => {
    await page.locator('[data-decision="proposal"]').waitFor();
    const play = Number(await page.locator(".ballpark").getAttribute("data-play"));
    await panel(page).locator(".primary").click();
    for (const one of [away, home])
      await one.locator(`.ballpark[data-play="${play + 1}"]`).waitFor();
  };
  const draft = async (kind) => {
    await button(away, "Report a play").click();
    await button(charts(away), kind).click();
  };
  const propose = () => button(away, "Propose this play").click();
  const report = async (kind) => {
    await draft(kind);
    await propose();
    await agree(home);
  };

  await report("Walk");
  await button(away, "Roll d20").click();
  await charts(home).getByRole("listitem").waitFor();
  await button(home, "Lancer 2d6").click();
  await charts(away).getByRole("listitem").nth(1).waitFor();
  const [d20, two] = (await game()).rolls.map(({ faces }) => faces);
  await called(away, `rolls d20: ${d20[0]}`);
  await called(home, `${two[0] + two[1]} (${two.join("+")})`);

  await button(away, "Report a play").click();
  await checkScreen(away, "paper-kinds");
  await button(charts(away), "Stolen base").click();
  await fate(away, "Al Acorn", "3rd");
  await propose();
  await charts(away).getByText("A steal is one base").waitFor();
  await checkScreen(away, "paper-impossible");
  await away.getByLabel("Error by").selectOption("Lynx 1 (C)");
  await propose();
  await panel(home).getByText("But volé. Al Acorn au 3e but. Erreur de Lynx 1 (R).").waitFor();
  await checkScreen(home, "paper-proposal-fr");
  await away.reload();
  await charts(away).getByText("A proposal is waiting").waitFor();
  assert.ok(await away.getByLabel("Error by").isDisabled());
  await button(home, "Refuser").click();
  await charts(away).getByText("It was refused").waitFor();
  await propose();
  await agree(home);
  await called(
    home,
    "Al Acorn vole le deuxième but et se rend au troisième but. L'erreur est imputée à Lynx 1.",
  );
  await button(away, "Ask to undo").click();
  await away.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await button(home, "Accepter").click();
  await away.locator('.runner[data-base="1"]').waitFor();
  await away.waitForFunction(
    () => document.querySelector(".last-play").getBoundingClientRect().top >= 0,
  );
  await called(away, "The last play was undone.");
  // As it first stands, it is a play that the server takes.
  await report("Other base running");
  await button(away, "Ask to undo").click();
  await button(home, "Accepter").click();
  await away.locator('.runner[data-base="1"]').waitFor();
  await report("Stolen base");
  await called(away, "Al Acorn steals second.");

  await draft("Sacrifice bunt");
  await away.getByText("Fielders (optional)").click();
  for (const fielder of ["P", "1B"]) await button(charts(away), fielder).click();
  await propose();
  await agree(home);
  await called(home, "Bo Birch dépose un amorti-sacrifice. Al Acorn avance au troisième but.");

  // The side in the field can report too.
  await button(home, "Déclarer un jeu").click();
  await checkScreen(home, "paper-kinds-fr");
  await button(home, "Sauf sur erreur").click();
  assert.ok(await button(home, "Proposer ce jeu").isDisabled());
  await home.getByLabel("Erreur de").selectOption("Lynx 5 (AC)");
  await checkScreen(home, "paper-report-fr");
  await button(home, "Proposer ce jeu").click();
  await panel(away)
    .getByText("Cy Cedar to first. Al Acorn scores. Error by Lynx 5 (SS).")
    .waitFor();
  await agree(away);

  await button(home, "Banc et enclos").click();
  await home.getByRole("radio", { name: "Un nouveau nom" }).check();
  await dugout(home).getByLabel("Nom", { exact: true }).fill("Gaucher Gagné");
  await dugout(home).getByLabel("Lance", { exact: true }).selectOption("G");
  await dugout(home).getByLabel("Frappeurs (relève)").selectOption("4");
  await checkScreen(home, "paper-reliever-fr");
  await button(home, "Faire le changement").click();
  await away.getByText("Gaucher Gagné tires in 4 batters").waitFor();
  await away.getByRole("radio", { name: "Now batting" }).check();
  await away.locator('[data-role="pitcher"]').getByText("left-handed").waitFor();

  assert.equal(await asked(home), "defense");
  await panel(home).locator(".primary").click();
  assert.equal(await asked(away), "roll");
  await panel(away).locator(".odds span").first().waitFor();
  assert.equal(await away.locator(".to-win").count(), 0);
  assert.equal(await button(away, "Let the coach decide").count(), 0);
  await report("Double play");
  for (let out = 0; out < 15; out++) await report("Strikeout");

  await heading(away, "You win!").waitFor();
  const { teams } = await server.get(`/baseball/games/${roomOf(away)}/box_score`);
  const { sb, sh, r, gidp } = teams.away.batting_totals;
  assert.deepEqual(
    { sb, sh, r, gidp, errors: teams.home.errors },
    { sb: 1, sh: 1, r: 1, gidp: 1, errors: 1 },
  );
  const { plays } = await server.get(`/baseball/games/${roomOf(away)}/plays`);
  assert.deepEqual(plays.find((play) => play.outcome === "sacrifice_bunt").putouts[0].fielders, [
    "P",
    "1B",
  ]);
  assert.match(
    await downloaded(button(home, "Sommaire (texte)")),
    /^Lanceurs +ML +CS.*^Gaucher Gagné +2\.2 /ms,
  );

  await rematch(away, home, /^Accepter la revanche/);
  await heading(away, "Trees at Lynx").waitFor();
  await away.getByText("Trees lead the series 1–0.").waitFor();
  await checkScreen(home, "paper-rematch-fr");
  const again = await game();
  const named = (name) => again.teams.away.roster.find((one) => one.name === name);
  assert.deepEqual(
    [again.away_lineup[0].name, again.away_lineup[9].name],
    ["Al Acorn", "Ned Nutmeg"],
  );
  assert.deepEqual(Object.keys(named("Bo Birch").ratings.fielding), ["2B", "SS"]);
  assert.equal(named("Pat Pine").ratings.pitching.hold, -3);
  assert.equal(again.teams.home.roster.find((one) => one.name === "Gaucher Gagné").throws, "L");

  await button(away, "Call off the game").click();
  await button(away.getByRole("dialog"), "Call off the game").click();
  await home.getByText("Le match a été annulé avant de commencer.").waitFor();
  assert.equal((await game()).reason, "called_off");
});
