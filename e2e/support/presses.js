// Presses with exact times. Each event carries its own, so a busy machine cannot stretch the gap.

import { settled } from "./browser.js";

const KEYS = { Enter: { code: "Enter", text: "\r", windowsVirtualKeyCode: 13 } };

export async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A hand that presses once the page has settled, and then again at chosen times after that. */
export async function handOn(page, { touch = false } = {}) {
  const input = await page.context().newCDPSession(page);
  let startMs;
  async function at(afterMs) {
    if (afterMs === undefined) {
      await settled(page);
      startMs = Date.now();
    }
    return (startMs + (afterMs ?? 0)) / 1000;
  }
  return {
    async tap(place, afterMs) {
      const timestamp = await at(afterMs);
      if (touch) {
        const send = (type, touchPoints) =>
          input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
        await send("touchStart", [place]);
        await send("touchEnd", []);
        // The browser makes a click of a touch only afterwards.
        return page.evaluate(() => new Promise(requestAnimationFrame));
      }
      const event = { ...place, button: "left", clickCount: 1, timestamp };
      for (const type of ["mousePressed", "mouseReleased"]) {
        await input.send("Input.dispatchMouseEvent", { ...event, type });
      }
    },
    async press(key, afterMs, { held = false } = {}) {
      const names = KEYS[key] ?? { code: /\d/.test(key) ? `Digit${key}` : "", text: key };
      const event = { key, ...names, autoRepeat: held, timestamp: await at(afterMs) };
      for (const type of ["keyDown", "keyUp"]) {
        await input.send("Input.dispatchKeyEvent", { ...event, type });
      }
    },
  };
}

/** The events that the page sends from now on, as it sends them. */
export async function commandsOf(page) {
  const sent = await page.evaluateHandle(() => {
    const names = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
      const name = /(?:"event":|^\d+\[)"(\w+)"/.exec(data)?.[1];
      if (name && name !== "ping") names.push(name);
      send.call(this, data);
    };
    return names;
  });
  return () => sent.evaluate((names) => names.splice(0));
}
