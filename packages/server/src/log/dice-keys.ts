import { type Campaign, DiceKeyAnnounced, type DiceKeys, type KeyKind } from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { randomHex, sha256 } from "../crypto.ts";
import { fail } from "../failure.ts";
import { insertDiceKey, selectDiceKeys } from "../store/campaigns.ts";
import type { LogWriter } from "./log-writer.ts";
import type { Work } from "./services.ts";

export const KEY_KINDS: readonly KeyKind[] = ["open", "hidden"];

/** Starts new keys. The log has each one's hash ahead of any roll, so it cannot be chosen to suit a roll. */
export function announceKeys(writer: LogWriter, seed: string | null): Work<void> {
  return Effect.gen(function* () {
    for (const kind of KEY_KINDS) {
      const key = writer.nextPosition;
      const secret = seed === null ? randomHex(32) : sha256(`${key}\n${seed}`);
      yield* insertDiceKey(writer.campaignId, key, secret);
      yield* writer.record(DiceKeyAnnounced.make({ key, kind, hash: sha256(secret) }));
    }
  });
}

/** A projection keeps the same `keys` until new ones are announced, and a key's secret never changes. */
const fetched = new WeakMap<Campaign["keys"], DiceKeys>();

export function currentKeys({ campaignId, campaign }: LogWriter): Work<DiceKeys> {
  const known = fetched.get(campaign.keys);
  if (known) return Effect.succeed(known);
  return Effect.flatMap(selectDiceKeys(campaignId), (rows) => {
    const [open, hidden] = KEY_KINDS.map((kind) => rows.find(({ id }) => id === campaign.keys[kind]));
    if (!open || !hidden)
      return fail("The campaign's dice keys are missing from the database. Restore a backup.", "storage");
    fetched.set(campaign.keys, { open, hidden });
    return Effect.succeed({ open, hidden });
  });
}
