import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "vitest";
import { scratchFolder } from "../support/programs.ts";
import { CHECKOUT, expectToWork, installInNewProject, offerDriver, run } from "./installing.ts";

beforeEach(offerDriver);

test("a tarball packed from a fresh clone runs a trip and serves the console", async () => {
  const [clone, packed] = [scratchFolder(), scratchFolder()];
  await run(clone, "git", "clone", "--quiet", CHECKOUT, ".");
  await run(clone, "npm", "pack", "--pack-destination", packed);
  await expectToWork(await installInNewProject(join(packed, readdirSync(packed)[0] ?? "")));
});
