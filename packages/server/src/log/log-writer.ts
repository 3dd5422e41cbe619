import { randomUUID } from "node:crypto";
import {
  type Actor,
  type Campaign,
  type Decision,
  type Draft,
  type Engine,
  type Event,
  evolveCampaign,
  type Fact,
  type Head,
  inStage,
  type OnProgress,
  SNAPSHOT_INTERVAL,
  type StoredEvent,
  sealAll,
  type World,
} from "@silvercord/core/engine";
import { attempt } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Result from "effect/Result";
import { sha256 } from "../crypto.ts";
import { appendEvents } from "../store/append.ts";
import { chooseTimeline, type LogEnd, logEndOf } from "../store/campaigns.ts";
import { Database } from "../store/database.ts";
import { lateTransaction } from "../store/late-transaction.ts";
import { transaction } from "../store/transaction.ts";
import { loadCampaign } from "./campaign-log.ts";
import { type CampaignLog, Memory, rememberWorld, type Tip } from "./memory.ts";
import { indexRolls } from "./roll-index.ts";
import { CurrentEngine, type Work } from "./services.ts";
import { saveSnapshot } from "./snapshots.ts";

/**
 * The one way into the log. The work lands whole or not at all. It is worked out without the campaign's lock, which is
 * taken only to check that the log still ends where it did, and to append. If it does not, the work is done again under the lock.
 */
export function writing<A>(campaignId: number, actor: Actor, work: (writer: LogWriter) => Work<A>): Work<A> {
  const logEnd = logEndOf(campaignId, actor.name);
  const from = (end: LogEnd): Work<A> =>
    Effect.gen(function* () {
      const { tips } = yield* Memory;
      const tip = tips.get(campaignId);
      const isCurrent = tip?.lastEvent.hash === end.last_hash && tip.lastEvent.position === end.position;
      const start = isCurrent ? tip : { log: yield* loadCampaign(campaignId) };
      const writer = new LogWriter(campaignId, actor, end, start);
      const result = yield* work(writer);

      const lastEvent = writer.events.at(-1);
      if (!lastEvent) return result;
      yield* indexRolls(campaignId, end.position, lastEvent.position, writer.events);
      tips.set(campaignId, { log: writer.log, lastEvent });
      return result;
    });
  const underLock = transaction(Effect.flatMap(logEnd, from));

  return Effect.gen(function* () {
    if ((yield* Database).inTransaction) return yield* underLock;
    const seen = yield* logEnd;
    const isUnchanged = Effect.map(
      logEnd,
      (now) => now.last_hash === seen.last_hash && now.chosen === seen.chosen,
    );
    const ahead = yield* lateTransaction(from(seen), isUnchanged);
    return Option.isSome(ahead) ? ahead.value : yield* underLock;
  });
}

/** For work that asks a writer where things stand, and writes nothing. It takes no lock, and is never done again. */
export function previewing<A>(
  campaignId: number,
  actor: Actor,
  work: (writer: LogWriter) => Work<A>,
): Work<A> {
  return Effect.gen(function* () {
    // In this order, so that the campaign knows of no line that opens after the end.
    const log = yield* loadCampaign(campaignId);
    const end = yield* logEndOf(campaignId, actor.name);
    return yield* work(new LogWriter(campaignId, actor, end, { log, isPreview: true }));
  });
}

export class LogWriter {
  readonly campaignId: number;
  readonly actor: Actor;
  /** Every event written so far. */
  events: readonly Event[] = [];
  #log: CampaignLog;
  #chosenTimeline: number | undefined;
  readonly #eventBefore: Event | undefined;
  readonly #firstPosition: number;
  readonly #isPreview: boolean;
  readonly #recordedAt = new Date().toISOString();

  constructor(
    campaignId: number,
    actor: Actor,
    end: LogEnd,
    start: Pick<Tip, "log"> & Partial<Tip> & { readonly isPreview?: true },
  ) {
    this.campaignId = campaignId;
    this.actor = actor;
    this.#log = start.log;
    this.#isPreview = start.isPreview ?? false;
    this.#eventBefore = start.lastEvent;
    this.#firstPosition = end.position + 1;
    this.#chosenTimeline = end.chosen ?? undefined;
  }

  get log(): CampaignLog {
    return this.#log;
  }

  /** The campaign's latest event, if that is known without asking the database. */
  get lastEvent(): Event | undefined {
    return this.events.at(-1) ?? this.#eventBefore;
  }

  get campaign(): Campaign {
    return this.#log.campaign;
  }

  get nextPosition(): number {
    return this.#firstPosition + this.events.length;
  }

  /** The timeline that the actor plays on when they name none. */
  get chosenTimeline(): number | undefined {
    return this.#chosenTimeline;
  }

  choose(timeline: number): Work<void> {
    return Effect.map(chooseTimeline(this.campaignId, this.actor.name, timeline), () => {
      this.#chosenTimeline = timeline;
    });
  }

  /** Adds an event to the campaign's own log. */
  record(fact: Fact & Pick<Draft, "parties">): Work<void> {
    const draft = { ...fact, gameTime: 0, actor: this.actor.name, command: this.#firstPosition };
    return Effect.map(this.#insert(this.#log.head, [draft]), ([event]) => {
      if (event) this.#log = { campaign: evolveCampaign(this.campaign, [event]), head: event };
    });
  }

  /** Adds events to a line that is no timeline's, and so has no world. */
  keep(head: Head, facts: readonly Fact[]): Work<void> {
    const drafts = facts.map((fact) => ({
      ...fact,
      gameTime: 0,
      actor: this.actor.name,
      command: this.#firstPosition,
    }));
    return Effect.asVoid(this.#insert(head, drafts));
  }

  /** Adds events to a line of play whose head, and the world at it, are given. */
  append(head: Head, before: World, { drafts, world }: Decision, progress?: OnProgress): Work<void> {
    return Effect.gen({ self: this }, function* () {
      const events = yield* this.#insert(head, drafts, inStage(progress, 0, 2));
      const replaying = inStage(progress, 1, 2);
      const isSnapshotDue = ({ seq }: Event): boolean => seq % SNAPSHOT_INTERVAL === 0;
      const midway = (yield* CurrentEngine).project(before);
      for (const event of events.slice(0, events.findLastIndex(isSnapshotDue) + 1)) {
        midway.apply(event);
        replaying(event.seq - head.seq, events.length);
        if (isSnapshotDue(event)) yield* saveSnapshot(this.campaignId, event, midway.state);
      }
      rememberWorld(yield* Memory, (events.at(-1) ?? head).hash, world);
    });
  }

  #insert(head: Head, drafts: readonly Draft[], progress?: OnProgress): Work<Event[]> {
    return CurrentEngine.use((engine) => {
      if (this.#isPreview) throw new Error("A preview made an event. Nothing was written");
      const [sealing, checking] = [inStage(progress, 0, 2), inStage(progress, 1, 2)];
      const seal = { sha256, salt: randomUUID, recordedAt: this.#recordedAt, progress: sealing };
      const sealed = sealAll(drafts, head, this.nextPosition, seal);
      const events = sealed.map(({ event }) => event);
      this.events = this.events.concat(events);
      const rows = sealed.map(({ stored }) => stored);
      for (const [index, row] of rows.entries()) {
        checking(index + 1, rows.length);
        assertReadable(engine, row);
      }
      return Effect.as(appendEvents(this.campaignId, rows), events);
    });
  }
}

/** The log is only added to, so an event that a faulty rule made unreadable would spoil its timeline for good. */
function assertReadable({ read }: Engine, stored: StoredEvent): void {
  if (Result.isFailure(attempt(() => read(stored))))
    throw new Error(`A rule made an event that does not fit its type, ${stored.type}. Nothing was written`);
}
