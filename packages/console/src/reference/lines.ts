import { groupedBy } from "@silvercord/core/engine";
import { describeRow, rangeOf, type TableRow } from "@silvercord/core/tables";
import type { Failure } from "../api/requests.ts";

export interface Cells {
  readonly range?: string;
  readonly text?: string;
  readonly effect?: string;
}

/** A row on the screen. It stays the same object while its row changes, and so keeps its focus and what is typed in it. */
export interface Line {
  row: TableRow;
  /** What is typed over the row, until the table shows it. */
  edit?: Edit | undefined;
}

export interface Edit {
  readonly typed: Cells;
  readonly stage: "typing" | "sending" | "saved" | "unsaved";
  readonly failure?: Failure | undefined;
}

type Key = (row: TableRow) => string;

const whole: Key = (row) => `${rangeOf(row)} ${describeRow(row)}`;
const words: Key = ({ text }) => text;

/** The lines for a table's new rows. One whose row has gone stays, as long as it holds something that is not saved. */
export function linesFor(rows: readonly TableRow[], before: readonly Line[]): Line[] {
  const left = new Set(before);
  const found: (Line | undefined)[] = [];
  const pair = (keyOf: Key, rowOf: (line: Line) => TableRow | undefined): void => {
    const waiting = groupedBy([...left], (line) => {
      const row = rowOf(line);
      return row && keyOf(row);
    });
    for (const [index, row] of rows.entries()) {
      const line = found[index] ?? waiting.get(keyOf(row))?.shift();
      found[index] = line;
      if (line) left.delete(line);
    }
  };
  pair(whole, ({ row }) => row);
  pair(words, ({ row }) => row);
  pair(words, asSent);
  pair(rangeOf, asSent);

  const lines = rows.map((row, index) => Object.assign(found[index] ?? {}, { row }));
  for (const line of before) if (line.edit?.stage === "saved") line.edit = undefined;
  return [...lines, ...[...left].filter(({ edit }) => edit)].sort(
    (one, other) => one.row.min - other.row.min,
  );
}

export function isSent({ edit }: Line): boolean {
  return edit?.stage === "sending" || edit?.stage === "saved";
}

function asSent(line: Line): TableRow | undefined {
  return isSent(line) ? { ...line.row, text: line.edit?.typed.text?.trim() ?? line.row.text } : undefined;
}
