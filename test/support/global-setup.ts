import type { TestProject, Vitest } from "vitest/node";
import { fillCompileCache } from "./compile-cache.ts";
import { startCluster } from "./postgres.ts";
import { MISSING, POSTGRES_FOLDER } from "./requirements.ts";

declare module "vitest" {
  interface ProvidedContext {
    clusterUrl: string | undefined;
    compileCache: Record<string, string> | undefined;
  }
}

export default async function setup(project: TestProject) {
  if (process.env.CI && MISSING.length > 0)
    throw new Error(`In CI nothing may be skipped, and this would skip ${MISSING.join("; and ")}.`);
  const cluster = POSTGRES_FOLDER ? await startCluster() : undefined;
  project.provide("clusterUrl", cluster?.url);
  const cache = fillCompileCache();
  project.provide("compileCache", cache?.environment);
  return async () => {
    await cluster?.remove();
    cache?.remove();
    for (const missing of MISSING) console.warn(`Skipped ${missing}.`);
    // A filter by name skips tests on purpose.
    if (!project.globalConfig.testNamePattern) reportSkips(project.vitest);
  };
}

/** Some tests find out only as they run that they cannot, such as those that mount a small disk. */
function reportSkips(vitest: Vitest) {
  const skipped = vitest.state.getTestModules().flatMap(({ children }) => [...children.allTests("skipped")]);
  for (const test of skipped) {
    const { note } = test.result();
    if (process.env.CI)
      console.error(`In CI nothing may be skipped, and "${test.fullName}" was${note ? `: ${note}` : ""}.`);
    else if (note) console.warn(`Skipped "${test.fullName}": ${note}.`);
  }
  if (process.env.CI && skipped.length > 0) process.exitCode = 1;
}
