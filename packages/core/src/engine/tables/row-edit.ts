import * as Schema from "effect/Schema";
import { TableRow } from "../../tables/table.ts";
import { groupedBy } from "../world/lists.ts";

/** How one list of rows became another, so that an edit of a long table records only what it touched. */
export const RowEdit = Schema.Struct({
  /** Indexes into the old list. */
  removed: Schema.Array(Schema.Int),
  /** In order, each with its index in the new list. */
  added: Schema.Array(Schema.Struct({ index: Schema.Int, row: TableRow })),
});
export type RowEdit = typeof RowEdit.Type;

export function editBetween(before: readonly TableRow[], after: readonly TableRow[]): RowEdit {
  const places = groupedBy([...before.entries()], ([, row]) => keyOf(row));
  const kept = new Set<number>();
  let last = -1;
  const added = after.flatMap((row, index) => {
    const [place] = places.get(keyOf(row))?.find(([each]) => each > last) ?? [];
    if (place === undefined) return [{ index, row }];
    kept.add(place);
    last = place;
    return [];
  });
  return { removed: [...before.keys()].filter((index) => !kept.has(index)), added };
}

export function edited(before: readonly TableRow[], { removed, added }: RowEdit): TableRow[] {
  const gone = new Set(removed);
  const rows = before.filter((_row, index) => !gone.has(index));
  for (const { index, row } of added) rows.splice(index, 0, row);
  return rows;
}

/** The same for equal rows, in whatever order their fields were written. */
function keyOf(row: TableRow): string {
  return JSON.stringify(row, [...Object.keys(TableRow.fields), "key", "dice", "value"]);
}
