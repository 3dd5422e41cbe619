import { type Kysely, type Migration, sql } from "kysely";
import type { DialectName } from "./dialect-name.ts";

/** Both tables start empty. A campaign's first search fills them. */
export function addSearch(dialect: DialectName): Migration {
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable("search_progress")
        .addColumn("campaign", "integer", (column) => column.primaryKey())
        .addColumn("version", "text", (column) => column.notNull())
        .addColumn("position", "integer", (column) => column.notNull())
        .execute();
      for (const statement of FULL_TEXT[dialect]) await sql.raw(statement).execute(db);
    },
  };
}

// Terms arrive already split and folded, so that neither database's idea of a word or of an accent matters.
const FULL_TEXT: Readonly<Record<DialectName, readonly string[]>> = {
  sqlite: [
    // Without an index for its length, a prefix is answered by gathering every match before the first is given.
    `create virtual table search_index using fts5(
       terms, content = '', contentless_delete = 1, detail = none,
       tokenize = "ascii tokenchars '_'", prefix = '1 2 3 4 5 6 7 8 9'
     )`,
  ],
  postgres: [
    `create table search_index (
       campaign integer not null, position integer not null, terms tsvector not null,
       constraint search_index_by_position primary key (campaign, position)
     )`,
    // Every search would have to read through the list of entries that a fast update leaves pending.
    "create index search_index_by_term on search_index using gin (terms) with (fastupdate = off)",
  ],
};
