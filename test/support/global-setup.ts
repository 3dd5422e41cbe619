import type { TestProject } from "vitest/node";
import { startCluster } from "./postgres.ts";
import { MISSING, POSTGRES_FOLDER } from "./requirements.ts";

declare module "vitest" {
  interface ProvidedContext {
    clusterUrl: string | undefined;
  }
}

export default async function setup(project: TestProject) {
  if (process.env.CI && MISSING.length > 0)
    throw new Error(`In CI nothing may be skipped, and this would skip ${MISSING.join("; and ")}.`);
  const cluster = POSTGRES_FOLDER ? await startCluster() : undefined;
  project.provide("clusterUrl", cluster?.url);
  return async () => {
    await cluster?.remove();
    for (const missing of MISSING) console.warn(`Skipped ${missing}.`);
  };
}
