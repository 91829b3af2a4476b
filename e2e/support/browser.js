// The system's Chromium, reaching the server as a phone on the network would: over plain http, by
// a name that is not localhost, and so without the APIs of a secure context.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { DESKTOP } from "./screens.js";
import { startServer } from "./server.js";

export { assertFits, checkScreen, DESKTOP, PHONE } from "./screens.js";

const HOST = "rumpus.test";
const GIVE_UP_MS = 90_000;
/** The first is Chromium without its windows and toolbars, which halves its work. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const PATIENT_CLOCKS = {
  SUPER_STRATEGIC_EVENT_TIME_SECONDS: "300",
  STRATEGIC_SELECT_TIME_SECONDS: "300",
};
/** Chromium itself reports every connection that fails, and a server that is not ready. */
const OUTAGE = /net::ERR_|WebSocket connection to .* failed|responded with a status of 503/;
/** And every request that the server refuses. */
const REFUSAL = /responded with a status of 4\d\d/;

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.RUMPUS_CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "Chromium is not on the PATH. Install it, or name it in RUMPUS_CHROMIUM.");
  return found;
}

let browser;
before(async () => {
  const args = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"];
  browser = await chromium.launch({ executablePath: findChromium(), args });
});
after(() => browser?.close());

/** Runs in the page. */
function settleAtOnce() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --settling-ms: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}

/**
 * Gives a way to open the home page as a new person. When the test ends, it fails if any of their
 * consoles has shown an error.
 *
 * A script plays far faster than a hand, so its controls settle at once. With `settling`, they take
 * as long as they do for a person: `click` waits for that, and `settled` does before a key.
 */
export async function startSite(t, settings, program) {
  const errors = [];
  const contexts = [];
  // Set before the server's own, so that the pages close while it still runs.
  t.after(() => Promise.all(contexts.map((context) => context.close())));
  const server = await startServer(t, { ...PATIENT_CLOCKS, ...settings }, program);
  t.after(() => assert.deepEqual(errors, []));

  async function visit({ outages = false, refusals = false, settling = false, ...options } = {}) {
    const context = await browser.newContext({
      baseURL: server.url.replace("127.0.0.1", HOST),
      viewport: DESKTOP,
      locale: "en-US",
      reducedMotion: "reduce",
      ...options,
    });
    contexts.push(context);
    if (!settling) await context.addInitScript(settleAtOnce);
    context.setDefaultTimeout(GIVE_UP_MS);
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on("console", (message) => {
      const text = message.text();
      const expected = (outages && OUTAGE.test(text)) || (refusals && REFUSAL.test(text));
      if (message.type() === "error" && !expected)
        errors.push(`${text} (${message.location().url})`);
    });
    const page = await context.newPage();
    await page.goto("/");
    return page;
  }
  return { server, visit };
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/** Waits until the page would take any press as a new one. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("[data-settling]"));
}

export function gameBox(page, name) {
  return page.getByRole("region", { name });
}

/** Cuts the page off by `cut`, does `meanwhile`, and waits for it to come back by itself. */
export async function interrupt(page, { cut, meanwhile, restore }) {
  const banner = page.getByText("Connection lost");
  await cut();
  await banner.waitFor();
  await meanwhile?.();
  await restore();
  await banner.waitFor({ state: "hidden" });
}

export function killAndRestart(page, server, meanwhile) {
  return interrupt(page, { cut: () => server.kill(), meanwhile, restore: () => server.start() });
}
