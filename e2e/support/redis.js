// A throwaway Redis.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

/** A Redis of the test's own, on a socket in a temporary folder. */
export async function startRedis(t) {
  const folder = await mkdtemp(join(tmpdir(), "rumpus-redis-"));
  const socket = join(folder, "redis.sock");
  const flags = ["--port", "0", "--unixsocket", socket, "--save", "", "--dir", folder];
  const redis = {
    url: `redis+unix://${socket}`,
    async start() {
      this.process = spawn("redis-server", flags);
      await once(this.process, "spawn");
      await new Promise((ready, failed) => {
        this.process.once("exit", () => failed(new Error("Redis did not start")));
        createInterface(this.process.stdout).on("line", (line) => {
          if (/ready to accept/i.test(line)) ready();
        });
      });
    },
    async kill() {
      if (this.process.kill("SIGKILL")) await once(this.process, "exit");
    },
    async ask(...command) {
      return (await promisify(execFile)("redis-cli", ["-s", socket, ...command])).stdout.trim();
    },
    async count(statistic) {
      return Number((await this.ask("INFO", "stats")).match(`${statistic}:(\\d+)`)[1]);
    },
    async keys() {
      return (await this.ask("KEYS", "*")).split("\n").filter(Boolean);
    },
  };
  t.after(async () => {
    await redis.kill();
    await rm(folder, { recursive: true });
  });
  await redis.start();
  return redis;
}
