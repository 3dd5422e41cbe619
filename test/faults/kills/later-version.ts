import { migrate } from "@silvercord/server/store/migrate";
import { connect } from "@silvercord/server/store/open";
import { sql } from "kysely";
import { migrationsFor } from "../../../migrations/index.ts";

export const LATER = "999-later";

/** Tables made and filled one after another, so that half of it would show. */
const later = {
  async up(db) {
    for (let number = 1; number <= 12; number++) {
      const table = sql.table(`later_${number}`);
      await sql`create table ${table} (seq integer, type text)`.execute(db);
      await sql`insert into ${table} select seq, type from events`.execute(db);
    }
  },
};

/** Opens a database as a version with one more migration would. */
export async function upgrade(database: string, acknowledge = () => {}) {
  const connection = await connect(database);
  try {
    await migrate(connection, database, { ...migrationsFor(connection.dialect), [LATER]: later });
    acknowledge();
  } finally {
    await connection.db.destroy();
  }
}
