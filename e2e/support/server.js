// The real binary, on a free loopback port and a database of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rename, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const binary = resolve(
  process.env.RUMPUS_BIN ?? fileURLToPath(new URL("../../target/debug/rumpus", import.meta.url)),
);
const CACHE = fileURLToPath(new URL("../node_modules/.cache/rumpus", import.meta.url));
/** Their cards are made already in every test's database. */
export const USUAL_SEASONS = [1927, 1975, 1998, 2023, 2025];

/** Starts a server that is stopped when the test `t` ends. `settings` are environment variables. */
export async function startServer(t, settings = {}, program = binary) {
  const server = new Server(await mkdtemp(join(tmpdir(), "rumpus-e2e-")), settings, program);
  t.after(async () => {
    await server.kill();
    await rm(server.folder, { recursive: true });
  });
  await copyFile(await afterFirstStart(), join(server.folder, "rumpus.db"));
  await server.start();
  return server;
}

/** Migrations and the seasons' cards take seconds, so each build's database is kept, and copied. */
async function afterFirstStart() {
  const { mtimeMs, size } = await stat(binary);
  const file = join(CACHE, `${mtimeMs}-${size}.db`);
  if (existsSync(file)) return file;
  await mkdir(CACHE, { recursive: true });
  const server = new Server(await mkdtemp(join(CACHE, "making-")), {}, binary);
  await server.start();
  const { game_types } = await server.get("/game_types");
  const hasBaseball = game_types.some(({ game_type }) => game_type === "BASEBALL");
  for (const year of hasBaseball ? USUAL_SEASONS : []) {
    await server.get(`/baseball/teams?season=${year}`);
  }
  await server.terminate();
  await promisify(execFile)(binary, ["db", "backup", "copy.db"], { env: {}, cwd: server.folder });
  // Another test file may be doing the same, and must never see half a file.
  await rename(join(server.folder, "copy.db"), file);
  await rm(server.folder, { recursive: true });
  return file;
}

class Server {
  url;
  /** What it has written to standard error, over all its lives. */
  log = "";
  #process;

  constructor(folder, settings, program) {
    this.program = program;
    this.folder = folder;
    this.settings = settings;
  }

  /** After a `kill`, this comes back on the same port and database. */
  async start() {
    // Nothing is inherited, so that a developer's own DATABASE_URL is never touched.
    const env = {
      RUMPUS_LISTEN: this.url ? new URL(this.url).host : "127.0.0.1:0",
      DATABASE_URL: join(this.folder, "rumpus.db"),
      RUMPUS_PACE: "0",
      RUMPUS_RATE_LIMITS: "off",
      ...this.settings,
    };
    const child = spawn(this.program, ["serve"], { env, cwd: this.folder });
    await once(child, "spawn");
    this.#process = child;
    child.stderr.on("data", (text) => {
      this.log += text;
    });
    this.url = await new Promise((found, failed) => {
      child.once("close", () => failed(new Error(`The server did not start:\n${this.log}`)));
      createInterface(child.stdout).on("line", (line) => {
        const url = line.match(/http:\/\/127\.0\.0\.1:\d+/);
        if (url) found(url[0]);
      });
    });
  }

  /** By default, `kill -9`. */
  async kill(signal = "SIGKILL") {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
  }

  /** SIGTERM. Gives the exit code. */
  async terminate() {
    this.#process.kill("SIGTERM");
    return (await once(this.#process, "exit"))[0];
  }

  get(path) {
    return this.#json(path, {});
  }

  post(path, body) {
    const headers = { "content-type": "application/json" };
    return this.#json(path, { method: "POST", headers, body: JSON.stringify(body) });
  }

  async #json(path, request) {
    const response = await fetch(this.url + path, request);
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }
}
