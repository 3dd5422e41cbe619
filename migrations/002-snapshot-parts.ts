import type { Kysely, Migration } from "kysely";

export const addSnapshotParts: Migration = {
  async up(db: Kysely<{ snapshots: object }>): Promise<void> {
    await db.schema
      .createTable("snapshot_parts")
      .addColumn("campaign", "integer", (column) => column.notNull())
      .addColumn("digest", "text", (column) => column.notNull())
      .addColumn("text", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("snapshot_parts_by_digest", ["campaign", "digest"])
      .execute();

    // Each of these holds a whole world, in a form that is no longer read. They are made again as they are needed.
    await db.deleteFrom("snapshots").execute();
  },
};
