// The server as a browser meets it from a crowded network, and from another site's page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import WebSocket from "ws";
import { startSite } from "./support/browser.js";

const timeout = 120_000;

test("a page that must wait says why, and gets in by itself", { timeout }, async (t) => {
  const limits = { RUMPUS_RATE_LIMITS: "on", RUMPUS_MAX_ADDRESS_CONNECTIONS: "64" };
  const { server, visit } = await startSite(t, limits);
  const { room_id } = await server.post("/strategic/create_room", { mode: "private" });
  const crowd = Array.from(
    { length: 48 },
    () => new WebSocket(`${server.url.replace("http", "ws")}/strategic/watch/${room_id}`),
  );
  await Promise.all(crowd.map((socket) => once(socket, "message")));

  const page = await visit({ locale: "fr-FR" });
  await page.goto(`/play/strategic/${room_id}?watch`);
  const notice = page.getByRole("alert").getByText("Trop de personnes jouent ou regardent déjà");
  await notice.waitFor();
  for (const socket of crowd) socket.close();
  await page.locator(".loading").waitFor({ state: "hidden" });
  assert.equal(await notice.count(), 0);
});

test("a page on an allowed origin calls the API, and polls", { timeout }, async (t) => {
  const site = createServer((_, response) => response.end("<!doctype html><title>Other</title>"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close());
  const origin = `http://127.0.0.1:${site.address().port}`;
  const { server, visit } = await startSite(t, { RUMPUS_ALLOW_ORIGINS: origin });
  const page = await visit();
  await page.goto(origin);
  const stockClient = new URL("node_modules/socket.io-client/dist/socket.io.js", import.meta.url);
  await page.addScriptTag({ path: stockClient.pathname });

  const seen = await page.evaluate(async (url) => {
    const call = async (method, path, pseudo, token) => {
      const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
      const body = JSON.stringify({ pseudo });
      return (await fetch(url + path, { method, headers, body })).json();
    };
    const { token } = await call("POST", "/players", "Ann");
    const { pseudo } = await call("PATCH", "/players/me", "Anna", token);
    const socket = window.io(url, { transports: ["polling"], withCredentials: true });
    return [pseudo, await socket.emitWithAck("ping")];
  }, server.url);
  assert.deepEqual(seen, ["Anna", { event: "pong" }]);
});
