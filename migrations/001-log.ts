import { type Kysely, type Migration, sql } from "kysely";
import type { DialectName } from "./dialect-name.ts";

export function createLog(dialect: DialectName): Migration {
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable("campaigns")
        .addColumn("id", "integer", (column) => column.primaryKey())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("name_key", "text", (column) => column.notNull().unique())
        .addColumn("owner", "text", (column) => column.notNull())
        .addColumn("seed", "text")
        .addColumn("position", "integer", (column) => column.notNull())
        .addColumn("last_hash", "text")
        .addColumn("used_at", "text", (column) => column.notNull())
        .execute();

      // Events are stored as text, not a JSON type: a database that reordered its keys would break the hash.
      await db.schema
        .createTable("events")
        .addColumn("campaign", "integer", (column) => column.notNull().references("campaigns.id"))
        .addColumn("position", "integer", (column) => column.notNull())
        .addColumn("line", "integer", (column) => column.notNull())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("type", "text", (column) => column.notNull())
        .addColumn("text", "text", (column) => column.notNull())
        .addColumn("hash", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("events_by_position", ["campaign", "position"])
        .addUniqueConstraint("events_by_seq", ["campaign", "line", "seq"])
        .execute();
      await db.schema
        .createIndex("events_by_type")
        .on("events")
        .columns(["campaign", "line", "type", "seq"])
        .execute();
      for (const statement of APPEND_ONLY[dialect]) await sql.raw(statement).execute(db);

      await db.schema
        .createTable("snapshots")
        .addColumn("campaign", "integer", (column) => column.notNull())
        .addColumn("version", "integer", (column) => column.notNull())
        .addColumn("event_hash", "text", (column) => column.notNull())
        .addColumn("line", "integer", (column) => column.notNull())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("world", "text", (column) => column.notNull())
        .addColumn("digest", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("snapshots_by_hash", ["campaign", "version", "event_hash"])
        .execute();

      await db.schema
        .createTable("roll_index")
        .addColumn("campaign", "integer", (column) => column.notNull())
        .addColumn("tag", "text", (column) => column.notNull())
        .addColumn("block", "integer", (column) => column.notNull())
        .addColumn("positions", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("roll_index_by_tag", ["campaign", "tag", "block"])
        .execute();

      await db.schema
        .createTable("dice_keys")
        .addColumn("campaign", "integer", (column) => column.notNull())
        .addColumn("id", "integer", (column) => column.notNull())
        .addColumn("secret", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("dice_keys_by_id", ["campaign", "id"])
        .execute();

      await db.schema
        .createTable("tokens")
        .addColumn("hash", "text", (column) => column.primaryKey())
        .addColumn("campaign", "integer")
        .addColumn("member", "text")
        .addColumn("expires_at", "text")
        .execute();

      await db.schema
        .createTable("chosen_timelines")
        .addColumn("campaign", "integer", (column) => column.notNull())
        .addColumn("member", "text", (column) => column.notNull())
        .addColumn("timeline", "integer", (column) => column.notNull())
        .addPrimaryKeyConstraint("chosen_timelines_by_member", ["campaign", "member"])
        .execute();

      await db.schema
        .createTable("streams")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("campaign", "integer", (column) => column.notNull())
        .addColumn("member", "text", (column) => column.notNull())
        .addColumn("expires_at", "text", (column) => column.notNull())
        .execute();

      await db.schema
        .createTable("settings")
        .addColumn("name", "text", (column) => column.primaryKey())
        .addColumn("value", "text", (column) => column.notNull())
        .execute();

      await db.schema
        .createTable("answers")
        .addColumn("campaign", "integer", (column) => column.notNull())
        .addColumn("key", "text", (column) => column.notNull())
        .addColumn("request_digest", "text", (column) => column.notNull())
        .addColumn("reply", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("answers_by_key", ["campaign", "key"])
        .execute();
    },
  };
}

const REFUSE_IN_SQLITE = "begin select raise(abort, 'events are append-only'); end";

const APPEND_ONLY: Readonly<Record<DialectName, readonly string[]>> = {
  sqlite: [
    `create trigger events_no_update before update on events ${REFUSE_IN_SQLITE}`,
    `create trigger events_no_delete before delete on events ${REFUSE_IN_SQLITE}`,
    // "insert or replace" deletes a row without firing the delete trigger.
    `create trigger events_no_replace before insert on events
     when exists (select 1 from events where campaign = new.campaign and position = new.position)
       or exists (select 1 from events where campaign = new.campaign and line = new.line and seq = new.seq)
     ${REFUSE_IN_SQLITE}`,
  ],
  postgres: [
    `create function refuse_event_change() returns trigger language plpgsql
     as $$ begin raise exception 'events are append-only'; end $$`,
    `create trigger events_append_only before update or delete or truncate on events
     for each statement execute function refuse_event_change()`,
  ],
};
