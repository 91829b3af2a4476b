// What the page does with event cards, and says of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, startSite } from "./support/browser.js";
import { pickCard } from "./support/cards.js";
import { deal, eventCard, sitAs } from "./support/table.js";

const timeout = 300_000;

test("a chosen event card is played when the clock runs out", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit();
  await page.clock.install();
  for (const type of ["steal", "swap"]) {
    const [player, ...rivals] = await deal(server, [[type]]);
    await sitAs(page, player);
    await eventCard(page, type).click();
    if (type === "steal") await page.getByRole("radio", { name: rivals[2].name }).check();
    for (const rival of rivals) rival.send("event_skip");
    await page.clock.fastForward("04:59");
    await page.getByRole("heading", { name: "Pick your card" }).waitFor();
    const { actions } = await rivals[0].next("event_time_end");
    assert.deepEqual(
      actions.map((action) => [action.player_id, action.type, action.target_id]),
      [[player.player_id, type, type === "steal" ? rivals[2].player_id : null]],
    );
  }
});

test("a steal or a block that fails says why", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit();
  const says = (scope, text) => page.locator(scope).getByText(text).waitFor();
  const play = async (type, target) => {
    await eventCard(page, type).click();
    await page.getByRole("radio", { name: target.name }).check();
    await page.locator(".commit .primary").click();
  };

  const [me, thief, blocker, victim] = await deal(server, [
    ["steal", "block"],
    ["steal"],
    ["block"],
  ]);
  await sitAs(page, me);
  thief.send("event_card", { type: "steal", target_id: victim.player_id });
  await thief.next("event_card_played");
  blocker.send("event_card", { type: "block", target_id: victim.player_id });
  victim.send("event_skip");
  await play("steal", victim);
  await says(".actions", `${me.name} plays Steal, which fails: ${thief.name} got there first.`);
  await says(".actions", `plays Block, which fails: ${victim.name} played no event card.`);
  await pickCard(page);
  for (const one of [thief, blocker, victim]) {
    one.send("selected_card", { card_id: one.hand[0].card_id });
  }
  await says(".past-rounds .showdown", `Steal fails: ${thief.name} got there first`);

  await play("block", victim);
  await page.locator(".event-cards").waitFor({ state: "detached" });
  victim.send("leave");
  await thief.next("player_leave");
  for (const one of [thief, blocker]) one.send("event_skip");
  await says(".actions", `plays Block, which fails: ${victim.name} has left the game.`);
});

test("a refused move is worded by the page, in French too", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  const page = await visit({ locale: "fr" });
  const [me, gone, witness] = await deal(server, [["steal"]]);
  // The move is slow on its way, and its target leaves meanwhile.
  await page.routeWebSocket(/super_strategic/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (message.includes("event_card")) {
        gone.send("leave");
        await witness.next("player_leave");
      }
      upstream.send(message);
    });
  });
  await sitAs(page, me);
  await eventCard(page, "steal").click();
  await page.getByRole("radio", { name: gone.name }).check();
  await button(page, "Jouer Vol").click();
  assert.equal(
    await page.getByRole("alert").innerText(),
    "Cette personne n'est plus dans la partie. Choisissez-en une autre.",
  );
});
