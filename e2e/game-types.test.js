// Which games the pages offer, and which of a player's games they put first.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, checkScreen, gameBox, startSite } from "./support/browser.js";
import { asked, pickCard, startStrategic } from "./support/cards.js";
import { heading, link, roomOf } from "./support/steps.js";

const timeout = 120_000;

/** The bundled binary hosts all of its games and no other, so its answers are altered on the way. */
async function alter(page, server, path, change) {
  await page.route(
    (url) => url.pathname === path,
    async (route) => route.fulfill({ json: change(await server.get(path)) }),
  );
}

test("the pages offer the games that the server lists", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit();
  const boxes = () => page.locator(".game-box h2").allInnerTexts();

  await t.test("the usual ones do not wait for the list", async () => {
    await page.route("/game_types", () => {});
    await page.reload();
    await gameBox(page, "Baseball").waitFor();
    assert.deepEqual(await boxes(), ["Super Strategic", "Baseball"]);
  });

  await t.test("one that is not hosted goes, and somebody else's comes", async () => {
    await alter(page, server, "/game_types", ({ game_types }) => ({
      game_types: game_types.map((one) =>
        one.game_type === "BASEBALL" ? { ...one, game_type: "TIC_TAC_TOE" } : one,
      ),
    }));
    await page.reload();
    await gameBox(page, "Tic Tac Toe").waitFor();
    assert.deepEqual(await boxes(), ["Super Strategic", "Tic Tac Toe"]);
    assert.equal(await link(page, "Bring a team").count(), 0);
    await checkScreen(page, "home-other-game");
    await link(page, "Leaderboards").first().click();
    await page.getByRole("radio", { name: "Tic Tac Toe" }).waitFor();
    assert.equal(await page.getByRole("radio").count(), 3);
    await page.goto("/play/baseball");
    await heading(page, "There is nothing here").waitFor();
  });

  await t.test("a link to somebody else's game loads its page", async () => {
    const path = "/play/tic_tac_toe/a-room";
    const game = { game_type: "TIC_TAC_TOE", path, title: "", players: [], created_at_ms: 0 };
    await alter(page, server, "/games", () => ({ games: [game] }));
    await link(page, "Live games").click();
    const loaded = page.waitForRequest((request) => request.isNavigationRequest());
    await link(page, "Tic Tac Toe").click();
    assert.ok((await loaded).url().endsWith(`${path}?watch`));
    await heading(page, "Tic Tac Toe has no page on this server").waitFor();
  });
});

test("the games that wait for a player are marked, and come first", { timeout }, async (t) => {
  const { visit } = await startSite(t);
  const page = await visit();
  await startStrategic(page, "Ada", "Play a bot");
  await asked(page, 1);
  const awaited = roomOf(page);
  await page.goto("/");
  await startStrategic(page, "Ada", "Invite a friend");
  const newer = roomOf(page);
  const friend = await visit();
  await friend.goto(page.url());
  await button(friend, "Take a seat").click();
  await pickCard(page);
  await page.getByText("Waiting for").first().waitFor();

  for (const address of ["/", "/play/me"]) {
    await page.goto(address);
    const games = page.locator(".game-list a");
    await games.nth(1).waitFor();
    const listed = await games.evaluateAll((all) =>
      all.map((one) => [one.pathname.split("/").at(-1), one.textContent.includes("Your turn")]),
    );
    assert.deepEqual(listed, [
      [awaited, true],
      [newer, false],
    ]);
  }
  await checkScreen(page, "my-games-your-turn");
});
