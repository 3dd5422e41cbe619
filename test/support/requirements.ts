import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

// Programs that some tests need and npm does not install. Without one, those tests are skipped.

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function onPath(names: string[], more: string[] = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...more];
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file));
}

// The headless shell is the same engine without the browser's own windows, which are costly to open.
export const CHROMIUM =
  onPath(["chromium-headless-shell"]) ?? onPath(["chromium", "chromium-browser", "google-chrome"]);

const debianFolders = existsSync(DEBIAN_POSTGRES)
  ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, "bin"))
  : [];
const initdb = onPath(["initdb"], debianFolders);
export const POSTGRES_FOLDER = initdb && dirname(initdb);

export const MISSING = [
  ...(CHROMIUM
    ? []
    : [`the browser tests, which need chromium on the PATH (on Debian: apt-get install chromium)`]),
  ...(POSTGRES_FOLDER
    ? []
    : [`the PostgreSQL tests, which need initdb on the PATH (on Debian: apt-get install postgresql)`]),
];

/** For the long suite, which skips nothing: the path of a program, or a failure that says how to get it. */
export function required(program: string, debianPackage: string) {
  const path = onPath([program], ["/usr/sbin"]);
  if (path) return path;
  throw new Error(`This test needs ${program} on the PATH (on Debian: apt-get install ${debianPackage}).`);
}
