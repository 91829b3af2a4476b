// Other people's servers, each on a free loopback port and in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Asks until there is an answer, for what no event announces. */
export async function eventually(what, ask) {
  const giveUp = Date.now() + 60_000;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > giveUp) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(20);
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export class Daemon {
  /** What it has written to standard error. */
  log = "";
  port;
  #process;

  /** `signal` stops it when the test `t` ends. */
  static async create(t, name, signal) {
    const daemon = new Daemon();
    daemon.folder = await mkdtemp(join(tmpdir(), `rumpus-${name}-`));
    t.after(async () => {
      if (daemon.#process?.kill(signal)) await once(daemon.#process, "exit");
      await rm(daemon.folder, { recursive: true });
    });
    return daemon;
  }

  /** Runs what `command(port)` gives, until `isReady()`. Another process may take a port first. */
  async start(command, isReady) {
    for (let tries = 0; tries < 5; tries++) {
      this.port = await freePort();
      this.#process = spawn(...(await command(this.port)));
      await once(this.#process, "spawn");
      this.#process.stderr.on("data", (text) => {
        this.log += text;
      });
      const hasExited = () => this.#process.exitCode !== null;
      await eventually("a server starts", () => hasExited() || isReady());
      if (!hasExited()) return;
    }
    throw new Error(`A server did not start:\n${this.log}`);
  }
}
