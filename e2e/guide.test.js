// The guide to a game of one's own shows only code that is tested.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("..", import.meta.url);
const EXAMPLE = "examples/liars_dice/";

/** An excerpt is whole lines, at any indentation. */
const lines = (text) => `\n${text.trim().replace(/^ +/gm, "")}\n`;
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

test("each block of code in the guide is taken from a file that is tested", () => {
  const rust = readdirSync(new URL(EXAMPLE, ROOT)).filter((name) => name.endsWith(".rs"));
  const sources = {
    rust: rust.map((name) => EXAMPLE + name),
    js: [`${EXAMPLE}index.html`],
    toml: [`${EXAMPLE}manifest.toml`],
    sh: ["scripts/test-own-game"],
  };
  const blocks = [...read("docs/own-game.md").matchAll(/^ *```(\w*)\n(.*?)^ *```/gms)];
  for (const [, language, code] of blocks) {
    const isIn = (path) => lines(read(path)).includes(lines(code));
    assert.ok(sources[language]?.some(isIn), `This is in no tested file:\n${code}`);
  }
  assert.deepEqual(new Set(blocks.map((block) => block[1])), new Set(Object.keys(sources)));
  const manifest = blocks.find((block) => block[1] === "toml")[2];
  assert.equal(manifest, read(sources.toml[0]));
});
