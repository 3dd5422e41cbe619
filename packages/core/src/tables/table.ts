import * as Schema from "effect/Schema";
import { refuse } from "../text/refusal.ts";
import { idFrom } from "./text.ts";

export const TableRow = Schema.Struct({
  min: Schema.Int,
  max: Schema.Int,
  text: Schema.String,
  /** The id of the bestiary's entry for what is met. */
  creature: Schema.optionalKey(Schema.String),
  /** Dice for how many appear, and what to call more than one. */
  count: Schema.optionalKey(Schema.String),
  plural: Schema.optionalKey(Schema.String),
  /** The id of a table to roll on next. */
  leadsTo: Schema.optionalKey(Schema.String),
  /** Further tables that are rolled on as well, such as the treasure of what was met. */
  alsoLeadsTo: Schema.optionalKey(Schema.Array(Schema.String)),
  /** The ids of notes that its text linked to. One leads on only once there is such a table. */
  mentions: Schema.optionalKey(Schema.Array(Schema.String)),
  /** What the rules do with this row. They act on the key and its parameters, never on the text. */
  effect: Schema.optionalKey(
    Schema.Struct({
      key: Schema.String,
      dice: Schema.optionalKey(Schema.String),
      value: Schema.optionalKey(Schema.Int),
    }),
  ),
  /** What befalls a party that meets the row, in the notation of effects: "damage 2d6; move Fire". */
  effects: Schema.optionalKey(Schema.String),
  /** It has come up already, and does not again until the table is reset. */
  drawn: Schema.optionalKey(Schema.Literal(true)),
});
export type TableRow = typeof TableRow.Type;

export const Table = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  dice: Schema.String,
  rows: Schema.Array(TableRow),
  credit: Schema.optionalKey(Schema.String),
  /** A roll gives every row that holds it, and not only the earliest. */
  givesEveryRow: Schema.optionalKey(Schema.Literal(true)),
  /** A row that comes up is drawn, like a card from a deck. */
  drawsRows: Schema.optionalKey(Schema.Literal(true)),
});
export type Table = typeof Table.Type;

/** A row apart from its place on the table. */
export type RowResult = Omit<TableRow, "min" | "max">;

export function row(
  min: number,
  max: number,
  text: string,
  more: Omit<TableRow, "min" | "max" | "text"> = {},
): TableRow {
  return { min, max, text, ...more };
}

export function rowFor(table: Table, total: number): TableRow | undefined {
  return table.rows.find(({ min, max }) => min <= total && total <= max);
}

/** How a table is rolled, where that is not the usual way. */
export type Manner = Pick<Table, "givesEveryRow" | "drawsRows">;

export function mannerOf({
  givesEveryRow,
  drawsRows,
}: { readonly [K in keyof Manner]?: boolean | undefined }): Manner {
  return { ...(givesEveryRow && { givesEveryRow }), ...(drawsRows && { drawsRows }) };
}

/** What a roll gives. Rows on exactly the same faces come up together, which is how Foundry says "roll twice". */
export function rowsFor({ rows, givesEveryRow }: Table, total: number): TableRow[] {
  const holding = rows.filter(({ min, max, drawn }) => min <= total && total <= max && !drawn);
  return givesEveryRow
    ? holding
    : holding.filter(({ min, max }) => min === holding[0]?.min && max === holding[0].max);
}

/** A total that is past either end of a table's rows, brought back to that end. */
export function withinRows({ rows }: Table, total: number): number {
  const highest = rows.reduce((most, { max }) => Math.max(most, max), Number.NEGATIVE_INFINITY);
  return Math.max(rows[0]?.min ?? total, Math.min(total, highest));
}

export function rangeOf({ min, max }: Pick<TableRow, "min" | "max">): string {
  return min === max ? String(min) : `${min}-${max}`;
}

/** In a file's links, it marks one of a row's `mentions`. */
export const UNSURE = "?";

export function linksOf({ leadsTo, alsoLeadsTo = [] }: RowResult): string[] {
  return leadsTo === undefined ? [...alsoLeadsTo] : [leadsTo, ...alsoLeadsTo];
}

/** The same row, leading to these tables and no others. */
export function withLinks<R extends RowResult>(
  { leadsTo: _first, alsoLeadsTo: _rest, ...result }: R,
  [leadsTo, ...alsoLeadsTo]: readonly string[],
): Omit<R, "leadsTo" | "alsoLeadsTo"> & Pick<RowResult, "leadsTo" | "alsoLeadsTo"> {
  return { ...result, ...(leadsTo && { leadsTo }), ...(alsoLeadsTo.length > 0 && { alsoLeadsTo }) };
}

/** The table that a row leads to. A link holds its place until a table with that id or title is there. */
export function linkedTable(tables: readonly Table[], link: string): Table | undefined {
  return tables.find(({ id }) => id === link) ?? tables.find(({ name }) => idFrom(name) === link);
}

export function withMentionsLinked(tables: readonly Table[], row: TableRow): TableRow {
  const found = row.mentions?.filter((link) => linkedTable(tables, link));
  return found?.length ? withLinks(row, [...linksOf(row), ...found]) : row;
}

/** For a row that drives a rule, but has no effect that the rule knows. */
export function refuseRow({ text }: TableRow): never {
  return refuse(`The rules cannot act on the table row "${text}".`);
}
