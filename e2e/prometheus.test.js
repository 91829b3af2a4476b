// The metrics and the shipped alert rules, as Prometheus's own promtool sees them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startServer } from "./support/server.js";

const cwd = new URL("../deploy/prometheus/", import.meta.url);
const read = (path) => readFileSync(new URL(path, cwd), "utf8");
const all = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, it]) => it))];

function promtool(args, input) {
  const { error, status, stdout, stderr } = spawnSync("promtool", args, { cwd, input });
  assert.ifError(error);
  assert.equal(status, 0, `${stdout}${stderr}`);
}

test("a server's metrics", async (t) => {
  const server = await startServer(t);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();

  await t.test("are well formed", () => promtool(["check", "metrics"], metrics));

  await t.test("have every series that an alert names, from the start", () => {
    const named = all(read("alerts.yaml"), /\b((?:rumpus|process)_\w+(?:{(?!job)[^}]*})?)/g);
    assert.ok(named.length > 10);
    for (const series of named) assert.match(metrics, new RegExp(`^${series}[ {]`, "m"));
  });

  await t.test("are all in the runbook", () => {
    const runbook = read("../../docs/operations.md");
    for (const name of all(metrics, /^# TYPE (\w+)/gm)) assert.ok(runbook.includes(name), name);
  });
});

test("each alert fires when it should, and has its section in the runbook", () => {
  promtool(["test", "rules", "alerts.test.yaml"]);
  const rules = read("alerts.yaml");
  for (const alert of all(rules, /alert: (\w+)/g)) {
    assert.ok(read("alerts.test.yaml").includes(alert), `${alert} has no test`);
  }
  const sections = all(read("../../docs/operations.md"), /^#+ (.*)/gm);
  const anchors = sections.map((title) => title.toLowerCase().replaceAll(" ", "-"));
  for (const anchor of all(rules, /\.md#(.*)/g)) assert.ok(anchors.includes(anchor), anchor);
});
