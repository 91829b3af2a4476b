// Chadwick's cwevent and cwbox, which read Retrosheet files with code that is not ours.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const bin = resolve(
  process.env.RUMPUS_CHADWICK ??
    fileURLToPath(new URL("../../target/chadwick/bin", import.meta.url)),
);

/** The tools exit with 0 even when they complain, so anything on standard error is a failure. */
async function run(tool, options, { folder, year, files }) {
  assert.ok(existsSync(join(bin, tool)), `${bin} has no ${tool}: scripts/test installs it.`);
  const command = ["-Q", "-y", `${year}`, ...options, ...files];
  const where = { cwd: folder, maxBuffer: 2 ** 28 };
  const { stdout, stderr } = await promisify(execFile)(join(bin, tool), command, where);
  assert.equal(stderr, "", `${tool} complained`);
  return stdout;
}

/** Each game's events, as objects with cwevent's field names. */
export async function readEvents(season) {
  const text = await run("cwevent", ["-n", "-f", "0-96"], season);
  const [names, ...rows] = text.trim().split(/\r?\n/);
  const fields = (line) => JSON.parse(`[${line}]`);
  const columns = fields(names);
  const games = [];
  for (const values of rows.map(fields)) {
    const event = Object.fromEntries(columns.map((name, n) => [name, values[n]]));
    if (event.GAME_NEW_FL === "T") games.push([]);
    games.at(-1).push(event);
  }
  return games;
}

export function printBoxScores(season) {
  return run("cwbox", [], season);
}

/** Each game's box score, as an element of cwbox's XML. */
export async function readBoxScores(season) {
  return elements(await run("cwbox", ["-X"], season), "boxscore");
}

/** An element has its attributes, and `all(tag)` for those inside it. No tag nests in itself. */
function elements(xml, tag) {
  const pattern = new RegExp(`<${tag}( [^>]*?)(?:/>|>(.*?)</${tag}>)`, "gs");
  return [...xml.matchAll(pattern)].map(([, attributes, inside = ""]) => {
    const pairs = [...attributes.matchAll(/(\w+)="([^"]*)"/g)];
    const typed = pairs.map(([, name, text]) => [name, /^\d+$/.test(text) ? Number(text) : text]);
    return { ...Object.fromEntries(typed), all: (inner) => elements(inside, inner) };
  });
}
