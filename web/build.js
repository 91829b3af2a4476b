// Bundles src/ into dist/: the players' page and the operator's, and assets named by their
// content, each also precompressed.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";

/** @type {Record<string, { entryPoints: string[], loader?: Record<string, "empty"> }[]>} */
const PAGES = {
  "index.html": [{ entryPoints: ["src/main.tsx", "src/icon.svg"] }],
  "admin.html": [
    // The console takes the games' names and wordings, and none of their styles.
    { entryPoints: ["src/admin/main.tsx"], loader: { ".css": "empty" } },
    { entryPoints: ["src/styles/admin.css", "src/icon.svg"] },
  ],
};

const { oldestBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });

for (const [name, bundles] of Object.entries(PAGES)) {
  let page = readFileSync("src/index.html", "utf8");
  for (const { entryPoints, loader } of bundles) {
    const { metafile } = await build({
      entryPoints,
      entryNames: "[name]-[hash]",
      assetNames: "font-[hash]",
      outdir: "dist/assets",
      loader: { ".svg": "copy", ".woff2": "file", ...loader },
      bundle: true,
      minify: true,
      format: "esm",
      charset: "utf8",
      target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
      metafile: true,
    });
    for (const path of Object.keys(metafile.outputs)) {
      page = page.replace(`%${extname(path).slice(1)}%`, path.replace("dist", ""));
    }
  }
  writeFileSync(`dist/${name}`, page);
}

for (const name of readdirSync("dist/assets")) {
  const path = `dist/assets/${name}`;
  const bytes = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  // The top quality takes ten times as long, in every build, to save a twentieth.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
}
