// Bundles the program and the console into dist/. The only thing left out is the native SQLite driver.
import { chmodSync, cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, splitting: true, format: "esm", minify: true, logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });

await build({
  ...common,
  entryPoints: { silvercord: "packages/server/src/cli/main.ts" },
  outdir: "dist",
  platform: "node",
  target: "node20.19",
  tsconfig: "tsconfig.json",
  external: ["better-sqlite3", "pg-native"],
  // Some libraries are CommonJS, and ask for Node's own modules with `require`.
  banner: {
    js: '#!/usr/bin/env node\nimport { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
chmodSync("dist/silvercord.js", 0o755);

await build({
  ...common,
  entryPoints: ["packages/console/src/main.ts", "packages/console/src/styles.css"],
  outdir: "dist/console",
  target: "es2023",
  loader: { ".woff2": "file" },
  tsconfig: "packages/console/tsconfig.json",
});
cpSync("packages/console/public", "dist/console", { recursive: true });
for (const font of ["inter", "literata"]) {
  cpSync(`node_modules/@fontsource-variable/${font}/LICENSE`, `dist/console/${font}-licence.txt`);
}
