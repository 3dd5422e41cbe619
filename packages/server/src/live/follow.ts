import { randomUUID } from "node:crypto";
import type { LiveEvent, Presence } from "@silvercord/core/engine";
import type { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import { decodeEvents, type Services, type Work } from "../log/services.ts";
import { type Access, actorIn, type Caller } from "../operations/access.ts";
import { audienceFor, campaignOf, timelineNamer } from "../operations/open-timeline.ts";
import { selectAfter } from "../store/events.ts";
import { deleteStream, renewStream, selectStreamHolders } from "../store/streams.ts";
import { POLL_MS, Poller } from "./poller.ts";

/** Each resolves when the client has taken what it was sent, so a slow client slows only itself. */
export interface Listener {
  readonly events: (events: readonly LiveEvent[]) => Promise<unknown>;
  readonly presence: (presence: Presence) => Promise<unknown>;
  readonly heartbeat: () => Promise<unknown>;
}

export interface Following {
  readonly access: Access;
  /** Looks the client's tokens up again. */
  readonly identify: Work<Caller>;
  /** The position of the last event that the client has. */
  readonly after: number;
}

const PAGE = 200;
const HEARTBEAT_MS = 15_000;
const PRESENCE_WAIT_MS = 1000;
const RETRY_MS = 500;
const MAX_STREAMS_FOR_A_MEMBER = 60;

export function requireRoomToFollow({ campaign, actor }: Access): Work<void> {
  return Effect.flatMap(selectStreamHolders(campaign.id), (holders) =>
    holders.filter((name) => name === actor.name).length < MAX_STREAMS_FOR_A_MEMBER
      ? Effect.void
      : fail(
          `One member can follow a campaign from at most ${MAX_STREAMS_FOR_A_MEMBER} places at once. Close some.`,
          "too-many",
        ),
  );
}

/**
 * Sends every later event that the client may see, in order, until it is interrupted or the client's membership
 * changes. All that it keeps is a cursor: what a client has not taken yet waits in the log, not in memory.
 */
export function follow(
  following: Following,
  listener: Listener,
): Effect.Effect<never, Refusal, Services | Poller> {
  const { campaign, actor } = following.access;
  const stream = { id: randomUUID(), campaign: campaign.id, member: actor.name };
  let cursor = following.after;
  let presence = "";
  let nextHeartbeat = 0;

  const step = Effect.gen(function* () {
    const poller = yield* Poller;
    if (Date.now() >= nextHeartbeat) {
      yield* requireSameAccess(following);
      const expires_at = new Date(Date.now() + 3 * HEARTBEAT_MS).toISOString();
      // A database that is busy or read-only can still be followed, without presence.
      yield* Effect.ignore(Effect.timeout(renewStream({ ...stream, expires_at }), PRESENCE_WAIT_MS));
      yield* Effect.promise(listener.heartbeat);
      nextHeartbeat = Date.now() + HEARTBEAT_MS;
      // A browser hides the heartbeat from its page, which tells a quiet stream from a dead one by this.
      presence = "";
    }
    if ((yield* poller.position(campaign.id)) > cursor) {
      const page = yield* pageAfter(following, cursor);
      if (page.events.length > 0) yield* Effect.promise(() => listener.events(page.events));
      cursor = page.last;
      if (page.isFull) return yield* Effect.yieldNow;
    }
    const present = yield* poller.present(campaign.id);
    if (JSON.stringify(present) !== presence) yield* Effect.promise(() => listener.presence({ present }));
    presence = JSON.stringify(present);
    yield* Effect.sleep(POLL_MS);
  });

  // The stream outlives a database that is restarting.
  const patient = Effect.catch(step, (refusal) =>
    refusal.kind === "storage" ? Effect.sleep(RETRY_MS) : Effect.fail(refusal),
  );
  return Effect.ensuring(
    Effect.forever(patient),
    Effect.ignore(Effect.timeout(deleteStream(stream.id), PRESENCE_WAIT_MS)),
  );
}

function pageAfter(
  following: Following,
  cursor: number,
): Work<{ events: LiveEvent[]; last: number; isFull: boolean }> {
  return Effect.gen(function* () {
    const { access } = following;
    const rows = yield* selectAfter(access.campaign.id, cursor, PAGE);
    // Asked after the page was read, so that nothing written after a revocation can be on it.
    yield* requireSameAccess(following);
    const campaign = yield* campaignOf(access);
    const { sees, timelines } = yield* audienceFor(access);
    const timelineOf = timelineNamer(campaign, timelines);
    const events = (yield* decodeEvents(rows)).filter(sees);
    return {
      events: events.map((event) => ({ ...event, timeline: timelineOf(event) })),
      last: rows.at(-1)?.position ?? cursor,
      isFull: rows.length === PAGE,
    };
  });
}

function requireSameAccess({ access, identify }: Following): Work<void> {
  return Effect.gen(function* () {
    const { name, role } = yield* actorIn(yield* identify, access.campaign);
    if (name !== access.actor.name || role !== access.actor.role) {
      yield* fail("Your role in this campaign has changed. Connect again.", "forbidden");
    }
  });
}
