import {
  Auditor,
  CAMPAIGN_LINE,
  type Claim,
  DiceKeyRevealed,
  type Event,
  type EventReader,
  type Fault,
  GameSessionEnded,
  type Link,
  type Verified,
} from "@silvercord/core/engine";
import { attempt, type Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { hmac, sha256 } from "../../crypto.ts";

/** A campaign's events, wherever they are kept: in a database or in a file. */
export interface Ledger<R> {
  /** How many events it says it holds. */
  readonly length: number;
  /** The events that reveal dice keys. */
  readonly reveals: readonly Link[];
  /** The next events in order of position; none at the end. */
  readonly nextPage: Effect.Effect<readonly Link[], Refusal, R>;
  readonly find: (about: Claim["about"]) => Effect.Effect<Link | undefined, Refusal, R>;
  /** Is given each page of events that has passed, so that a further check need not read them again. */
  readonly onSound?: (events: readonly Event[]) => Effect.Effect<void, Refusal, R>;
  /** Completes "Event #7 …", for a line of play. */
  readonly whereIs: (event: Omit<Fault, "problem">) => Effect.Effect<string, never, R>;
}

/** Checks the chain, the dice and a receipt, and names the first thing that is wrong. */
export function audit<R>(
  reader: EventReader,
  ledger: Ledger<R>,
  receipt: string | undefined,
): Effect.Effect<Verified, Refusal, R> {
  return Effect.gen(function* () {
    const revealed = new Map(ledger.reveals.flatMap((link) => keyIn(reader, link)));
    const auditor = new Auditor({ reader, sha256, hmac, revealed });
    const fault = yield* firstFault(auditor, ledger);
    const sound = { ok: true, fault: null, ...auditor.counts, snapshots: 0, receiptFor: null };
    if (fault) {
      const { line, seq, position, problem } = fault;
      const where = line === CAMPAIGN_LINE ? "of the campaign's own log" : yield* ledger.whereIs(fault);
      return { ...sound, ok: false, fault: { seq, position, message: `Event #${seq} ${where} ${problem}.` } };
    }
    if (receipt === undefined) return sound;

    const ending = auditor.receipts.get(receipt.toLowerCase());
    if (ending && GameSessionEnded.is(ending)) {
      return {
        ...sound,
        receiptFor: `the end of game session ${ending.data.number}, at event #${ending.seq}`,
      };
    }
    const message =
      "No game session ended with that receipt. The log has been shortened or rebuilt, or the receipt is another campaign's.";
    return { ...sound, ok: false, fault: { seq: null, position: null, message } };
  });
}

function firstFault<R>(auditor: Auditor, ledger: Ledger<R>): Effect.Effect<Fault | undefined, Refusal, R> {
  return Effect.gen(function* () {
    for (let page = yield* ledger.nextPage; page.length > 0; page = yield* ledger.nextPage) {
      let fault: Fault | undefined;
      for (const link of page) fault ??= auditor.check(link);
      const { events, claims } = auditor.takeFindings();
      // Every claim was made before the fault, so a broken one comes first.
      for (const { about, holds, otherwise } of claims) {
        if (!holds(yield* ledger.find(about))) return otherwise;
      }
      if (fault) return fault;
      if (ledger.onSound) yield* ledger.onSound(events);
      yield* Effect.yieldNow;
    }
    return auditor.counts.events < ledger.length ? auditor.missingBefore() : undefined;
  });
}

/** A damaged reveal gives no key. The audit names it when it gets there. */
function keyIn(reader: EventReader, link: Link): [number, string][] {
  const event = "text" in link ? Result.getOrUndefined(attempt(() => reader.readAsStored(link))) : undefined;
  return event && DiceKeyRevealed.is(event) ? [[event.data.key, event.data.secret]] : [];
}
