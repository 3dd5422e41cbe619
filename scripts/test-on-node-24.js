// Runs `npm test` on Node 24, in a clone of the last commit, since the SQLite driver is compiled for one version of Node.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "silvercord-node-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

const node = process.env.NODE_24 || fromCondaForge();
const [version, executable = ""] =
  spawnSync(node, ["--print", "process.version + '\\n' + process.execPath"], {
    encoding: "utf8",
  }).stdout?.split("\n") ?? [];
if (!version?.startsWith("v24.")) fail(`${node} is ${version ? `Node ${version}` : "not a Node that runs"}.`);

const prefix = dirname(dirname(executable));
const env = {
  ...process.env,
  PATH: dirname(executable) + delimiter + process.env.PATH,
  // npm may be set to compile against the headers of its usual Node.
  npm_config_nodedir: existsSync(join(prefix, "include/node")) ? prefix : "",
};
const clone = join(scratch, "clone");
execFileSync("git", ["clone", "--quiet", ".", clone]);
console.log(`Testing on Node ${version}`);
process.exitCode = spawnSync("npm", ["test"], { cwd: clone, env, stdio: "inherit" }).status ?? 1;

function fromCondaForge() {
  const folder = join(scratch, "node");
  const words = [
    "create",
    "--quiet",
    "--yes",
    "--prefix",
    folder,
    "--override-channels",
    "--channel",
    "conda-forge",
    "nodejs=24",
  ];
  const { error, status } = spawnSync("micromamba", words, { stdio: "inherit" });
  if (status !== 0)
    fail(error ? "micromamba is not on the PATH." : "micromamba could not install it from conda-forge.");
  return join(folder, "bin/node");
}

/** @type {(cause: string) => never} */
function fail(cause) {
  console.error(
    `These tests need Node 24, and ${cause} Set NODE_24 to the path of a Node 24 executable, or leave it unset for micromamba to fetch one.`,
  );
  process.exit(1);
}
