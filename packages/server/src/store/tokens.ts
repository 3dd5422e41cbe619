import { DAY } from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { randomHex, sha256 } from "../crypto.ts";
import { query, type Stored } from "./database.ts";
import { prepared } from "./prepared.ts";
import type { TokenRow } from "./tables.ts";

const OPERATOR_LINK_DAYS = 30;

/** Returns a new token. Only its hash is stored. */
export function issueToken(holder: Omit<TokenRow, "hash">): Stored<string> {
  return query(async (db) => {
    const token = randomHex(24);
    await db.deleteFrom("tokens").where("expires_at", "<", new Date().toISOString()).execute();
    await db
      .insertInto("tokens")
      .values({ hash: sha256(token), ...holder })
      .execute();
    return token;
  });
}

const selectByHash = prepared<string, TokenRow>((db, blank) =>
  db.selectFrom("tokens").selectAll().where("hash", "=", blank(sha256)),
);

export function selectToken(token: string): Stored<TokenRow | undefined> {
  return Effect.map(selectByHash(token), ([row]) =>
    row?.expires_at && row.expires_at < new Date().toISOString() ? undefined : row,
  );
}

export function deleteTokens(campaign: number, member: string): Stored<unknown> {
  return query((db) =>
    db.deleteFrom("tokens").where("campaign", "=", campaign).where("member", "=", member).execute(),
  );
}

export function issueOperatorToken(): Stored<string> {
  const expires_at = new Date(Date.now() + OPERATOR_LINK_DAYS * DAY * 1000).toISOString();
  return issueToken({ campaign: null, member: null, expires_at });
}

export function deleteOperatorTokens(): Stored<unknown> {
  return query((db) => db.deleteFrom("tokens").where("campaign", "is", null).execute());
}
