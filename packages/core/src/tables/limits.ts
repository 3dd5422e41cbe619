import { refuse } from "../text/refusal.ts";
import { grouped } from "../text/words.ts";

export const MAX_FILE_LENGTH = 2_000_000;
export const MAX_TABLES_IN_FILE = 100;
export const MAX_COLUMNS = 50;

/** Enough for a d10000 table. It bounds one table, and also all that one file holds. */
export const MAX_ROWS = 10_000;
export const MAX_ROW_LENGTH = 5_000;

/** A cell or a line before its markup is taken off. */
export const MAX_MARKUP_LENGTH = 20_000;

export const MAX_TITLE_LENGTH = 120;
export const MAX_LINKS = 10;

/** No row lies further from zero than this. */
export const MAX_FACE = 1_000_000;

export const MAX_TABLES_IN_CAMPAIGN = 1_000;
export const MAX_ROWS_IN_CAMPAIGN = 50_000;

/** `what` completes "… has 12 rows". */
export function refusePast(limit: number, count: number, holder: string, what: string): void {
  if (count > limit)
    refuse(`${holder} has ${grouped(count)} ${what}. The most is ${grouped(limit)}.`, "too-large");
}
