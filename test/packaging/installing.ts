import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { IS_LONG } from "@silvercord/core/testing";
import { expect } from "vitest";
import { scratchFolder, terminal } from "../support/programs.ts";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

// What a user's shell holds: none of the settings that npm passes to the script that runs these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|lifecycle_|config_(local_)?prefix)/.test(name),
  ),
);
export const run = (cwd: string, program: string, ...words: string[]) =>
  promisify(execFile)(program, words, { cwd, env });

/**
 * The long form gets the SQLite driver as a user does, which may be by compiling it. The quick form offers this
 * checkout's own to the driver's installer, which looks for a prebuilt one in a local folder first.
 */
export async function offerDriver() {
  if (IS_LONG) return;
  const require = createRequire(import.meta.url);
  const manifest = require.resolve("better-sqlite3/package.json");
  const { platform, arch, versions } = process;
  const name = `better-sqlite3-v${require(manifest).version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  const folder = scratchFolder();
  await run(dirname(manifest), "tar", "-czf", join(folder, name), "build/Release/better_sqlite3.node");
  env.npm_config_better_sqlite3_local_prebuilds = folder;
  // Should the installer ever pass it over, the test fails and does not merely slow down.
  env.CC = "false";
}

export async function installInNewProject(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", "--no-audit", "--no-fund", source);
  return join(project, "node_modules/.bin/silvercord");
}

export async function expectToWork(program: string) {
  const { run, json, serve } = terminal({}, program);
  await run('init "Sundered Veil"');
  await run("character add Ilsa --class magic-user --level 18 --hp 41 --int 17 --save-magic 8");
  await run("character add Bram --class fighter --level 12 --hp 80 --int 9");
  await run("party add Heralds Ilsa Bram");
  await run(
    "travel astral Heralds --to Elysium --by astral-spell --dice encounter-check=1 --dice wind-check=99",
  );
  await run("continue Heralds --auto --dice wind-check=99");
  expect((await json("state")).parties).toMatchObject([{ name: "Heralds", plane: "Elysium" }]);
  await run("verify");

  const { url } = await serve();
  const page = await (await fetch(url)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? "no script";
  expect((await fetch(new URL(script, url))).headers.get("Content-Type")).toContain("javascript");
}
