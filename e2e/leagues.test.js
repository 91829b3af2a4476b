// Baseball leagues in the browser: a replay, a league of friends, and one on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, chooseTeam } from "./support/ballpark.js";
import { button, checkScreen, PHONE, startSite } from "./support/browser.js";
import { cells, downloaded, HOSTILE, heading, link, upload } from "./support/steps.js";

const timeout = 240_000;
const region = (page, name) => page.getByRole("region", { name, exact: true });
const open = (page, name) => page.locator(".league-heading").getByRole("link", { name }).click();

const focused = (scope) => scope.and(scope.page().locator(":focus")).waitFor();

async function confirm(scope, name) {
  await button(scope, name).click();
  await button(scope.getByRole("dialog"), name).click();
}

async function beginALeague(page, name, kind) {
  await link(page, "Leagues").click();
  await link(page, "Start a league").click();
  await page.getByRole("radio", { name: kind }).check();
  await page.getByLabel("League's name").fill(name);
}

async function invite(commissioner, team, guest, name) {
  await button(commissioner, `Invite: ${team}`).click();
  const address = await commissioner.getByLabel(`The link for ${team}`).inputValue();
  await guest.goto(address);
  await guest.getByLabel("Your name").fill(name);
  await button(guest, "Take the team").click();
  await commissioner.getByText(`Manager: ${name}`).waitFor();
  return address;
}

test("one person replays a season on a phone", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const page = await visit({ viewport: PHONE });
  await button(page, "Play a season").click();
  await chooseTeam(page.getByRole("group", { name: "Your team" }), 1927, "New York Yankees");
  await page.getByRole("radio", { name: "12", exact: true }).check();
  await checkScreen(page, "league-play-a-season");
  await button(page, "Start the season").click();

  await button(page, "Play the game").click();
  await button(page, "Play ball!").click();
  await asked(page);
  await confirm(page, "Hand over to the bot");
  await page.locator('.ballpark[data-status="finished"]').waitFor();
  assert.equal(await button(page, "Rematch").count(), 0);
  await link(page, "Back to the league").click();
  await region(page, "Latest scores").getByText("New York Yankees").waitFor();
  await button(page, "The week").click();
  await page.getByText("Week 2 of 4").waitFor();
  await page.getByText("Games played: 24 of 96").waitFor();
  await region(page, "Latest scores").getByText("New York Yankees").first().waitFor();
  await checkScreen(page, "league-overview");
  await link(page, "My games").click();
  await region(page, "My leagues").getByText("Your turn").waitFor();
  await checkScreen(page, "league-my-games");
  await region(page, "My leagues").getByRole("link", { name: "1927 replay" }).click();

  await open(page, "Teams");
  await button(page, "Change the orders").click();
  const lineup = page.getByRole("group", { name: "Against right-handers" });
  const leadOff = lineup.getByLabel("Batter 1");
  await leadOff.selectOption(await leadOff.getByRole("option", { name: "Babe Ruth" }).innerText());
  await checkScreen(page, "league-orders");
  await button(page, "Save the orders").click();
  await page.getByText("1. Babe Ruth").waitFor();
  const top = await heading(page, "Standing orders").boundingBox();
  assert.ok(top.y >= 0 && top.y < PHONE.height, "The saved orders are out of sight.");
  await link(page, "Babe Ruth").click();
  await heading(page, "Game log").waitFor();
  await checkScreen(page, "league-player");

  await open(page, "Overview");
  await confirm(page, "To a champion");
  await heading(page, "Champions:").waitFor();
  await open(page, "Playoffs");
  await heading(page, "The final").waitFor();
  await region(page, "Playoffs").getByRole("link", { name: "Game 4" }).waitFor();
  await checkScreen(page, "league-playoffs");
  await open(page, "Overview");
  // The final is between the winners of the two leagues.
  for (const name of ["AL", "NL"]) {
    const teams = page.getByRole("table", { name, exact: true }).getByRole("link");
    await link(region(page, "Playoffs"), await teams.first().innerText()).waitFor();
    assert.equal(await teams.count(), 8);
  }
  const own = region(page, "Standings").locator(".mine");
  await own.waitFor();
  const [wins, losses, , , runs] = await cells(own);
  assert.equal(Number(wins) + Number(losses), 12);
  await open(page, "Statistics");
  await heading(page, "Leaders").waitFor();
  assert.match(await downloaded(link(page, "Download (CSV)")), /Lou Gehrig/);
  await page.getByRole("radio", { name: "Teams" }).check();
  const totals = region(page, "Batting").getByRole("row", { name: /^New York Yankees/ });
  await totals.waitFor();
  const [, games, , scored] = await cells(totals);
  assert.deepEqual([games, scored], ["12", runs]);
  await checkScreen(page, "league-team-statistics");
  await page.getByRole("radio", { name: "Players" }).check();
  await page.getByRole("radio", { name: "Pitching" }).check();
  await page.getByLabel("Sort by").selectOption("Saves");
  await region(page, "Pitching").getByRole("link").first().click();
  await heading(page, "Game log").waitFor();
  await page.goBack();
  await region(page, "Pitching")
    .getByRole("row", { name: /^Player SV / })
    .waitFor();
  await button(page, "Français").click();
  await heading(page, "Meneurs").waitFor();
  await checkScreen(page, "league-statistics-french");
});

test("friends draft, trade and reach a champion, with one of them away", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [ann, bob, cy] = await Promise.all([visit(), visit({ viewport: PHONE }), visit()]);
  await beginALeague(ann, HOSTILE, "A draft");
  await ann.getByLabel("Season", { exact: true }).selectOption("1927");
  await ann.getByLabel("Weeks", { exact: true }).fill("3");
  await ann.getByLabel("Games a week").fill("1");
  await ann.getByLabel("Playoffs").selectOption("Best of 3");
  await ann.getByLabel("Draft rounds").fill("16");
  await ann.getByLabel("Your name").fill("Ann");
  await ann.getByLabel("Division").first().fill("East");
  await ann.getByLabel("Division").last().fill("West");
  await ann.getByText("some of the 3 division winners will miss them").waitFor();
  await checkScreen(ann, "league-new");
  await button(ann, "Create the league").click();
  await heading(ann, HOSTILE).waitFor();
  await invite(ann, "Team 2", bob, "Bob");
  const used = await invite(ann, "Team 3", cy, "Cy");
  await heading(cy, "Waiting to start").waitFor();
  await cy.goto(used);
  await heading(cy, "You already manage Team 3").waitFor();
  await link(cy, "Go to the league").click();

  await button(bob, "Chat and reactions").click();
  await bob.getByLabel("Say something").fill("Draft at eight?");
  await button(bob, "Send").click();
  await button(bob, "Close the chat").click();
  await button(cy, "Chat and reactions: new message").click();
  await region(cy, "Chat").getByText("Draft at eight?").waitFor();

  await open(cy, "Draft");
  await cy.getByLabel("Search by name").fill("benny beng");
  await button(cy, "Queue: Benny Bengough").press("Enter");
  await region(cy, "Your queue").getByText("Benny Bengough").waitFor();
  await focused(region(cy, "Available players").getByRole("listitem"));

  // The order is drawn, so any of the three may be the first to pick.
  await button(ann, "Start the draft").click();
  for (const page of [ann, bob]) await open(page, "Draft");
  const onTheClock = await ann
    .locator(".draft-clock h2")
    .filter({ hasText: /Your pick|Team [23]/ })
    .innerText();
  const picker = { "Team 2": bob, "Team 3": cy }[onTheClock.slice(-6)] ?? ann;
  await open(picker, "Log");
  await link(picker, "It is your pick").click();
  await heading(picker, "Your pick").waitFor();
  await checkScreen(picker, "league-draft");
  await picker.getByLabel("Search by name").fill("mike gazella");
  await button(picker, "Pick: Mike Gazella").click();
  for (const page of [ann, bob]) await region(page, "Picks").getByText("Mike Gazella").waitFor();
  await cy.close();
  await button(ann, "Pause the draft").press("Enter");
  await focused(button(ann, "Resume the draft"));
  for (const page of [ann, bob]) await heading(page, "The draft is paused.").waitFor();
  const picks = region(bob, "Picks").getByRole("listitem");
  const last = picks.filter({ hasText: await picks.first().getByRole("link").innerText() });
  await button(ann, "Take back the last pick").click();
  await last.waitFor({ state: "detached" });
  await confirm(ann, "Bots finish the draft");
  await bob.getByText("The draft is over.").waitFor();

  await ann.getByText("Week 1 of 3").waitFor();
  await open(ann, "Trades");
  for (const name of ["You give", "You get"]) {
    await ann
      .getByRole("group", { name })
      .getByRole("checkbox", { name: "starter" })
      .first()
      .check();
  }
  await button(ann, "Send the offer").click();
  await open(bob, "Overview");
  await link(bob, "You have a trade offer").click();
  await button(bob, "Accept").waitFor();
  assert.equal(await region(bob, "Open offers").getByRole("link").count(), 2);
  await ann.getByText("The offer is sent.").waitFor();
  await checkScreen(bob, "league-trades");
  await button(bob, "Accept").click();
  await button(ann, "Reverse the trade").waitFor();
  await ann.getByText("The offer is sent.").waitFor({ state: "hidden" });

  await open(ann, "Overview");
  await confirm(ann, "To a champion");
  await open(bob, "Overview");
  await heading(bob, "Champions:").waitFor();
  await checkScreen(bob, "league-champion");
  await open(bob, "Teams");
  await bob.getByText("All teams").click();
  await link(bob, "Team 3").click();
  await link(bob, "Benny Bengough").waitFor();
  await open(bob, "Log");
  await bob.getByText(/^Team 1 sends .* to Team 2, for /).waitFor();

  await open(ann, "Commissioner");
  await heading(ann, "News").waitFor();
  await checkScreen(ann, "league-office");
  await open(ann, "Overview");
  await button(ann, "Start the next season").click();
  await button(ann, "Start the draft").waitFor();
  await open(bob, "Overview");
  await link(bob, "Go to the next season").click();
  await bob.getByText("when its commissioner, Ann, says so").waitFor();
});

test("a league on paper enters its scores, and gets its standings", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const page = await visit({ refusals: true });
  await beginALeague(page, "Kitchen table", "Paper cards");
  await button(page, "Add a team by name").click();
  await button(page, "Add a team from a spreadsheet").click();
  const positions = [
    "C",
    "1B",
    "2B",
    "3B",
    "SS",
    "LF",
    "CF",
    "RF",
    "DH",
    "SP",
    "SP",
    "SP",
    "SP",
    "RP",
  ];
  await upload(page, "Oaks.csv", [
    ["name", "position"],
    ...positions.map((at, n) => [`Oak ${n}`, at]),
  ]);
  await button(page, "Save").click();
  await button(page, "Remove: Oaks").waitFor();
  await button(page, "Add a team by name").click();
  await page.getByRole("textbox", { name: "Team 3" }).fill("Elms");
  await page.getByLabel("Your team").selectOption("Oaks");
  await button(page, "Remove: Team 1").click();
  await page.getByLabel("Weeks", { exact: true }).fill("1");
  await button(page, "Create the league").click();
  await page.getByText("Your team: Oaks").waitFor();
  await button(page, "Start the season").click();
  await heading(page, "Standings").waitFor();

  await open(page, "Teams");
  await link(page, "Oak 3").click();
  await page.getByLabel("Games that he will miss").fill("5");
  await button(page, "Report the injury").click();
  await page.getByText("hurt for 5").waitFor();

  await open(page, "Schedule");
  const enter = async (control, oaks, elms) => {
    await button(page, control).click();
    await page.getByLabel("Oaks").fill(`${oaks}`);
    await page.getByLabel("Elms").fill(`${elms}`);
    await page.keyboard.press("Enter");
  };
  await enter("Enter the score: Game 1", 3, 3);
  await page.getByText("two different numbers of runs").waitFor();
  await checkScreen(page, "league-schedule");
  await button(page, "Cancel").click();
  await enter("Enter the score: Game 1", 3, 4);
  await enter("Amend: Game 1", 5, 4);
  await button(page, "Amend: Game 1").waitFor();
  await button(page, "Enter the score: Game 2").click();
  await button(page, "Elms forfeits").click();
  await button(page, "Amend: Game 2").waitFor();
  await enter("Enter the score: Game 3", 0, 1);
  await button(page, "Amend: Game 3").click();
  await confirm(page, "Void the result");
  await button(page, "Enter the score: Game 3").waitFor();

  await open(page, "Overview");
  const oaks = region(page, "Standings").getByRole("row", { name: "Oaks" });
  await oaks.waitFor();
  assert.deepEqual((await cells(oaks)).slice(0, 6), ["2", "0", "1.000", "—", "14", "4"]);
  await open(page, "Log");
  await page.getByText("The commissioner voided game 3.").waitFor();
  await checkScreen(page, "league-log");
  await open(page, "Commissioner");
  await confirm(page, "Delete the league");
  await page.getByText("You are in no league yet.").waitFor();
});
