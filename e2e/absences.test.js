// What the page says and does when a player reloads, drops, or goes elsewhere on the site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, checkScreen, gameBox, PHONE, startSite } from "./support/browser.js";
import { asked, hand, pickCard, players, ROUNDS } from "./support/cards.js";

const timeout = 300_000;
const NAMES = ["Ann", "Bob", "Cyd"];

/** Ann opens a room of Strategic, and gives its link. */
async function openRoom(host, seats, choose) {
  await host.getByLabel("Your name").fill(NAMES[0]);
  await host.getByText("Deck, rules and seats").click();
  await host.getByRole("radio", { name: "Strategic", exact: true }).check();
  await host.getByRole("radio", { name: String(seats) }).check();
  await choose?.();
  await button(gameBox(host, "Strategic"), "Invite a friend").click();
  return host.getByLabel("Send this link").inputValue();
}

async function takeSeat(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await players(page).waitFor();
}

async function startGame(pages) {
  const link = await openRoom(pages[0], pages.length);
  for (const [seat, page] of pages.entries()) if (seat > 0) await takeSeat(page, link, NAMES[seat]);
  return link;
}

async function playRounds(pages, rounds) {
  for (const round of rounds) {
    await Promise.all(pages.map((page) => asked(page, round).then(() => pickCard(page))));
  }
}

test("a rematch waits out a reload, and a spectator follows it", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [ann, bob, onlooker] = [await visit(), await visit(), await visit({ viewport: PHONE })];
  const link = await startGame([ann, bob]);
  await playRounds([ann, bob], ROUNDS);
  await onlooker.goto(link);
  await onlooker.getByRole("heading", { name: "This game is over." }).waitFor();
  await button(onlooker, "See the result").click();
  await onlooker.getByText("Final standings").waitFor();

  await bob.goto("about:blank");
  await button(ann, "Rematch").click();
  await ann.getByText("Waiting for Bob to reconnect.").waitFor();
  await bob.goto(link);
  await button(bob, "Accept the rematch").click();
  await playRounds([ann, bob], [1]);
  await onlooker.locator('.board[data-round="2"]').getByText("You are watching").waitFor();
});

test("a long absence is told truly, to the absent and to the rest", { timeout }, async (t) => {
  const { visit } = await startSite(t, { RUMPUS_RECONNECT_SECONDS: "4" });
  const [ann, bob] = [await visit(), await visit()];
  const cyd = await visit({ viewport: PHONE, outages: true });
  await startGame([ann, bob, cyd]);
  await playRounds([ann, bob, cyd], [1]);

  await cyd.context().setOffline(true);
  await cyd.getByText(/Your seat is kept for \d.seconds? more/).waitFor();
  await players(ann).getByText("left", { exact: true }).waitFor();
  await cyd.getByText("your seat is gone").waitFor();
  await cyd.context().setOffline(false);
  await cyd.getByText("You were away for too long").waitFor();
  assert.equal(await cyd.getByText("Back in the game").count(), 0);
  assert.equal(await hand(cyd).count(), 0);
  await checkScreen(cyd, "out-of-the-game");

  await playRounds([ann, bob], ROUNDS.slice(1));
  assert.match(await ann.locator(".standings .seats li").last().innerText(), /Cyd\s+left/i);
  await button(ann, "Rematch").click();
  await bob.close();
  await ann.getByText("Bob and Cyd left. Nobody is here for a rematch.").waitFor();
  await checkScreen(ann, "nobody-for-a-rematch");
});

test("a seat is kept while its player makes a device link", { timeout }, async (t) => {
  const { visit } = await startSite(t, { RUMPUS_RECONNECT_SECONDS: "4" });
  const [ann, bob, cyd] = [await visit({ viewport: PHONE }), await visit(), await visit()];
  const link = await startGame([ann, bob, cyd]);
  await asked(ann, 1);
  await ann.getByRole("link", { name: "My games" }).click();
  await ann.getByText("It is your turn, and the clock is running.").waitFor();
  await ann.getByRole("button", { name: /^Make a link/ }).click();
  const deviceLink = await ann.locator("input[readonly]").inputValue();
  await checkScreen(ann, "held-seat");

  // Cyd goes after Ann did, so once he is out she has been elsewhere for longer than is allowed.
  await cyd.close();
  await players(bob).getByText("left", { exact: true }).waitFor();
  const laptop = await visit();
  await laptop.goto(deviceLink);
  await laptop.locator("main .primary").click();
  await laptop.getByRole("heading", { name: "My games" }).waitFor();
  await laptop.goto(link);
  await playRounds([laptop, bob], [1]);
  await ann.locator(".held-seat").waitFor({ state: "detached" });
});

test("a guest sees the host's terms, and is told of being removed", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [ann, bob] = [await visit(), await visit({ viewport: PHONE })];
  const link = await openRoom(ann, 3, () => ann.getByLabel("Count for the leaderboard").uncheck());
  await takeSeat(bob, link, "Bob");
  await bob.getByText("does not count for the leaderboard. Only people with its link").waitFor();
  await ann.getByRole("button", { name: /^Remove/ }).click();
  await bob.getByText("You no longer have a seat here.").waitFor();
  await bob.reload();
  await bob.getByText("The host removed you from this game.").waitFor();
});

test("being forgotten concedes a game that is open in another tab", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [ann, bob] = [await visit(), await visit()];
  await startGame([ann, bob]);
  await playRounds([ann, bob], [1]);
  const tab = await ann.context().newPage();
  await tab.goto("/play/me");
  await button(tab, "Forget me").click();
  const warning = tab.getByRole("dialog");
  await warning.getByText("Any game that you have not finished is conceded.").waitFor();
  await button(warning, "Forget me").click();
  await bob.getByRole("heading", { name: "You win!" }).waitFor();
});

test("a ballgame shows its terms and a deadline, and can be called off", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const [ann, bob] = [await visit(), await visit({ viewport: PHONE })];
  const invite = async () => {
    await ann.goto("/play/baseball?friend");
    await button(ann, "Create the game").click();
    await bob.goto(await ann.getByLabel("Send this link").inputValue());
    await button(bob, "Take a seat").click();
    await bob.getByText(/waiting for 1.day can lose by forfeit. This game counts/).waitFor();
  };
  await invite();
  await checkScreen(bob, "terms");
  await button(bob, "Call off the game").click();
  await button(bob.getByRole("dialog"), "Call off the game").click();
  await ann.getByText("called off before it began").waitFor();
  assert.equal(await ann.getByText("You win!").count(), 0);

  await invite();
  for (const page of [ann, bob]) await page.getByRole("button", { name: /^Play ball/ }).click();
  await ann.getByText(/^Answer by .* can claim the game/).waitFor();
});
