import { inject, type TaskMeta } from "vitest";

declare module "vitest" {
  interface ProvidedContext {
    isLong: boolean | undefined;
  }
  interface TaskMeta {
    /** What a test did, for the summary of `npm run faults`: by table, row and column. */
    tally?: { readonly table: string; readonly row: string; readonly counts: Record<string, number> };
  }
}

/** `npm test` runs the quick form of a test. `npm run test:long` and `npm run faults` ask for the long one. */
export const IS_LONG = inject("isLong") ?? false;

const seed = process.env.TEST_SEED || "1";
if (!/^\d{1,9}$/.test(seed)) throw new Error("TEST_SEED must be a whole number of up to nine digits.");

/** Every property, fuzz and kill test draws its cases from this. */
export const SEED = Number(seed);

/** How many cases a fuzz test tries. */
export function cases(quick: number): number {
  return IS_LONG ? 20 * quick : quick;
}

export function tallyFuzz(meta: TaskMeta, row: string, counts: { accepted: number; refused: number }): void {
  meta.tally = { table: "Fuzz cases", row, counts };
}
