import { query, type Stored } from "./database.ts";
import type { Tables } from "./tables.ts";

// Open live streams are listed in the database, so that every server knows who is present. A row lapses unless it
// is renewed, which covers a server that was killed.

export function renewStream(stream: Tables["streams"]): Stored<unknown> {
  return query((db) =>
    db
      .insertInto("streams")
      .values(stream)
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ expires_at: stream.expires_at }))
      .execute(),
  );
}

export function deleteStream(id: string): Stored<unknown> {
  const now = new Date().toISOString();
  return query((db) =>
    db
      .deleteFrom("streams")
      .where((row) => row("id", "=", id).or("expires_at", "<", now))
      .execute(),
  );
}

/** A member's name stands once for each stream that they have open. */
export function selectStreamHolders(campaign: number): Stored<string[]> {
  return query(async (db) => {
    const open = db.selectFrom("streams").select("member").where("expires_at", ">", new Date().toISOString());
    return (await open.where("campaign", "=", campaign).orderBy("member").execute()).map(
      ({ member }) => member,
    );
  });
}
