import { inject, type TaskMeta } from "vitest";

declare module "vitest" {
  interface ProvidedContext {
    faultRun: { readonly seed: number; readonly isLong: boolean } | undefined;
  }
  interface TaskMeta {
    /** What a test did, for the summary of `npm run faults`: by table, row and column. */
    tally?: { readonly table: string; readonly row: string; readonly counts: Record<string, number> };
  }
}

/** `npm test` runs the quick form. `npm run faults` provides the long one, and any other seed. */
export const { seed: SEED, isLong: IS_LONG } = inject("faultRun") ?? { seed: 7, isLong: false };

/** How many cases a fuzz test tries. */
export function cases(quick: number): number {
  return IS_LONG ? 20 * quick : quick;
}

export function tallyFuzz(meta: TaskMeta, row: string, counts: { accepted: number; refused: number }): void {
  meta.tally = { table: "Fuzz cases", row, counts };
}
