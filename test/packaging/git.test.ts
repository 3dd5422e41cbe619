import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { IS_LONG } from "@silvercord/core/testing";
import { beforeEach, test } from "vitest";
import { scratchFolder } from "../support/programs.ts";
import { CHECKOUT, expectToWork, installInNewProject, offerDriver, run } from "./installing.ts";

beforeEach(offerDriver);

async function installGlobally(source: string) {
  const prefix = scratchFolder();
  mkdirSync(join(prefix, "lib"));
  await run(prefix, "npm", "install", "--global", "--install-links", "--prefix", prefix, source);
  return join(prefix, "bin/silvercord");
}

// Each builds the whole program again, so the quick form takes the way that the README gives.
const FROM_GIT = {
  "a global install": installGlobally,
  ...(IS_LONG && { "a project's install": installInNewProject }),
};

test.each(Object.entries(FROM_GIT))(
  "%s from git runs a trip and serves the console",
  async (_way, install) => {
    await expectToWork(await install(`git+${pathToFileURL(CHECKOUT)}`));
  },
);
