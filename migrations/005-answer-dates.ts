import type { Kysely, Migration } from "kysely";

export const dateAnswers: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .alterTable("answers")
      .addColumn("stored_at", "text", (column) => column.notNull().defaultTo(new Date().toISOString()))
      .execute();
    await db.schema.createIndex("answers_by_age").on("answers").columns(["campaign", "stored_at"]).execute();
  },
};
