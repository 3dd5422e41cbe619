import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const manifest = (folder: string) =>
  JSON.parse(readFileSync(new URL(`../${folder}/package.json`, import.meta.url), "utf8"));
const librariesOf = ({ dependencies, devDependencies }) =>
  Object.fromEntries(
    Object.entries({ ...dependencies, ...devDependencies }).filter(
      ([name]) => !name.startsWith("@silvercord/"),
    ),
  );

// npm does not see the workspace when it installs from git, so the root has to list all that the build needs.
test.each(readdirSync(new URL("../packages", import.meta.url)))(
  "the root lists what %s needs, at the same version",
  (name) => {
    expect(librariesOf(manifest("."))).toMatchObject(librariesOf(manifest(`packages/${name}`)));
  },
);

test("every version is exact", () => {
  for (const version of Object.values(librariesOf(manifest(".")))) expect(version).toMatch(/^\d+\.\d+\.\d+$/);
});
