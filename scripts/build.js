// Bundles the program and the console into dist/. The only thing left out is the native SQLite driver.
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });

/** @type {import("esbuild").BuildOptions} */
const forNode = {
  ...common,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  tsconfig: "tsconfig.json",
};

await build({
  ...forNode,
  entryPoints: ["packages/server/src/cli/main.ts"],
  outfile: "dist/program.js",
  external: ["better-sqlite3", "pg-native"],
});
await build({
  ...forNode,
  entryPoints: ["packages/server/src/cli/launcher.ts"],
  outfile: "dist/silvercord.js",
  banner: { js: "#!/usr/bin/env node" },
});
// Node starts a script sooner than a module.
writeFileSync("dist/package.json", JSON.stringify({ type: "commonjs" }));
chmodSync("dist/silvercord.js", 0o755);

await build({
  ...common,
  entryPoints: ["packages/console/src/main.ts", "packages/console/src/styles.css"],
  outdir: "dist/console",
  format: "esm",
  splitting: true,
  target: "es2023",
  loader: { ".woff2": "file" },
  tsconfig: "packages/console/tsconfig.json",
});
cpSync("packages/console/public", "dist/console", { recursive: true });
for (const font of ["inter", "literata"]) {
  cpSync(`node_modules/@fontsource-variable/${font}/LICENSE`, `dist/console/${font}-licence.txt`);
}
