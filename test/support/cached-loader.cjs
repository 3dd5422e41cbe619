// Loads the program with the compiled code in the file that COMPILED_CODE names. The first run writes that file.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { wrap } = require("node:module");
const { dirname } = require("node:path");
const { Script } = require("node:vm");

const PROGRAM = require.resolve("../../dist/program.js");
const cacheFile = process.env.COMPILED_CODE;
const loadAsUsual = require.extensions[".js"];

require.extensions[".js"] = (module, filename) => {
  if (filename !== PROGRAM) return loadAsUsual(module, filename);
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(wrap(readFileSync(filename, "utf8")), { filename, cachedData });
  // By its end it has also compiled the functions that it called.
  if (!cachedData) process.once("exit", () => writeFileSync(cacheFile, script.createCachedData()));
  script.runInThisContext()(module.exports, (id) => module.require(id), module, filename, dirname(filename));
};
