// Bundles src/ into dist/: one page, and assets named by their content, each also precompressed.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: { app: "src/main.tsx", style: "src/styles/index.css", icon: "src/icon.svg" },
  entryNames: "[name]-[hash]",
  outdir: "dist/assets",
  loader: { ".svg": "copy" },
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome111", "firefox113", "safari16.4"],
  metafile: true,
});

let page = readFileSync("src/index.html", "utf8");
for (const path of Object.keys(metafile.outputs)) {
  page = page.replace(`%${extname(path).slice(1)}%`, `/assets/${basename(path)}`);
  const bytes = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  // The top quality takes ten times as long, in every build, to save a twentieth.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
}
writeFileSync("dist/index.html", page);
