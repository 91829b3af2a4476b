// How the client's files are served.

import assert from "node:assert/strict";
import { extname } from "node:path";
import { test } from "node:test";
import { bundlesOf } from "./support/bundles.js";
import { startServer } from "./support/server.js";

test("the pages are small, cached by their content, and under a strict policy", async (t) => {
  const server = await startServer(t);
  const get = (path, encoding = "gzip") =>
    fetch(server.url + path, { headers: { "accept-encoding": encoding } });
  const home = await get("/");
  const page = await home.text();
  assert.equal(home.headers.get("cache-control"), "no-cache");
  assert.match(home.headers.get("content-security-policy"), /^default-src 'none'; /);
  assert.doesNotMatch(home.headers.get("content-security-policy"), /unsafe|\*/);
  assert.equal(await (await get("/play/baseball/any-game")).text(), page);

  const assetsOf = (text) => text.match(/(?<=\/assets\/|url\("\.\/)\w+-\w{8}\.\w+/g);
  const textOf = async (name) => (await get(`/assets/${name}`)).text();
  const named = assetsOf(page);
  const fonts = assetsOf(await textOf(named.find((name) => name.endsWith(".css"))));
  const assets = [...named, ...fonts].map((name) => `/assets/${name}`);
  assert.deepEqual(assets.map((asset) => extname(asset)).sort(), [
    ".css",
    ...Array(4).fill(".js"),
    ".svg",
    ".woff2",
  ]);
  let gzipped = page.length;
  for (const asset of assets) {
    const plain = await get(asset, "identity");
    assert.equal(plain.headers.get("content-encoding"), null);
    assert.match(plain.headers.get("cache-control"), /immutable/);
    const text = await plain.text();
    for (const encoding of ["br", "gzip"]) {
      const packed = await get(asset, encoding);
      assert.equal(packed.headers.get("content-encoding"), encoding);
      assert.equal(await packed.text(), text);
      if (encoding === "gzip") gzipped += Number(packed.headers.get("content-length"));
    }
  }
  assert.ok(gzipped < 150_000, `A first load takes ${gzipped} bytes.`);
  assert.equal((await get("/assets/app-00000000.js")).status, 404);

  const admin = await get("/admin");
  const policy = (response) => response.headers.get("content-security-policy");
  assert.equal(policy(admin), policy(home));
  const scriptOf = (html) => textOf(assetsOf(html).find((name) => name.endsWith(".js")));
  assert.match(await scriptOf(await admin.text()), /Operator console/);
  const later = [];
  for (const path of await bundlesOf(server, page)) {
    const text = await (await get(path)).text();
    assert.doesNotMatch(text, /Operator console/);
    if (assets.includes(path)) assert.doesNotMatch(text, /Report a play|Download the report/, path);
    else later.push(text);
  }
  assert.deepEqual(later.map((text) => text.includes("Report a play")).sort(), [false, true]);
});

test("an address that leads nowhere is a page to a browser, and JSON to the rest", async (t) => {
  const server = await startServer(t);
  const ask = (path, accept, method) => fetch(server.url + path, { method, headers: { accept } });
  const home = await (await ask("/", "text/html")).text();
  for (const [path, code] of [
    ["/nowhere", "not_found"],
    ["/join/ZZZZZZ", "room_not_found"],
  ]) {
    const page = await ask(path, "text/html,application/xhtml+xml,*/*;q=0.8");
    assert.deepEqual([page.status, await page.text()], [404, home]);
    for (const accept of ["*/*", "application/json, text/html"]) {
      const refusal = await ask(path, accept);
      assert.deepEqual([refusal.status, (await refusal.json()).code], [404, code]);
    }
  }
  assert.equal((await (await ask("/nowhere", "text/html", "POST")).json()).code, "not_found");
});
