// Bundles src/ into dist/: the players' page and the operator's, and assets named by their
// content, each also precompressed.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";

/** @type {Record<string, { entryPoints: string[], loader?: Record<string, "empty">, splitting?: boolean }[]>} */
const PAGES = {
  "index.html": [{ entryPoints: ["src/main.tsx", "src/icon.svg"], splitting: true }],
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
  for (const { entryPoints, loader, splitting } of bundles) {
    const { metafile } = await build({
      entryPoints,
      entryNames: "[name]-[hash]",
      assetNames: "font-[hash]",
      outdir: "dist/assets",
      loader: { ".svg": "copy", ".woff2": "file", ...loader },
      bundle: true,
      splitting,
      minify: true,
      format: "esm",
      charset: "utf8",
      target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
      metafile: true,
    });
    for (const [path, { entryPoint = "", imports }] of Object.entries(metafile.outputs)) {
      const isScript = extname(path) === ".js";
      if (isScript && !entryPoints.includes(entryPoint)) continue;
      page = page.replace(`%${extname(path).slice(1)}%`, path.replace("dist", ""));
      // What the script shares with those that it loads later is fetched beside it, not after it.
      for (const shared of imports.filter(({ kind }) => kind === "import-statement")) {
        const link = `<link rel="modulepreload" href="${shared.path.replace("dist", "")}">`;
        page = page.replace("</head>", `${link}</head>`);
      }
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
