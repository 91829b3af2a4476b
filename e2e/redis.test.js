// Position ratings through a real Redis, which may be empty, corrupt, frozen or dead.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startRedis } from "./support/redis.js";
import { startServer } from "./support/server.js";

/** Sets up a game, and gives the position ratings that its two starting lineups got. */
async function ratingsInNewGame(server) {
  const { teams } = await server.get("/baseball/teams?season=2025");
  const [home_team_id, away_team_id] = teams.map((team) => team.team_id);
  const game = await server.post("/baseball/games", {
    league_id: "pd",
    home_team_id,
    away_team_id,
  });
  const ratings = [1, 2, 3, 101, 102, 103].map(async (lineupId) => {
    const player = await server.get(`/baseball/games/${game.game_id}/ballplayers/${lineupId}`);
    return player.ratings.fielding;
  });
  return Promise.all(ratings);
}

test("a game's ratings come from Redis, and no fault of Redis changes them", async (t) => {
  const expected = await ratingsInNewGame(await startServer(t));
  assert.ok(expected.some((fielding) => Object.keys(fielding).length > 0));
  const redis = await startRedis(t);
  const server = await startServer(t, { REDIS_URL: redis.url });
  const check = async () => assert.deepEqual(await ratingsInNewGame(server), expected);

  await t.test("the first game fills it, and the next reads it and writes nothing", async () => {
    await check();
    assert.equal((await redis.keys()).length, 52);
    await redis.ask("CONFIG", "RESETSTAT");
    await check();
    assert.equal(await redis.count("keyspace_hits"), 52);
    assert.doesNotMatch(await redis.ask("INFO", "commandstats"), /cmdstat_set/);
  });

  await t.test("emptied", async () => {
    await redis.ask("FLUSHALL");
    await check();
    assert.equal((await redis.keys()).length, 52);
  });

  await t.test("corrupt, even with ratings that look right", async () => {
    for (const junk of ["\u{1f4a5}", '{"SS":{"range":1,"error":0,"arm":0}}']) {
      const keys = await redis.keys();
      await redis.ask("MSET", ...keys.flatMap((key) => [key, junk]));
      await check();
      assert.notEqual(await redis.ask("GET", keys[0]), junk);
    }
  });

  await t.test("frozen, and then dead", async () => {
    redis.process.kill("SIGSTOP");
    await check();
    await redis.kill();
    await check();
    assert.match(server.log, /Redis failed/);
  });

  await t.test("dead as the server starts, and used again once it is back", async () => {
    await server.kill();
    await server.start();
    await check();
    await redis.start();
    const deadline = Date.now() + 60_000;
    while ((await redis.keys()).length === 0) {
      assert.ok(Date.now() < deadline, "Redis was never used again");
      await check();
    }
  });
});
