import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (name: string): string => fileURLToPath(new URL(`packages/${name}/src`, import.meta.url));

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  resolve: { alias: { "@silvercord/core": source("core"), "@silvercord/server": source("server") } },
  test: {
    // The system tests spend much of their time waiting on other programs.
    maxWorkers: "100%",
    // Loading the program takes longer than most files' tests do, so a worker loads it once for all its files.
    isolate: false,
    // The rules make a new world for each event, and a larger young heap collects the old ones less often.
    execArgv: ["--max-semi-space-size=64"],
    projects: [
      { extends: true, test: { name: "unit", include: ["packages/*/src/**/*.test.ts"], ...timeouts } },
      {
        extends: true,
        test: {
          name: "without-ley-lines",
          include: ["packages/core/src/{tabletop,planar}/**/*.test.ts"],
          exclude: ["**/ley-lines/**", "**/rules-together.test.ts", "**/removal.test.ts"],
          provide: { withoutSystem: "ley lines" },
          ...timeouts,
        },
      },
      {
        extends: true,
        test: {
          name: "system",
          include: ["test/**/*.test.ts"],
          exclude: ["test/packaging/**", "test/long/**"],
          globalSetup: "test/support/global-setup.ts",
          ...timeouts,
        },
      },
      { extends: true, test: { name: "long", include: ["test/long/*.test.ts"], testTimeout: 600_000 } },
      {
        extends: true,
        test: { name: "packaging", include: ["test/packaging/*.test.ts"], testTimeout: 1_200_000 },
      },
    ],
  },
});
