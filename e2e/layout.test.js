// What the web client's files may import and name.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../web/src/", import.meta.url);
const REGISTRY = "games/index.ts";
/** Games are built on these. */
const SHARED = /^(lib|text|ui|room|uploads|styles)\/|^games\/entry\.ts$/;
const IMPORT = /(?<=\b(?:from|import) ?\(?")\.[^"]*/g;
const ENDINGS = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"];

const files = readdirSync(ROOT, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.\w+$/.test(path));
const read = (file) => readFileSync(new URL(file, ROOT), "utf8");
const gameOf = (file) => file.match(/^games\/([^/]+)\//)?.[1];

/** Types count too. */
function importsOf(file) {
  const paths = (read(file).match(IMPORT) ?? []).map((to) => posix.join(posix.dirname(file), to));
  return paths
    .filter((path) => path !== "../wire")
    .map((path) => {
      const found = ENDINGS.map((ending) => path + ending).find((one) => files.includes(one));
      return found ?? assert.fail(`${file} imports ${path}, which is not there.`);
    });
}

const imports = new Map(files.map((file) => [file, importsOf(file)]));

function mayImport(from, to) {
  if (gameOf(from)) return gameOf(to) === gameOf(from) || SHARED.test(to);
  if (gameOf(to)) return from === REGISTRY && to === `games/${gameOf(to)}/index.tsx`;
  return SHARED.test(to) || !SHARED.test(from);
}

test("a game imports only what is shared, and only the registry imports a game", () => {
  const faults = [...imports].flatMap(([from, all]) =>
    all.filter((to) => !mayImport(from, to)).map((to) => `${from} imports ${to}`),
  );
  assert.deepEqual(faults, []);
});

test("a game is named only in its own folder and the registry", () => {
  const games = new Set(files.map(gameOf).filter(Boolean));
  assert.deepEqual(new Set(imports.get(REGISTRY).map(gameOf).filter(Boolean)), games);
  for (const game of games) {
    const others = files.filter((file) => file !== REGISTRY && gameOf(file) !== game);
    const naming = others.filter((file) => read(file).toLowerCase().includes(game));
    assert.deepEqual(naming, [], `These name ${game}: ${naming.join(", ")}`);
  }
});

test("no imports run in a circle", () => {
  const cleared = new Set();
  const follow = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join(" → "));
    if (cleared.has(file)) return;
    for (const next of imports.get(file)) follow(next, [...trail, file]);
    cleared.add(file);
  };
  for (const file of files) follow(file, []);
});
