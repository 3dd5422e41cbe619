// Installs the workspace with the pinned pnpm, so that a fresh clone needs only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const INSTALLED_LOCKFILE = "node_modules/.pnpm/lock.yaml";

const isCurrent =
  existsSync(INSTALLED_LOCKFILE) &&
  existsSync("node_modules/.modules.yaml") &&
  readFileSync(INSTALLED_LOCKFILE).equals(readFileSync("pnpm-lock.yaml"));

if (!isCurrent) pnpm("install --frozen-lockfile");
// The SQLite driver is compiled for one version of Node.
if (!(await driverLoads())) pnpm("rebuild --recursive better-sqlite3");

/** @param {string} words */
function pnpm(words) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const { status } = spawnSync(`npx --yes ${packageManager} ${words}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {Promise<boolean>} */
function driverLoads() {
  return import("better-sqlite3")
    .then(({ default: Driver }) => new Driver(":memory:").open)
    .catch(() => false);
}
