import {
  Auditor,
  CAMPAIGN_LINE,
  type Claim,
  CopyKept,
  CopyKeyRevealed,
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
  /** Its events of the types that an audit has to know of ahead. */
  readonly foreknown: readonly Link[];
  /** The next events in order of position; none at the end. */
  readonly nextPage: Effect.Effect<readonly Link[], Refusal, R>;
  readonly find: (about: Claim["about"]) => Effect.Effect<Link | undefined, Refusal, R>;
  /** Is given each page of events that has passed, so that a further check need not read them again. */
  readonly onSound?: (events: readonly Event[]) => Effect.Effect<void, Refusal, R>;
  /** Completes "Event #7 …", for a line of play. */
  readonly whereIs: (event: Omit<Fault, "problem">) => Effect.Effect<string, never, R>;
}

/** A key is revealed after its rolls, and a copy is merged after it parted. */
export const FOREKNOWN_TYPES: readonly string[] = [DiceKeyRevealed.type, CopyKeyRevealed.type, CopyKept.type];

/** Checks the chain, the dice and a receipt, and names the first thing that is wrong. */
export function audit<R>(
  reader: EventReader,
  ledger: Ledger<R>,
  receipt: string | undefined,
): Effect.Effect<Verified, Refusal, R> {
  return Effect.gen(function* () {
    const auditor = auditorFor(reader, ledger.foreknown);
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
    const copy = auditor.copiesReceipts.get(receipt.toLowerCase());
    if (copy)
      return {
        ...sound,
        receiptFor: `the end of a game session on a copy, which was merged from ${copy.file}`,
      };
    const message =
      "No game session ended with that receipt. The log has been shortened or rebuilt, or the receipt is another campaign's.";
    return { ...sound, ok: false, fault: { seq: null, position: null, message } };
  });
}

export function firstFault<R>(
  auditor: Auditor,
  ledger: Omit<Ledger<R>, "foreknown" | "whereIs">,
): Effect.Effect<Fault | undefined, Refusal, R> {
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

/** A damaged event tells it nothing. The audit names that when it gets there. */
export function auditorFor(reader: EventReader, foreknown: readonly Link[]): Auditor {
  const events = foreknown.flatMap(
    (link) => ("text" in link && Result.getOrUndefined(attempt(() => reader.readAsStored(link)))) || [],
  );
  const [own, ofCopies] = [events.filter(DiceKeyRevealed.is), events.filter(CopyKeyRevealed.is)];
  const revealed = new Map(own.map(({ data }) => [data.key, data.secret]));
  const secrets = new Map([...own, ...ofCopies].map(({ data }) => [sha256(data.secret), data.secret]));
  const kept = events.filter(CopyKept.is).map(({ data }) => data);
  return new Auditor({ reader, sha256, hmac, revealed, copies: { kept, secrets } });
}
