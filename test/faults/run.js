// The long form of the fault suite, or of other tests, with a summary of what it did: npm run faults [FILTER...]
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

const SUITE = ["test/faults", "tables/properties"];

const { positionals } = parseArgs({ allowPositionals: true });

const vitest = await startVitest("test", positionals.length > 0 ? positionals : SUITE, {
  watch: false,
  testTimeout: 1_800_000,
  provide: { isLong: true },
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
  console.log(title);
  console.table({ ...Object.fromEntries(Object.entries(rows).sort()), total });
}
await vitest.close();
