// Bundles the program and the console into dist/. The only thing left out is the native SQLite driver.
import { hash } from "node:crypto";
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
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

const { outputFiles } = await build({
  ...forNode,
  entryPoints: ["packages/server/src/cli/main.ts"],
  external: ["better-sqlite3", "pg-native"],
  write: false,
});
// The launcher runs it as one function, and reads it fastest as ASCII. esbuild leaves regular expressions unescaped.
const program = `(function (require, __dirname) {${outputFiles[0]?.text}})`.replace(
  /[\u0080-\uffff]/g,
  (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
);
mkdirSync("dist");
writeFileSync("dist/program.js", program);

await build({
  ...forNode,
  entryPoints: ["packages/server/src/cli/launcher.ts"],
  outfile: "dist/silvercord.js",
  define: { PROGRAM_HASH: JSON.stringify(hash("sha256", program).slice(0, 16)) },
  banner: { js: "#!/usr/bin/env node" },
});
// The launcher's code cache needs a script, not a module.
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
