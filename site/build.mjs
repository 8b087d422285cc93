// Bundles the front end into the folder given (the site's assets/).
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const outdir = resolve(process.argv[2] ?? `${here}/../build/site/assets`);
const common = { absWorkingDir: here, bundle: true, minify: true, logLevel: "warning" };
const sheets = readdirSync(`${here}/src/styles`).sort();

await Promise.all([
  build({
    ...common,
    entryPoints: { main: "src/main.ts", worker: "src/engine/worker.ts" },
    format: "esm",
    target: "es2022",
    splitting: true,
    external: ["node:*"],
    outdir,
  }),
  build({
    ...common,
    stdin: {
      contents: sheets.map((sheet) => `@import "./${sheet}";`).join(""),
      resolveDir: `${here}/src/styles`,
      loader: "css",
    },
    loader: { ".woff2": "file" },
    assetNames: "[name]",
    target: ["chrome111", "firefox113", "safari16.4"],
    outfile: `${outdir}/main.css`,
  }),
]);
