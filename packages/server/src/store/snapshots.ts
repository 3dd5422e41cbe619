import type { Head } from "@silvercord/core/engine/log/chain";
import { decodeWorld, encodeWorld, PROJECTION_VERSION } from "@silvercord/core/engine/world/snapshot";
import type { World } from "@silvercord/core/world";
import * as Effect from "effect/Effect";
import { sha256 } from "../crypto.ts";
import { query, type Stored } from "./database.ts";
import type { SnapshotRow } from "./tables.ts";

export function saveSnapshot(campaign: number, { line, seq, hash }: Head, world: World): Stored<unknown> {
  const text = encodeWorld(world);
  const contents = { world: text, digest: sha256(text) };
  return query((db) =>
    db
      .insertInto("snapshots")
      .values({ campaign, version: PROJECTION_VERSION, event_hash: hash, line, seq, ...contents })
      .onConflict((conflict) => conflict.columns(["campaign", "version", "event_hash"]).doUpdateSet(contents))
      .execute(),
  );
}

/** A damaged snapshot is as good as none: it is only a cache. */
export function loadSnapshot(campaign: number, line: number, seq: number): Stored<World | undefined> {
  return Effect.map(selectSnapshot(campaign, line, seq), (row) => row && worldIn(row));
}

export function selectSnapshot(
  campaign: number,
  line: number,
  seq: number,
): Stored<Pick<SnapshotRow, "world" | "digest"> | undefined> {
  return query((db) => {
    const hash = db
      .selectFrom("events")
      .select("hash")
      .where("campaign", "=", campaign)
      .where("line", "=", line)
      .where("seq", "=", seq);
    return db
      .selectFrom("snapshots")
      .select(["world", "digest"])
      .where("campaign", "=", campaign)
      .where("version", "=", PROJECTION_VERSION)
      .where("event_hash", "=", hash)
      .executeTakeFirst();
  });
}

export function worldIn({ world, digest }: Pick<SnapshotRow, "world" | "digest">): World | undefined {
  return sha256(world) === digest ? decodeWorld(world) : undefined;
}
