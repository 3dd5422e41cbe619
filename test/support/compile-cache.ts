import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import module from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/**
 * The tests start the program hundreds of times, and on Node 20 a third of each start goes to compiling it. This
 * gives the environment in which it starts from compiled code, as it does by itself from Node 22.
 */
export function fillCompileCache() {
  if ("enableCompileCache" in module) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "silvercord-code-"));
  const environment = {
    NODE_OPTIONS: `--require ${JSON.stringify(here("cached-loader.cjs"))}`,
    COMPILED_CODE: join(folder, "program"),
  };
  execFileSync(process.execPath, [here("../../dist/silvercord.js"), "demo", "--db", ":memory:"], {
    env: environment,
  });
  return { environment, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
