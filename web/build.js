// Bundles src/ into dist/: the players' page and the operator's, and assets named by their
// content, each also precompressed.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";

const PAGES = {
  "index.html": { js: "src/main.tsx", css: "src/styles/index.css", svg: "src/icon.svg" },
  "admin.html": { js: "src/admin/main.tsx", css: "src/styles/admin.css", svg: "src/icon.svg" },
};

const { oldestBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: [...new Set(Object.values(PAGES).flatMap(Object.values))],
  entryNames: "[name]-[hash]",
  assetNames: "font-[hash]",
  outdir: "dist/assets",
  loader: { ".svg": "copy", ".woff2": "file" },
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
  metafile: true,
});

const addresses = new Map();
for (const [path, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
  addresses.set(entryPoint ?? Object.keys(inputs)[0], `/assets/${basename(path)}`);
  const bytes = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  // The top quality takes ten times as long, in every build, to save a twentieth.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
}

for (const [name, sources] of Object.entries(PAGES)) {
  let page = readFileSync("src/index.html", "utf8");
  for (const [blank, source] of Object.entries(sources)) {
    page = page.replace(`%${blank}%`, addresses.get(source));
  }
  writeFileSync(`dist/${name}`, page);
}
