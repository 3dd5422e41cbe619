import * as Schema from "effect/Schema";
import { Table } from "../../tables/table.ts";
import { hint, lookUp, type Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { type Field, nameOf } from "../catalogue/fields.ts";

export const TablesSlice = Schema.Struct({ tables: Schema.Array(Table) });
export type TablesSlice = typeof TablesSlice.Type;

export function findTable(world: TablesSlice, name: string): Table {
  const found = lookUp(world.tables, name.toLowerCase());
  if (found) return found;
  const [ids, titles] = [world.tables.map(({ id }) => id), world.tables.map((table) => table.name)];
  return refuse(`There is no table called "${name}".${hint(name, ids, titles)}`, "not-found");
}

/** A table is typed by its id, not by its title. */
export function tableField(help: string): Field<Schema.String, TablesSlice> {
  const find = (world: TablesSlice, name: string): Ref => {
    const { id } = findTable(world, name);
    return { id, name: id };
  };
  return nameOf("table", find, help);
}

/** The campaign's tables, with these in place of any of the same ids. */
export function withTables(tables: readonly Table[], put: readonly Table[]): Table[] {
  const byId = new Map([...tables, ...put].map((table) => [table.id, table]));
  return [...byId.values()];
}
