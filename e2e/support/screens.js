// What every screen must pass. RUMPUS_SCREENSHOTS names a folder to keep pictures of them in.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 860 };

export async function assertFits(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `The page scrolls sideways by ${overflow} pixels.`);
}

/** Fails on sideways scrolling or a serious axe-core finding, on a light phone or a dark desktop. */
export async function checkScreen(page, name) {
  const viewport = page.viewportSize();
  // Evaluated by the debugger and not by a script tag, so the page's policy stays as it is.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [size, colorScheme] of [
    [PHONE, "light"],
    [DESKTOP, "dark"],
  ]) {
    await show(page, size, colorScheme);
    await assertFits(page);
    const findings = await page.evaluate(seriousFindings);
    assert.deepEqual(findings, [], `${name}, ${colorScheme}:\n${findings.join("\n")}`);
  }
  if (process.env.RUMPUS_SCREENSHOTS) await photograph(page, name);
  await show(page, viewport, "light");
}

async function show(page, viewport, colorScheme) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
}

/** Runs in the page. */
async function seriousFindings() {
  const ending = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
  for (const animation of document.getAnimations().filter(ending)) animation.finish();
  const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

async function photograph(page, name) {
  for (const [device, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of ["light", "dark"]) {
      await show(page, size, colorScheme);
      const path = join(process.env.RUMPUS_SCREENSHOTS, `${name}-${device}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true });
    }
  }
}
