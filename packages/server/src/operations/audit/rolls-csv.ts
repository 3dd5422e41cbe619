import type { AuditedRoll } from "@silvercord/core/engine";
import { stringify } from "csv-stringify/sync";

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

export function asCsv(rolls: readonly AuditedRoll[]): string {
  const rows = rolls.map((roll) => Object.values(COLUMNS).map((cell) => cell(roll)));
  // A negative total is a number, and must not be quoted as the formula that it starts like.
  const number = (value: number): string | { value: string; escape_formulas: false } =>
    value < 0 ? { value: String(value), escape_formulas: false } : String(value);
  return stringify([Object.keys(COLUMNS), ...rows], { bom: true, escape_formulas: true, cast: { number } });
}
