// nginx on the files in deploy/nginx, with only their addresses and folders changed.

import { existsSync } from "node:fs";
import { chmod, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Daemon } from "./daemon.js";

const SHIPPED = new URL("../../deploy/nginx/", import.meta.url);

export async function startNginx(t, nodes) {
  const nginx = await Daemon.create(t, "nginx", "SIGTERM");
  const { folder } = nginx;
  // Under root, its workers are another user's.
  await chmod(folder, 0o755);
  const command = async (port) => {
    for (const name of await readdir(SHIPPED)) {
      const text = (await readFile(new URL(name, SHIPPED), "utf8"))
        .replace(/\/tmp\/|\/var\/log\/nginx\//g, `${folder}/`)
        .replace("listen 8080", `listen 127.0.0.1:${port}`)
        .replace(/node(\d):8080/g, (_, n) => new URL(nodes[n - 1].url).host);
      await writeFile(join(folder, name), text);
    }
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    return ["nginx", ["-c", join(folder, "nginx.conf"), "-g", "daemon off;"], { env }];
  };
  // It writes this once it listens.
  await nginx.start(command, () => existsSync(join(folder, "nginx.pid")));
  return {
    url: `http://127.0.0.1:${nginx.port}`,
    accessLog: () => readFile(join(folder, "access.log"), "utf8"),
    errorLog: () => nginx.log,
  };
}
