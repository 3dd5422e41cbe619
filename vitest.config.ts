import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (name: string): string => fileURLToPath(new URL(`packages/${name}/src`, import.meta.url));

export default defineConfig({
  resolve: { alias: { "@silvercord/core": source("core"), "@silvercord/server": source("server") } },
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/packaging/**"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
