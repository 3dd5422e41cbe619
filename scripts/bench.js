// Bundles the benchmark as the program is bundled, and runs it with this script's arguments.
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

// Under node_modules, so that it finds the drivers.
const outfile = "node_modules/.cache/bench.mjs";

await build({
  entryPoints: ["test/bench/main.ts"],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  tsconfig: "tsconfig.json",
  external: ["better-sqlite3", "pg"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
await import(pathToFileURL(outfile).href);
