import module from "node:module";

// The executable. From version 22, Node can keep compiled code between runs, for files that are loaded after it is asked to.
if ("enableCompileCache" in module && typeof module.enableCompileCache === "function")
  module.enableCompileCache();
module.createRequire(__filename)("./program.js");
