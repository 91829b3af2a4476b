// The operator's console, in Chromium, beside a game that is being played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, checkScreen, gameBox, startSite } from "./support/browser.js";
import { asked, onTheBoard, players, playRound, startStrategic } from "./support/cards.js";
import { HOSTILE, heading, roomOf } from "./support/steps.js";

const timeout = 300_000;
const TOKEN = "the-operators-token";

async function signIn(page, token) {
  await page.getByLabel("Admin token").fill(token);
  await button(page, "Sign in").click();
}

async function confirm(page, label) {
  await button(page, label).click();
  await button(page.getByRole("dialog"), label).click();
}

test("an operator restarts a room under its player, drains, and closes", { timeout }, async (t) => {
  const { server, visit } = await startSite(t, { RUMPUS_ADMIN_TOKEN: TOKEN });
  const [player, desk] = [await visit(), await visit({ refusals: true })];
  let sockets = 0;
  player.on("websocket", () => sockets++);
  await startStrategic(player, HOSTILE, "Play a bot");
  await playRound(player, 1);
  await asked(player, 2);
  await players(player).getByText("ready").waitFor();
  const { code } = await server.post("/super_strategic/create_room", { mode: "private" });

  await desk.goto("/admin");
  await signIn(desk, "a-guess");
  await desk.getByRole("alert").getByText("does not take that token").waitFor();
  await checkScreen(desk, "console-sign-in");
  await signIn(desk, TOKEN);
  const rooms = desk.getByRole("region", { name: "Rooms" }).getByRole("listitem");
  await rooms.filter({ hasText: code }).waitFor();
  assert.equal(await rooms.count(), 2);
  await checkScreen(desk, "console-rooms");
  await desk.getByRole("searchbox").fill('SRC=X>"&');
  await rooms.filter({ hasText: code }).waitFor({ state: "detached" });
  await rooms.getByRole("button").click();

  const room = desk.getByRole("region", { name: "Room", exact: true });
  const fact = (name) => room.locator(`dt:text-is("${name}") + dd`);
  const seat = room.getByRole("list", { name: "Seats" }).getByRole("listitem");
  await seat
    .filter({ hasText: HOSTILE })
    .filter({ hasText: /to move.*connected/ })
    .waitFor();
  const steps = room.getByRole("list", { name: "Last steps" });
  for (const step of [`${HOSTILE} takes a seat`, "A pause or a clock ends", "selected_card"]) {
    await steps.getByText(step).first().waitFor();
  }
  assert.equal(await fact("Id").innerText(), roomOf(player));
  assert.match(await fact("Clock").innerText(), /^\d minutes( \d+ seconds?)? left$/);
  assert.equal(await desk.locator("img").count(), 0);

  const [board, socketsBefore] = [await onTheBoard(player), sockets];
  await button(room, "Close the room").click();
  await button(desk.getByRole("dialog"), "Cancel").click();
  await confirm(desk, "Restart");
  await room.getByText("The room has restarted").waitFor();
  await fact("Restarts").getByText("1", { exact: true }).waitFor();
  await checkScreen(desk, "console-room");
  assert.deepEqual(await onTheBoard(player), board);
  await playRound(player, 2);
  await fact("Phase").getByText("turn 3").waitFor();
  assert.equal(sockets, socketsBefore);

  await confirm(desk, "Drain");
  await desk.getByText("draining").waitFor();
  const newcomer = await visit({ outages: true });
  const playABot = () => button(gameBox(newcomer, "Super Strategic"), "Play a bot").click();
  await playABot();
  await newcomer.getByRole("alert").getByText("is being updated").waitFor();
  await playRound(player, 3);
  await button(desk, "Resume").click();
  await desk.getByText("serving").waitFor();
  await playABot();
  await asked(newcomer, 1);

  // The tab keeps its token and its room, and no other tab has either.
  await desk.reload();
  await confirm(desk, "Close the room");
  await player.getByText("An operator closed the game").waitFor();
  await room.getByText("finished").first().waitFor();
  await steps.getByText("An operator closes the room").waitFor();
  const otherTab = await desk.context().newPage();
  await otherTab.goto("/admin");
  await otherTab.getByLabel("Admin token").waitFor();
  await button(desk, "Français").click();
  await heading(desk, "Dernières étapes").waitFor();
  await button(desk, "Se déconnecter").click();
  assert.equal(await desk.evaluate(() => sessionStorage.length), 0);
});
