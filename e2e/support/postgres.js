// A throwaway PostgreSQL.

import { execFileSync } from "node:child_process";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Daemon } from "./daemon.js";

/** Debian keeps PostgreSQL's programs off the PATH. */
function searchPath() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return [process.env.PATH, ...versions.map((version) => join(debian, version, "bin"))].join(":");
}

/** Gives its URL, which has `password` in it. */
export async function startPostgres(t, password) {
  const postgres = await Daemon.create(t, "postgres", "SIGQUIT");
  const options = { cwd: postgres.folder, env: { PATH: searchPath() } };
  writeFileSync(join(postgres.folder, "password"), password);
  // PostgreSQL refuses to run as root.
  if (process.getuid() === 0) {
    options.uid = options.gid = Number(execFileSync("id", ["-u", "nobody"]));
    for (const name of [".", "password"]) {
      chownSync(join(postgres.folder, name), options.uid, options.gid);
    }
  }
  const cluster = "--no-sync -U rumpus -A scram-sha-256 --pwfile password -E UTF8 --locale C data";
  execFileSync("initdb", cluster.split(" "), options);
  const flags = ["-D", "data", "-h", "127.0.0.1", "-k", "", "-c", "fsync=off"];
  await postgres.start(
    (port) => ["postgres", [...flags, "-p", `${port}`], options],
    () => postgres.log.includes("ready to accept connections"),
  );
  return `postgres://rumpus:${password}@127.0.0.1:${postgres.port}/postgres`;
}
