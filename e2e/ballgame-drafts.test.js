// What a manager has typed or chosen is kept over a reload, and in a rematch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, dugout, panel, typedLineup } from "./support/ballpark.js";
import { button, startSite } from "./support/browser.js";
import { Manager } from "./support/manager.js";
import { roomOf } from "./support/steps.js";

const timeout = 120_000;

test("a set-up and a team being edited outlast a reload", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const page = await visit();
  await page.goto("/play/baseball?friend");
  await page.getByRole("radio", { name: "SBA" }).check();
  const hosts = page.getByRole("group", { name: "Home" });
  await hosts.getByLabel("Season").selectOption("Own team");
  await hosts.getByLabel("Team").fill("Mudville Nine");
  await page.getByLabel("Your name").fill("Casey");
  await button(page, "Edit the lineup and bench").click();
  const leadoff = () => page.getByLabel("Batter 1").locator(":checked").innerText();
  await page.getByLabel("Batter 1").selectOption({ index: 12 });
  const chosen = await leadoff();
  await page.getByLabel("Team's name").fill("Casey's Nine");

  await page.reload();
  assert.equal(await leadoff(), chosen);
  assert.equal(await page.getByLabel("Team's name").inputValue(), "Casey's Nine");
  await button(page, "Cancel").click();
  assert.equal(await hosts.getByLabel("Team").inputValue(), "Mudville Nine");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Casey");
});

test("typed names outlast a reload, an undo's question and a rematch", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const { game_id, invites } = await server.post("/baseball/games", {
    league_id: "sba",
    away_name: "Owls",
    away_lineup: typedLineup((place) => `Owl ${place}`),
    home_name: "Lynx",
  });
  const rival = new Manager(t, server, game_id);
  await rival.do("join_game", { invite: invites.away });
  await rival.do("start_game");
  const page = await visit();
  await page.goto(`/play/baseball/${game_id}#invite=${invites.home}`);
  await button(page, "Take a seat").click();

  const names = Array.from({ length: 10 }, (_, place) => `Lynx ${place}`);
  const fields = page.locator(".sheet").getByRole("textbox");
  const range = page.getByRole("group", { name: "Lynx 4" }).getByLabel("Range");
  for (const [place, name] of names.entries()) await fields.nth(place).fill(name);
  await page.getByLabel("Copy ratings").check();
  await range.selectOption("1");
  await page.reload();
  await fields.first().waitFor();
  assert.deepEqual(await fields.evaluateAll((all) => all.map((field) => field.value)), names);
  assert.equal(await range.locator(":checked").innerText(), "1");
  await button(page, "Save the lineup").click();
  await button(page, "Play ball!").click();
  await panel(page).waitFor();

  await rival.do("roll_dice");
  await rival.do("submit_manual_outcome", { outcome: "strikeout" });
  await page.locator('.ballpark[data-play="2"]').waitFor();
  await button(page, "Correction").click();
  await dugout(page).getByLabel("Outs").selectOption("2");
  await page.reload();
  assert.equal(await dugout(page).getByLabel("Outs").inputValue(), "2");
  await button(page, "Bench and bullpen").click();
  assert.equal(await asked(page), "defense");
  const reliever = dugout(page).getByLabel("Name", { exact: true });
  await reliever.fill("Flynn");
  await page.reload();
  assert.equal(await reliever.inputValue(), "Flynn");
  await button(page, "Make the change").click();
  await page.getByText("Flynn tires").waitFor();

  await rival.do("propose", { undo: true });
  await panel(page).getByText("also takes back").getByText("Flynn comes in to pitch").waitFor();
  await rival.do("concede");
  await rival.do("rematch");
  await button(page, "Accept the rematch").click();
  await page.waitForURL((url) => !url.href.includes(game_id));
  await page.getByText("5 Lynx 4").waitFor();
  const again = await server.get(`/baseball/games/${roomOf(page)}`);
  assert.deepEqual(
    again.home_lineup.map((slot) => slot.name),
    names,
  );
  assert.equal(again.teams.home.roster[4].ratings.fielding.SS.range, 1);
});

test("a typed bench is kept with its team, and a pinch hitter is rated as he takes the field", {
  timeout,
}, async (t) => {
  const { server, visit } = await startSite(t);
  const { game_id, invites } = await server.post("/baseball/games", {
    league_id: "sba",
    ...{ away_name: "Owls", away_lineup: typedLineup((place) => `Owl ${place}`) },
    ...{ home_name: "Lynx", home_lineup: typedLineup((place) => `Lynx ${place}`) },
  });
  const rival = new Manager(t, server, game_id);
  await rival.do("join_game", { invite: invites.home });
  await rival.do("start_game");
  const page = await visit();
  await page.goto(`/play/baseball/${game_id}#invite=${invites.away}`);
  await button(page, "Take a seat").click();
  await button(page, "Change the lineup").click();
  await button(page, "Add a batter").click();
  await page.keyboard.type("Uta");
  await page.getByLabel("Plays 1").selectOption("SS");
  const uta = page.getByRole("group", { name: "Uta" });
  await uta.getByLabel("Range").selectOption("2");
  await uta.getByText("More ratings").click();
  await uta.getByLabel("Also plays").selectOption("CF");
  await uta.getByRole("group", { name: "At CF" }).getByLabel("Arm").selectOption("-4");
  await button(page, "Start Uta at his position").click();
  await button(page, "Save the lineup").click();
  await page.getByText("5 Uta").waitFor();
  await page.getByText("Keep as one of my teams").click();
  const [saving] = await Promise.all([
    page.waitForResponse(/baseball\/teams\?replace/),
    button(page, "Save the team").click(),
  ]);
  const { players, lineup } = await saving.json();
  assert.deepEqual(lineup[4], { name: "Uta", position: "SS" });
  assert.deepEqual([players[4].positions, players[10].name], [["SS", "CF"], "Owl 4"]);

  await button(page, "Play ball!").click();
  await button(page, "Bench and bullpen").click();
  await page.getByRole("radio", { name: "A new name" }).check();
  await dugout(page).getByLabel("Name", { exact: true }).fill("Pip");
  await dugout(page).getByLabel("Bats", { exact: true }).selectOption("Both");
  await button(page, "Make the change").click();
  await page.getByText("Pip bats for Owl 0").waitFor();
  await rival.do("propose", { correction: { outs: 3 } });
  await button(page, "Agree").click();
  await page.getByRole("radio", { name: "Nobody" }).check();
  await panel(page).getByLabel("Arm").selectOption("-2");
  await button(page, "Make the change").click();
  await page.getByText("Pip moves to C").waitFor();
  const { roster } = (await server.get(`/baseball/games/${game_id}`)).teams.away;
  const [utility, pip] = ["Uta", "Pip"].map((name) => roster.find((one) => one.name === name));
  assert.deepEqual([utility.ratings.fielding.SS.range, utility.ratings.fielding.CF.arm], [2, -4]);
  assert.deepEqual([pip.bats, pip.ratings.fielding.C.arm], ["B", -2]);
});
