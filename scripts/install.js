// Installs the workspace with the pinned pnpm, so that a fresh clone needs only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const INSTALLED_LOCKFILE = "node_modules/.pnpm/lock.yaml";

const isCurrent =
  existsSync(INSTALLED_LOCKFILE) &&
  existsSync("node_modules/.modules.yaml") &&
  readFileSync(INSTALLED_LOCKFILE).equals(readFileSync("pnpm-lock.yaml"));

if (!isCurrent) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const { status } = spawnSync(`npx --yes ${packageManager} install --frozen-lockfile`, {
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
