// Sound, and being told of your turn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, PHONE, startSite } from "./support/browser.js";
import { asked, playRound, startStrategic } from "./support/cards.js";

const timeout = 300_000;
const TURN = [660, 880];

/** A headless browser has no speaker, shows no notification and hides no tab. */
function listen() {
  Object.assign(window, { pitches: [], told: [] });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    window.pitches.push(this.frequency.value);
    start.call(this, at);
  };
  window.Notification = class {
    static permission = "default";
    static async requestPermission() {
      Notification.permission = window.answer;
    }
    constructor(title) {
      window.told.push(title);
    }
    close() {}
  };
  Object.defineProperty(document, "hidden", { get: () => window.isHidden === true });
}

test("a turn is heard, and told to a hidden tab, only once asked for", { timeout }, async (t) => {
  const { server, visit } = await startSite(t);
  // Loopback is a secure context, which notifications need.
  const page = await visit({ viewport: PHONE, baseURL: server.url });
  await page.addInitScript(listen);
  await page.reload();
  const alerts = () => page.evaluate(() => [window.pitches.splice(0), window.told.splice(0)]);
  const set = (values) => page.evaluate((them) => void Object.assign(window, them), values);
  const sound = page.getByRole("checkbox", { name: "Sound" });
  const notify = page.getByRole("checkbox", { name: "Tell me when it is my turn" });

  await startStrategic(page, "Ann", "Play a bot");
  await set({ isHidden: true, answer: "denied" });
  await playRound(page, 1);
  await asked(page, 2);
  await notify.click();
  await page.getByRole("alert").getByText("does not allow notifications").waitFor();
  assert.equal(await notify.isChecked(), false);
  assert.deepEqual(await alerts(), [[], []]);
  await checkScreen(page, "alerts");

  await set({ answer: "granted" });
  await notify.check();
  await sound.check();
  await page.waitForFunction(() => window.pitches.length > 0 && window.told.length > 0);
  await alerts();
  await playRound(page, 2);
  await page.waitForFunction(() => window.told.includes("Your turn"));
  const [pitches] = await alerts();
  assert.deepEqual(pitches.slice(-2), TURN);

  await page.reload();
  assert.deepEqual([await sound.isChecked(), await notify.isChecked()], [true, true]);
});
