import * as Result from "effect/Result";
import { readTables } from "../tables/files/read/read-tables.ts";
import type { Choices } from "../tables/files/read/reading.ts";
import { rangeOf } from "../tables/table.ts";
import { fitted } from "../tabletop/tables/importing.ts";
import { attempt } from "../text/refusal.ts";
import { ENGINE } from "./engine.ts";
import type { Scene } from "./given.ts";

/** The tables that a file would add to a new campaign. */
export function imported(text: string, choices: Choices & { as?: string } = {}) {
  const { as, file = "pasted" } = choices;
  return fitted(ENGINE.initialWorld, readTables(text, choices).tables, { as, file });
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

/** Imports a file into a scene. A scripted command has no way to quote a quote, so spaces in the JSON are escaped. */
export function putTables(scene: Scene, text: string, as?: string): Scene {
  const tables = fitted(scene.world, readTables(text).tables, { as });
  return scene.when(
    `table put ${tables.map((table) => JSON.stringify(table).replaceAll(" ", "\\u0020")).join(" ")}`,
  );
}
