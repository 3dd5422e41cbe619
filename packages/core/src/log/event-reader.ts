import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { refuse } from "../base/refusal.ts";
import { Envelope, type Event, type StoredEvent } from "./event.ts";
import type { EventType } from "./fact.ts";

/** Makes the function that decodes stored events of the given types. It refuses a damaged one. */
export function eventReader(types: readonly EventType[]): (stored: StoredEvent) => Event {
  const known = new Map(types.map((type) => [type.type, type]));
  const decodeEnvelope = Schema.decodeUnknownResult(Schema.fromJsonString(Envelope));
  return (stored) => {
    const envelope = orDamaged(stored, decodeEnvelope(stored.text));
    const type = known.get(envelope.type);
    if (type?.version !== envelope.version) {
      const problem = `Event #${stored.seq} is of a kind that this Silvercord does not know.`;
      refuse(`${problem} Upgrade Silvercord, or run "silvercord verify" to look for damage.`, "storage");
    }
    const data = orDamaged(stored, Schema.decodeUnknownResult(type.schema)(envelope.data));
    return { ...envelope, data, hash: stored.hash };
  };
}

function orDamaged<A>(stored: StoredEvent, decoded: Result.Result<A, unknown>): A {
  if (Result.isSuccess(decoded)) return decoded.success;
  return refuse(`Event #${stored.seq} is damaged. Run "silvercord verify", and restore a backup.`, "storage");
}
