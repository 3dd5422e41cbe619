// Loads the program with the compiled code in the file that COMPILED_CODE names. The first run writes that file.
const { readFileSync, statSync, writeFileSync } = require("node:fs");
const { wrap } = require("node:module");
const { dirname } = require("node:path");
const { Script } = require("node:vm");

const PROGRAM = require.resolve("../../dist/program.js");
const cacheFile = process.env.COMPILED_CODE;
const loadAsUsual = require.extensions[".js"];

require.extensions[".js"] = (module, filename) => {
  if (filename !== PROGRAM) return loadAsUsual(module, filename);
  const written = statSync(cacheFile, { throwIfNoEntry: false });
  // V8 tells one source from another by its length alone, so it could run old code after a new build.
  const cachedData = written?.mtimeMs > statSync(filename).mtimeMs ? readFileSync(cacheFile) : undefined;
  const script = new Script(wrap(readFileSync(filename, "utf8")), { filename, cachedData });
  // By its end it has also compiled the functions that it called.
  if (!written) process.once("exit", () => writeFileSync(cacheFile, script.createCachedData()));
  script.runInThisContext()(module.exports, (id) => module.require(id), module, filename, dirname(filename));
};
