// The oldest browsers that the client claims have all that it uses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundlesOf } from "./support/bundles.js";
import { lackedFunctions, lackedStyles } from "./support/compatibility.js";
import { startServer } from "./support/server.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const BROWSERS = Object.entries(JSON.parse(read("../web/package.json")).oldestBrowsers);
const OPTIONAL = [
  // Looked for before they are used, by ShareLink and by Preact.
  "navigator.share",
  "moveBefore()",
  // Socket.IO's transport of that name is never asked for.
  "WebTransport",
  "createBidirectionalStream()",
  // Other fonts follow it.
  "font-family: ui-monospace",
];

test("the bundles need nothing that the oldest stated browsers lack", async (t) => {
  const server = await startServer(t);
  const text = async (path) => (await fetch(server.url + path)).text();
  const pages = (await text("/")) + (await text("/admin"));
  const assets = await bundlesOf(server, pages);
  assert.equal(assets.length, 9);
  const faults = [];
  for (const asset of assets) {
    const [bundle, find] = [
      await text(asset),
      asset.endsWith(".js") ? lackedFunctions : lackedStyles,
    ];
    for (const browser of BROWSERS) {
      const lacked = find(bundle, browser).filter((name) => !OPTIONAL.includes(name));
      faults.push(...lacked.map((name) => `${browser.join(" ")} lacks ${name}`));
    }
  }
  assert.deepEqual([...new Set(faults)], []);
});

test("the docs state the same browsers", () => {
  const docs = read("../docs/web-client.md").toLowerCase();
  for (const browser of BROWSERS) assert.ok(docs.includes(browser.join(" ")), browser.join(" "));
});

test("what an older browser lacks is found", () => {
  const firefox = ["firefox", "113"];
  const styles = "a:has(b) { color: light-dark(red, blue); height: 1lh; text-wrap: balance }";
  assert.deepEqual(lackedStyles(styles, firefox), [
    ":has",
    "light-dark()",
    "lh",
    "text-wrap",
    "text-wrap: balance",
  ]);
  const script = "URL.canParse(a); list.toSorted(); list.findLast(f); new CloseWatcher()";
  assert.deepEqual(lackedFunctions(script, firefox), [
    "CloseWatcher",
    "URL.canParse",
    "canParse()",
    "toSorted()",
  ]);
});
