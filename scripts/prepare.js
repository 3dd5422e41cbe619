// npm runs this before it packs the project or installs it from git. pnpm runs it too, but our own scripts build then.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  if (!existsSync("node_modules/esbuild")) {
    // A fresh clone has no build tools yet, and a global install from git skips them.
    const flags = "--include=dev --global=false --ignore-scripts --no-package-lock --no-audit --no-fund";
    execSync(`npm install ${flags} --prefix .`, { stdio: ["ignore", "ignore", "inherit"] });
  }
  await import("./build.js");
}
