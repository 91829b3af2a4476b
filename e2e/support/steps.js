// What people do on the pages that every game shares.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertFits, button } from "./browser.js";

export const HOSTILE = `<img src=x>"&amp;`;

export const link = (page, name) => page.getByRole("link", { name });
export const heading = (page, name) => page.getByRole("heading", { name });
export const roomOf = (page) => new URL(page.url()).pathname.split("/").at(-1);
export const cells = (row) => row.getByRole("cell").allInnerTexts();

export function upload(page, name, rows, label = "Choose a file") {
  const quote = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
  const buffer = Buffer.from(rows.map((row) => row.map(quote).join(";")).join("\n"));
  return page.getByLabel(label).setInputFiles({ name, mimeType: "text/csv", buffer });
}

/** The text of the file that a click on `control` downloads. */
export async function downloaded(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

export async function joinByCode(guest, host) {
  const code = await host.locator(".short-code").innerText();
  await guest.getByLabel("Have a code?").fill(code.toLowerCase().replace(/^.../, "$& "));
  await button(guest, "Join").click();
}

export async function linkDevice(first, second) {
  await link(first, "My games").click();
  await button(first, "Make a link").click();
  const url = await first.getByLabel("Open this on the other device").inputValue();
  await assertFits(first);
  await second.goto(url);
  await button(second, "Use this device").click();
  await heading(second, "My games").waitFor();
  return url;
}

export async function rematch(asker, other, accept = "Accept the rematch") {
  const lastRoom = roomOf(asker);
  await button(asker, "Rematch").click();
  await asker.getByText("You have offered a rematch").waitFor();
  await assertFits(asker);
  await button(other, accept).click();
  for (const page of [asker, other]) await page.waitForURL((url) => !url.href.includes(lastRoom));
  assert.equal(roomOf(asker), roomOf(other));
}
