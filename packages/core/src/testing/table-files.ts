import * as Result from "effect/Result";
import { attempt } from "../base/refusal.ts";
import { INITIAL_WORLD } from "../engine.ts";
import { fitted } from "../rules/tables/importing.ts";
import { readTables } from "../tables/read/read-tables.ts";
import type { Choices } from "../tables/read/reading.ts";
import { rangeOf } from "../tables/table.ts";

/** The tables that a file would add to a new campaign. */
export function imported(text: string, choices: Choices & { as?: string } = {}) {
  const { as, file = "pasted" } = choices;
  return fitted(INITIAL_WORLD, INITIAL_WORLD.tables, readTables(text, choices).tables, { as, file });
}

/** Each table as its dice and then its rows: "1d6: 1-3 Rain / 4-6 Sun". */
export function gist(text: string, choices?: Choices): string {
  return imported(text, choices)
    .map(({ dice, rows }) => `${dice}: ${rows.map((row) => `${rangeOf(row)} ${row.text}`).join(" / ")}`)
    .join("\n");
}

export function complaint(text: string, choices?: Choices & { as?: string }): string {
  const read = attempt(() => imported(text, choices));
  return Result.isFailure(read) ? read.failure.message : "It was not refused.";
}
