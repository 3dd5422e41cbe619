import type { Kysely, Migration } from "kysely";

export const addWebhooks: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable("webhooks")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("campaign", "integer", (column) => column.notNull())
      .addColumn("party", "text", (column) => column.notNull())
      .addColumn("party_name", "text", (column) => column.notNull())
      .addColumn("url", "text", (column) => column.notNull())
      .addColumn("line", "integer", (column) => column.notNull())
      .addColumn("seq", "integer", (column) => column.notNull())
      .addColumn("campaign_seq", "integer", (column) => column.notNull())
      .addColumn("position", "integer", (column) => column.notNull())
      .addColumn("outbox", "text", (column) => column.notNull())
      .addColumn("unsent", "integer", (column) => column.notNull())
      .addColumn("turn", "integer", (column) => column.notNull())
      .addColumn("due_at", "text")
      .addColumn("posted_at", "text")
      .addColumn("failure", "text")
      .addColumn("failures", "integer", (column) => column.notNull())
      .addColumn("skipped", "integer", (column) => column.notNull())
      .addUniqueConstraint("webhooks_by_party", ["campaign", "party"])
      .execute();
  },
};
