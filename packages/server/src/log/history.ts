import {
  between,
  type Campaign,
  CommandGiven,
  CopyEventKept,
  type Event,
  firstPositionOf,
  GENESIS_HASH,
  type Head,
  holds,
  type Lineage,
  lastShared,
  lineageOf,
  type OnProgress,
  positionNamedBy,
  type Recorded,
  type Segment,
  type StoredEvent,
  type Timeline,
} from "@silvercord/core/engine";
import { grouped } from "@silvercord/core/text";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import {
  LAST_POSSIBLE_SEQ,
  type Selection,
  selectAt,
  selectEvent,
  selectLast,
  selectSegments,
} from "../store/events.ts";
import { loadCampaign } from "./campaign-log.ts";
import { decodeEvents, type Work } from "./services.ts";

/** The events of one timeline, as they stood when it was opened. */
export interface History {
  readonly campaignId: number;
  readonly timeline: Timeline;
  readonly lineage: Lineage;
  readonly head: Head;
  /** What a client names as the head that it expects. It changes with every event, rewind and retelling. */
  readonly position: number;
}

export type Events = Pick<History, "campaignId" | "lineage">;

export interface Range extends Selection {
  readonly first?: number;
  readonly last?: number;
}

const PAGE = 500;
const EVENTS_IN_BATCH = 256;

/**
 * The campaign's latest event, where it is known, saves asking for the head of the line that it is on. Events after
 * `lastPosition` are left out.
 */
export function historyOf(
  campaignId: number,
  { lines }: Campaign,
  timeline: Timeline,
  latest?: Event,
  lastPosition?: number,
): Work<History> {
  const { line } = timeline;
  const lastOnLine: Work<(Head & Pick<Event, "position">) | undefined> =
    latest?.line === line ? Effect.succeed(latest) : selectLast(campaignId, line, lastPosition);
  return Effect.map(lastOnLine, (last) => {
    const { seq, hash } = last ??
      lines.find(({ id }) => id === line)?.parent ?? { seq: 0, hash: GENESIS_HASH };
    const lineage = lineageOf(lines, line, seq);
    return { campaignId, timeline, lineage, head: { line, seq, hash }, position: last?.position ?? line };
  });
}

export function readEvents({ campaignId, lineage }: Events, range: Range = {}): Work<Event[]> {
  return Effect.gen(function* () {
    const { first = 1, last = LAST_POSSIBLE_SEQ, limit } = range;
    const segments = between(lineage, first, last);
    let rows: StoredEvent[] = [];
    for (const batch of batchesOf(range.newestFirst ? segments.toReversed() : segments)) {
      if (rows.length === limit) break;
      const rest = limit === undefined ? range : { ...range, limit: limit - rows.length };
      rows = rows.concat(yield* selectSegments(campaignId, batch, rest));
    }
    return yield* decodeEvents(rows);
  });
}

/** Hands events over a page at a time, until there are no more or `visit` returns "stop". `limit` sizes the first page. */
export function visitEvents(
  events: Events,
  { progress, ...range }: Range & { readonly progress?: OnProgress | undefined },
  visit: (event: Event) => "stop" | undefined,
): Work<void> {
  const lengthOf = ({ first = 1, last = LAST_POSSIBLE_SEQ }: Range): number =>
    between(events.lineage, first, last).reduce((sum, segment) => sum + segment.last - segment.first + 1, 0);
  return Effect.gen(function* () {
    let rest = { ...range, limit: Math.min(range.limit ?? PAGE, PAGE) };
    for (;;) {
      progress?.(lengthOf(range) - lengthOf(rest), lengthOf(range));
      const page = yield* readEvents(events, rest);
      const end = page.at(-1);
      if (page.some((event) => visit(event) === "stop") || !end || page.length < rest.limit) return;
      rest = {
        ...rest,
        limit: PAGE,
        ...(range.newestFirst ? { last: end.seq - 1 } : { first: end.seq + 1 }),
      };
      yield* Effect.yieldNow;
    }
  });
}

/** For a reading that can be long: every event from one on. */
export function readOnward(events: Events, first: number, progress: OnProgress | undefined): Work<Event[]> {
  return Effect.suspend(() => {
    const read: Event[] = [];
    return Effect.as(
      visitEvents(events, { first, progress }, (event) => void read.push(event)),
      read,
    );
  });
}

export function eventAt(history: History, seq: number): Work<Event> {
  return Effect.flatMap(readEvents(history, { first: seq, last: seq }), ([event]) =>
    event ? Effect.succeed(event) : noSuchEvent(history, seq),
  );
}

/** The command that an event belongs to. */
export function commandAt(history: History, seq: number): Work<Recorded["given"]> {
  if (seq > history.head.seq) return noSuchEvent(history, seq);
  const latest = readEvents(history, { last: seq, type: CommandGiven.type, newestFirst: true, limit: 1 });
  return Effect.flatMap(latest, ([given]) =>
    given && CommandGiven.is(given) ? Effect.succeed(given) : noSuchEvent(history, seq),
  );
}

/** The commands given after an event, without the events that they caused. */
export function commandsAfter(history: History, seq: number): Work<Recorded["given"][]> {
  const events = readEvents(history, { first: seq + 1, type: CommandGiven.type });
  return Effect.map(events, (given) => given.filter(CommandGiven.is));
}

/** An event's number, or its ref. */
export type EventName = number | string;

/** A moment of a timeline: after that event, or its head. 0 is before anything happened. */
export function momentOf(history: History, at: EventName | undefined): Work<number> {
  return Effect.flatMap(seqOf(history, at ?? history.head.seq), (seq) =>
    seq > history.head.seq ? noSuchEvent(history, seq) : Effect.succeed(seq),
  );
}

/** A number stands for itself. A ref is looked for on this timeline. */
export function seqOf(history: History, name: EventName): Work<number> {
  if (typeof name === "number") return Effect.succeed(name);
  return Effect.flatMap(findByOrigin(history, positionNamedBy(name) ?? 0), (event) =>
    event
      ? Effect.succeed(event.seq)
      : fail(
          `${name} is not on the timeline ${history.timeline.name}. It may have been taken out, or be on another.`,
          "not-found",
        ),
  );
}

/** The event of a timeline that first stood at a position. If a retelling has written it again, that was after the two parted. */
export function findByOrigin(history: History, position: number): Work<Event | undefined> {
  return Effect.gen(function* () {
    const row =
      position <= LAST_POSSIBLE_SEQ ? yield* selectEvent(history.campaignId, { position }) : undefined;
    const [first] = yield* decodeEvents(row ? [row] : []);
    if (!first || firstPositionOf(first) !== position) return undefined;
    if (holds(history.lineage, first)) return first;
    if (CopyEventKept.is(first)) return yield* findMerged(history, first);
    const { lines } = (yield* loadCampaign(history.campaignId)).campaign;
    const parting = lastShared(history.lineage, lineageOf(lines, first.line, first.seq));
    let copy: Event | undefined;
    yield* visitEvents(history, { first: parting + 1, type: first.type }, (event) => {
      if (event.ref !== first.ref) return undefined;
      copy = event;
      return "stop";
    });
    return copy;
  });
}

/** What came from a copy first stood where the copy's event is kept, and was written on a timeline after that. */
function findMerged(history: History, { ref, position }: Event): Work<Event | undefined> {
  let merged: Event | undefined;
  const search = visitEvents(history, { newestFirst: true }, (event) => {
    if (event.ref === ref) merged = event;
    return merged || event.position < position ? "stop" : undefined;
  });
  return Effect.map(search, () => merged);
}

/** The events at some positions, on whatever line. */
export function eventsAtPositions(
  campaignId: number,
  positions: readonly number[],
): Work<Map<number, Event>> {
  const chunks = Effect.forEach(Arr.chunksOf([...new Set(positions)], PAGE), (chunk) =>
    Effect.flatMap(selectAt(campaignId, chunk), decodeEvents),
  );
  return Effect.map(chunks, (events) => new Map(events.flat().map((event) => [event.position, event])));
}

/** Every undo adds a segment, so short ones are read together. A long one is read alone, where a limit can cut it short. */
function* batchesOf(segments: Lineage): Generator<Lineage> {
  let batch: Segment[] = [];
  let events = 0;
  for (const segment of segments) {
    const length = segment.last - segment.first + 1;
    if (batch.length > 0 && events + length > EVENTS_IN_BATCH) {
      yield batch;
      [batch, events] = [[], 0];
    }
    batch.push(segment);
    events += length;
  }
  if (batch.length > 0) yield batch;
}

function noSuchEvent({ timeline, head }: History, seq: number): Work<never> {
  const extent = head.seq === 0 ? "It has no events yet." : `Its events run from 1 to ${grouped(head.seq)}.`;
  return fail(`There is no event #${seq} on the timeline ${timeline.name}. ${extent}`, "not-found");
}
