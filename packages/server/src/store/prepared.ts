import { type Compilable, type CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import type { DialectName } from "../../../../migrations/dialect-name.ts";
import { query, type Stored } from "./database.ts";
import type { Tables } from "./tables.ts";

/** Stands in a statement for a value that is taken from the arguments each time that it runs. */
export type Blank<Args> = <Value>(take: (args: Args) => Value) => RawBuilder<Value>;

/** A statement that is built only once. Every command runs a few, and building one takes longer than running it. */
export function prepared<Args, Row>(
  build: (db: Kysely<Tables>, blank: Blank<Args>, dialect: DialectName) => Compilable<Row>,
): (args: Args) => Stored<Row[]> {
  const takers = new Map<unknown, (args: Args) => unknown>();
  const blank: Blank<Args> = (take) => {
    const marker = Symbol();
    takers.set(marker, take);
    return sql.val(marker).$castTo();
  };
  const compiled: Partial<Record<DialectName, CompiledQuery<Row>>> = {};
  return (args) =>
    query(async (db, dialect) => {
      compiled[dialect] ??= build(db, blank, dialect).compile();
      const statement = compiled[dialect];
      const parameters = statement.parameters.map((each) => {
        const take = takers.get(each);
        return take ? take(args) : each;
      });
      return (await db.executeQuery<Row>({ ...statement, parameters })).rows;
    });
}
