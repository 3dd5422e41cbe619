// The long form of the fault suite, with a summary of what it did: npm run faults [-- --seed N] [FILTER...]
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

const SUITE = ["test/faults", "packages/core/src/tables/properties"];

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
if (!/^\d{1,9}$/.test(values.seed)) throw new Error("--seed must be a whole number of up to nine digits.");

const vitest = await startVitest("test", positionals.length > 0 ? positionals : SUITE, {
  watch: false,
  maxWorkers: "100%",
  project: ["unit", "system"],
  testTimeout: 1_800_000,
  provide: { faultRun: { seed: Number(values.seed), isLong: true } },
});

/** @type {Record<string, Record<string, Record<string, number>>>} */
const tables = {};
for (const test of vitest.state.getTestModules().flatMap(({ children }) => [...children.allTests()])) {
  const { table, row, counts = {} } = test.meta().tally ?? {};
  for (const [column, count] of Object.entries(counts)) {
    for (const name of [row, "total"]) {
      tables[table] ??= {};
      tables[table][name] ??= {};
      tables[table][name][column] = (tables[table][name][column] ?? 0) + count;
    }
  }
}
for (const [title, { total, ...rows }] of Object.entries(tables)) {
  console.log(`${title}, with seed ${values.seed}`);
  console.table({ ...Object.fromEntries(Object.entries(rows).sort()), total });
}
await vitest.close();
