// Leagues that bots play, for tests that need one.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

const LOOK_EVERY_MS = 100;

/** Has the bots play a new league to its champion. Gives its path. */
export async function playLeague(server, request) {
  const { token } = await server.post("/players", { pseudo: "Commish" });
  const post = async (path, body) => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(server.url + path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    assert.equal(response.status, 200, await response.clone().text());
    return response.json();
  };
  const path = `/baseball/leagues/${(await post("/baseball/leagues", request)).id}`;
  await post(`${path}/start`);
  await post(`${path}/advance`, { through: "season" });
  await untilFinished(server, path);
  return path;
}

export async function untilFinished(server, path) {
  while ((await server.get(path)).status !== "finished") await pause(LOOK_EVERY_MS);
}
