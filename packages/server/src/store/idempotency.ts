import { DAY } from "@silvercord/core/engine";
import { query, type Stored } from "./database.ts";
import type { Tables } from "./tables.ts";

const DAYS_KEPT = 7;

/** The answer that was given to a request with an idempotency key. */
export function selectAnswer(campaign: number, key: string): Stored<Tables["answers"] | undefined> {
  return query((db) =>
    db
      .selectFrom("answers")
      .selectAll()
      .where("campaign", "=", campaign)
      .where("key", "=", key)
      .executeTakeFirst(),
  );
}

/** Drops the campaign's old answers too. */
export function insertAnswer(answer: Omit<Tables["answers"], "stored_at">): Stored<void> {
  const oldest = new Date(Date.now() - DAYS_KEPT * DAY * 1000).toISOString();
  return query(async (db) => {
    await db
      .deleteFrom("answers")
      .where("campaign", "=", answer.campaign)
      .where("stored_at", "<", oldest)
      .execute();
    await db
      .insertInto("answers")
      .values({ ...answer, stored_at: new Date().toISOString() })
      .execute();
  });
}
