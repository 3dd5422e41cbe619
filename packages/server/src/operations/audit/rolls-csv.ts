import type { AuditedRoll, OnProgress } from "@silvercord/core/engine";
import { stringify } from "csv-stringify/sync";
import * as Arr from "effect/Array";

const COLUMNS: Readonly<Record<string, (roll: AuditedRoll) => string | number | null | undefined>> = {
  event: (roll) => roll.seq,
  timeline: (roll) => roll.timeline,
  recorded: (roll) => roll.recordedAt,
  game_date: (roll) => roll.date,
  game_session: (roll) => roll.gameSession,
  person: (roll) => roll.actor,
  party: (roll) => roll.party?.name,
  character: (roll) => roll.character?.name,
  purpose: (roll) => roll.purpose,
  about: (roll) => roll.about,
  dice: (roll) => roll.dice,
  // In brackets, or a spreadsheet would read "7 2 4" as a date.
  faces: (roll) => `[${roll.faces.join(" ")}]`,
  total: (roll) => roll.total,
  target: (roll) => roll.target?.value,
  row: (roll) => roll.row?.text,
  source: (roll) => roll.source,
  hidden: (roll) => (roll.hidden ? "yes" : "no"),
  ref: (roll) => roll.ref,
  corrected_from: (roll) => roll.correctedFrom,
  superseded: (roll) => (roll.superseded ? "yes" : "no"),
};

const ROWS_AT_ONCE = 1000;

export function asCsv(rolls: readonly AuditedRoll[], progress: OnProgress): string {
  const parts = Arr.chunksOf(rolls, ROWS_AT_ONCE).map((part, index) => {
    progress(index * ROWS_AT_ONCE, rolls.length);
    const rows = part.map((roll) => Object.values(COLUMNS).map((cell) => cell(roll)));
    return stringify(rows, { escape_formulas: true, cast: { number } });
  });
  return stringify([Object.keys(COLUMNS)], { bom: true }) + parts.join("");
}

/** A negative total is a number, and must not be quoted as the formula that it starts like. */
function number(value: number): string | { value: string; escape_formulas: false } {
  return value < 0 ? { value: String(value), escape_formulas: false } : String(value);
}
