import {
  type Copy,
  CopyChainKept,
  CopyEventKept,
  CopyKept,
  CopyKeyRevealed,
  DiceKeyAnnounced,
  DiceKeyRevealed,
  DiceRolled,
  type Event,
  type Fact,
  firstKeptOf,
  LineOpened,
  type StoredEvent,
} from "@silvercord/core/engine";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { withheld } from "../../archive/export.ts";
import type { ReadCopy } from "../../archive/read-copy.ts";
import { eventsAtPositions, readEvents } from "../../log/history.ts";
import type { LogWriter } from "../../log/log-writer.ts";
import type { Work } from "../../log/services.ts";
import { openLine } from "./forks.ts";
import type { Plan } from "./retelling.ts";

/** Where a copy's events are kept here, or will be. Each has one place for good, however often it is merged. */
export interface Keeping {
  readonly positionHere: (there: number) => number;
  /** Whether a position here is one at which a copy's event is kept. */
  readonly isKept: (here: number) => boolean;
  /** Where the stretch that holds one of the copy's positions begins here. What stands before that was known first. */
  readonly keptSince: (there: number) => number;
  /** The part of the copy that no merge has kept yet. */
  readonly fresh: Copy;
}

const LINKS_IN_PAGE = 1000;

export function keepingOf(writer: LogWriter, { parting, rows, events, file }: ReadCopy): Work<Keeping> {
  const { campaignId, campaign } = writer;
  return Effect.gen(function* () {
    const byHash = new Map<string, number>();
    /** An event can come by way of another copy too. It goes by the first place that it was given. */
    const firstPlaces = new Map<string, number>();
    const stretches = new Map<number, Copy>();
    // A copy's events are salted too, so a hash finds one among all that are kept.
    for (const copy of campaign.copies.filter(({ id }) => id > parting)) {
      const lineage = [{ line: firstKeptOf(copy) - 1, first: 1, last: copy.events }];
      for (const { data, position } of (yield* readEvents({ campaignId, lineage })).filter(
        CopyEventKept.is,
      )) {
        byHash.set(data.hash, position);
        stretches.set(position, copy);
        if (!firstPlaces.has(firstHashOf(data))) firstPlaces.set(firstHashOf(data), position);
      }
    }
    let [known, continues] = [0, 0];
    for (const { hash, position } of rows) {
      const copy = stretches.get(byHash.get(hash) ?? 0);
      if (!copy || (copy.id !== continues && (copy.continues !== continues || copy.after !== position - 1)))
        break;
      [known, continues] = [known + 1, copy.id];
    }
    const fresh = {
      id: writer.nextPosition,
      continues,
      after: parting + known,
      events: rows.length - known,
      file,
    };

    // What the copy has merged from here goes back to being itself.
    const theirKept = events.filter(CopyEventKept.is);
    const ours = yield* eventsAtPositions(
      campaignId,
      theirKept.map(({ data }) => data.position).filter((position) => position > 0 && position < fresh.id),
    );
    const returning = new Map(
      theirKept.map(({ position, data }) => [
        position,
        ours.get(data.position)?.hash === data.hash ? data.position : firstPlaces.get(firstHashOf(data)),
      ]),
    );
    const positionHere = (there: number): number => {
      const row = rows[there - parting - 1];
      if (!row) return there;
      return (
        returning.get(there) ??
        firstPlaces.get(row.hash) ??
        (there > fresh.after ? firstKeptOf(fresh) + there - fresh.after - 1 : (byHash.get(row.hash) ?? there))
      );
    };
    return {
      positionHere,
      isKept: (here) =>
        here > fresh.id ||
        campaign.copies.some((copy) => here > copy.id && here < firstKeptOf(copy) + copy.events),
      keptSince: (there) => (stretches.get(positionHere(there)) ?? fresh).id,
      fresh,
    };
  });
}

/** Keeps what the audit needs of the copy's log: its chain, its keys' hashes, and the rolls that were thrown there. */
export function keepCopy(writer: LogWriter, copy: ReadCopy, { fresh }: Keeping): Plan["ahead"] {
  if (fresh.events === 0) return undefined;
  const pairs = Arr.zip(copy.rows, copy.events).slice(fresh.after - copy.parting);
  const kept = ([row, event]: readonly [StoredEvent, Event]): Fact => {
    const isThrown = DiceRolled.is(event)
      ? event.data.source !== "carried"
      : CopyEventKept.is(event) && event.data.event !== undefined;
    const receipt = copy.receipts.get(row.position);
    return CopyEventKept.make({
      position: row.position,
      hash: row.hash,
      ...(CopyEventKept.is(event) && { firstHash: firstHashOf(event.data) }),
      ...(isThrown && { event: row }),
      ...(receipt && { receipt }),
    });
  };
  const pages = Arr.chunksOf(pairs, LINKS_IN_PAGE);
  const chained = (page: typeof pairs): Fact =>
    CopyChainKept.make({
      copy: fresh.id,
      links: page.map(([row, event]) =>
        LineOpened.is(event) || DiceKeyAnnounced.is(event) ? row : withheld(row),
      ),
      receiptsAt: page.map(([{ position }]) => position).filter((position) => copy.receipts.has(position)),
    });
  return {
    count: firstKeptOf(fresh) - fresh.id + pairs.length + pages.length,
    write: Effect.gen(function* () {
      yield* writer.record(CopyKept.make(fresh));
      yield* writer.keep(yield* openLine(writer), [...pairs.map(kept), ...pages.map(chained)]);
    }),
  };
}

/** The keys that the copy has revealed and this campaign has yet to hear of. */
export function keysRevealedBy(
  { campaign }: LogWriter,
  { events, parting }: ReadCopy,
): { readonly facts: Fact[]; readonly notices: string[] } {
  const inUse = (event: Event): boolean =>
    DiceKeyRevealed.is(event) &&
    event.data.key <= parting &&
    Object.values(campaign.keys).includes(event.data.key);
  // To publish a key that this campaign still rolls with would give away the dice to come.
  const keys = events.flatMap((event) =>
    (DiceKeyRevealed.is(event) || CopyKeyRevealed.is(event)) && !inUse(event) ? [event.data] : [],
  );
  const facts = keys
    .filter(({ secret }) => !campaign.copiesSecrets.includes(secret))
    .map(({ kind, secret }) => CopyKeyRevealed.make({ kind, secret }, { hidden: kind === "hidden" }));
  const warning =
    "The copy has revealed a key that this campaign still rolls with. Replace it now: silvercord dice reveal";
  return { facts, notices: events.some(inUse) ? [warning] : [] };
}

function firstHashOf({
  hash,
  firstHash = hash,
}: {
  readonly hash: string;
  readonly firstHash?: string;
}): string {
  return firstHash;
}
