// How the client's files are served.

import assert from "node:assert/strict";
import { test } from "node:test";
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

  const assets = page.match(/\/assets\/\w+-\w{8}\.\w+/g);
  assert.equal(assets.length, 3);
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
});
