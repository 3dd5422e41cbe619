// Runs a TypeScript program, bundled as Silvercord itself is: node scripts/run.js FILE [ARGUMENTS]
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const entryPoints = process.argv.splice(2, 1);
// Under node_modules, so that it finds the drivers.
const outfile = `node_modules/.cache/${entryPoints[0]?.replaceAll("/", "-")}.mjs`;

await build({
  entryPoints,
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  tsconfig: "tsconfig.json",
  external: ["better-sqlite3", "pg"],
  // Some libraries are CommonJS, and ask for Node's own modules with `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
await import(pathToFileURL(outfile).href);
