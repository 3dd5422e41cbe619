import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { threadId } from "node:worker_threads";

// The executable. Compiling the bundled program would take most of a short command's time, so V8's compiled code is
// kept beside it from one run to the next. Node has this built in only from version 22.

/** Set by the build. V8 itself would take a cache for any program of the same length. */
declare const PROGRAM_HASH: string;

// V8 compiles a function when it is first called, so each command has a cache of its own, taken when it has succeeded.
const words = process.argv.slice(2);
const command = words[0]?.match(/^[a-z][a-z-]*$/)?.[0] ?? "any";
const asksForHelp = words.some((word) => /^(-h|--help|help|-V|--version)$/.test(word));

const program = join(__dirname, "program.js");
const cache = join(
  __dirname,
  `${PROGRAM_HASH}-${process.versions.v8}-${asksForHelp ? "help" : command}.cache`,
);

const cachedData = quietly(() => readFileSync(cache));
const script = new Script(readFileSync(program, "latin1"), {
  filename: program,
  cachedData,
});

if (!cachedData || script.cachedDataRejected) process.once("exit", (code) => code === 0 && saveCache());
script.runInThisContext()(require, __dirname);

/** V8 trusts the file's contents, so it must appear whole or not at all. */
function saveCache(): void {
  const partial = `${cache}.${process.pid}.${threadId}`;
  quietly(() => {
    writeFileSync(partial, script.createCachedData(), { flush: true });
    renameSync(partial, cache);
  });
  quietly(() => rmSync(partial, { force: true }));
}

/** With no cache, as in a folder that cannot be written to, the program only starts more slowly. */
function quietly<A>(work: () => A): A | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
