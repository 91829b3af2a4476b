// The card table on small phones, with four players and the longest names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertFits, startSite } from "./support/browser.js";
import { deal, eventCard, sitAs } from "./support/table.js";

const COUNTRIES = JSON.parse(
  readFileSync(new URL("../data/decks/countries.json", import.meta.url)),
);
const timeout = 300_000;
const UPRIGHT = [
  { width: 320, height: 568 },
  { width: 375, height: 667 },
  { width: 390, height: 720 },
];
const PHONES = UPRIGHT.flatMap((size) => [size, { width: size.height, height: size.width }]);
const THE_TURN = `.contest h1, .direction, .timer, .event-card, .segments label, .hand .card,
  .card-answer, .commit .button`;

/** Runs in the page: those of `selector` that are off the screen or covered, or spill their text. */
function faults(selector) {
  const holds = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return [...document.querySelectorAll(selector)].flatMap((part) => {
    const box = part.getBoundingClientRect();
    const edges = [box.top + 3, box.bottom - 3];
    const isBare = (y) => part.contains(document.elementFromPoint(box.x + box.width / 2, y));
    const spills = [part, ...part.children].some(
      (one) => !one.matches(".unseen, .timer") && one.scrollWidth > one.clientWidth + 1,
    );
    const fault = !holds(screen, box)
      ? "is off the screen"
      : !part.matches(".timer") && !edges.every(isBare)
        ? "is covered"
        : spills && "spills";
    return fault ? [`${part.textContent} ${fault}`] : [];
  });
}

/** The page is dealt the deck's longest names, and asked its longest question, whatever the dice say. */
async function dealTheLongest(page, locale) {
  const longest = (things) =>
    things.map(({ name }) => name[locale] ?? name.en).sort((a, b) => b.length - a.length);
  const [cards, [indicator]] = [longest(COUNTRIES.cards), longest(COUNTRIES.indicators)];
  const lengthen = (key, value) => {
    if (key === "hand") return value.map((card, place) => ({ ...card, name: cards[place] }));
    return value?.direction ? { ...value, name: indicator } : value;
  };
  await page.routeWebSocket(/super_strategic/, (socket) => {
    socket
      .connectToServer()
      .onMessage((text) => socket.send(JSON.stringify(JSON.parse(text, lengthen))));
  });
}

async function checkPhones(page, name, inView) {
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await page.evaluate(async () => {
      await document.fonts.ready;
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
    const screen = `cards-${name}-${size.width}x${size.height}`;
    const folder = process.env.RUMPUS_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${screen}.png`) });
    await assertFits(page);
    if (inView) assert.deepEqual(await page.evaluate(faults, inView), [], screen);
  }
}

for (const locale of ["en", "fr"]) {
  test(`a whole turn is in view on every phone, in ${locale}`, { timeout }, async (t) => {
    const { server, visit } = await startSite(t);
    const page = await visit({ locale, viewport: PHONES[0], hasTouch: true });
    await dealTheLongest(page, locale);
    const choose = async (type) => {
      await eventCard(page, type).tap();
      await checkPhones(page, `${locale}-${type}`, THE_TURN);
    };
    await sitAs(page, (await deal(server, [["trade", "change"]]))[0]);
    await choose("trade");
    await choose("change");

    const [player, ...rivals] = await deal(server, [["block", "reveal"]]);
    await sitAs(page, player);
    await choose("block");
    await eventCard(page, "reveal").tap();
    await page.locator(".hand .card").last().tap();
    await page.locator(".commit .primary").tap();
    await page.locator(".event-cards").waitFor({ state: "detached" });
    await checkPhones(page, `${locale}-waiting`, THE_TURN);

    // One who has gone down the page to read is brought back for the next clock.
    await page.getByRole("group").last().scrollIntoViewIfNeeded();
    for (const rival of rivals) {
      const type = rival.event_cards.find((card) => card !== "block" && card !== "trade");
      const card_id = rival.hand[0].card_id;
      rival.send("event_card", { type, card_id, target_id: player.player_id });
    }
    const peeked = page.locator(".hand .card:enabled").last();
    await peeked.getByText(/^(no\.|nº) \d+\/194$/).waitFor();
    await checkPhones(page, `${locale}-pick`, THE_TURN);

    await peeked.tap();
    await page.locator(".commit .primary").tap();
    for (const rival of rivals) rival.send("selected_card", { card_id: rival.hand[1].card_id });
    await page.locator('.board[data-round="2"] .event-cards').waitFor();
    await checkPhones(page, `${locale}-second-round`, THE_TURN);
    for (const rival of rivals) rival.send("leave");
    await page.locator(".standings").waitFor();
    await checkPhones(page, `${locale}-standings`);
  });
}
