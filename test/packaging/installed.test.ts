import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { IS_LONG } from "@silvercord/core/testing";
import { beforeEach, expect, test } from "vitest";
import { scratchFolder, terminal } from "../support/programs.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

// What a user's shell holds: none of the settings that npm passes to the script that runs these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|lifecycle_|config_(local_)?prefix)/.test(name),
  ),
);
const run = (cwd: string, program: string, ...words: string[]) =>
  promisify(execFile)(program, words, { cwd, env });

// The long form gets the SQLite driver as a user does, which may be by compiling it. The quick form offers this
// checkout's own to the driver's installer, which looks for a prebuilt one in a local folder first.
beforeEach(async () => {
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
});

async function installInNewProject(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", "--no-audit", "--no-fund", source);
  return join(project, "node_modules/.bin/silvercord");
}

async function installGlobally(source: string) {
  const prefix = scratchFolder();
  mkdirSync(join(prefix, "lib"));
  await run(prefix, "npm", "install", "--global", "--install-links", "--prefix", prefix, source);
  return join(prefix, "bin/silvercord");
}

async function expectToWork(program: string) {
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

test("a tarball packed from a fresh clone runs a trip and serves the console", async () => {
  const [clone, packed] = [scratchFolder(), scratchFolder()];
  await run(clone, "git", "clone", "--quiet", CHECKOUT, ".");
  await run(clone, "npm", "pack", "--pack-destination", packed);
  await expectToWork(await installInNewProject(join(packed, readdirSync(packed)[0] ?? "")));
});

// Each builds the whole program again, so the quick form takes the way that the README gives.
const FROM_GIT = {
  "a global install": installGlobally,
  ...(IS_LONG && { "a project's install": installInNewProject }),
};

test.each(Object.entries(FROM_GIT))("so does %s from git", async (_way, install) => {
  await expectToWork(await install(`git+${pathToFileURL(CHECKOUT)}`));
});
