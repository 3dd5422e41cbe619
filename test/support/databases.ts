import { join } from "node:path";
import { describe, inject } from "vitest";
import { createDatabase } from "./postgres.ts";
import { scratchFolder } from "./programs.ts";

/** Runs one suite on each database. The suite is given a way to make a new, empty one. */
export function onEachDatabase(
  suite: (newDatabase: () => Promise<string>, dialect: "sqlite" | "postgres") => void,
) {
  const clusterUrl = inject("clusterUrl");
  describe("on SQLite", () => suite(async () => join(scratchFolder(), "campaigns.db"), "sqlite"));
  describe.skipIf(!clusterUrl)("on PostgreSQL", () =>
    suite(() => createDatabase(clusterUrl ?? ""), "postgres"),
  );
}
