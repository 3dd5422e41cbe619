import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@silvercord/core/text";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import type { Work } from "../log/services.ts";
import type { Runtime } from "../runtime.ts";
import type { WebhookRow } from "../store/tables.ts";
import { selectWebhook, selectWebhooksWithWork, updateWebhook } from "../store/webhooks.ts";
import { newsFor } from "./news.ts";
import { outboxOf, unsentIn } from "./outbox.ts";
import { type Outcome, POST_TIMEOUT_MS, post } from "./post.ts";

// No command knows of Discord. Each server looks for webhooks that the log has left behind, and all that it has done
// for one is in that webhook's row, which it changes only if no other server has since.

const LOOK_EVERY_MS = 500;
/** How long a server has a message to itself. If it dies meanwhile, that one message is sent again. */
const CLAIM_MS = 3 * POST_TIMEOUT_MS;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5 * 60_000;

export interface Poster {
  /** Waits for any message that is on its way, so that it is not sent again. */
  readonly stop: () => Promise<void>;
}

/** Posts for every campaign. One webhook's trouble holds up no other. */
export function startPosting(runtime: Runtime, lookEveryMs = LOOK_EVERY_MS): Poster {
  const stopping = new AbortController();
  const { signal } = stopping;
  const busy = new Map<string, Promise<unknown>>();

  // A database that is away, or read-only, is simply asked again.
  const attend = async (id: string): Promise<void> => {
    while (!signal.aborted && (await runtime.run(takeStep(id), signal).catch(() => false)));
    busy.delete(id);
  };
  const look = async (): Promise<void> => {
    while (!signal.aborted) {
      for (const { id } of await runtime.run(selectWebhooksWithWork(timeIn(0))).catch(() => []))
        if (!busy.has(id) && !signal.aborted) busy.set(id, attend(id));
      await sleep(lookEveryMs, undefined, { signal }).catch(() => {});
    }
  };
  const looking = look();
  return {
    async stop() {
      stopping.abort();
      await Promise.all([looking, ...busy.values()]);
    },
  };
}

/** Sends a webhook's next message, or else writes some more. Returns whether another step can follow at once. */
function takeStep(id: string): Work<boolean> {
  return Effect.gen(function* () {
    const webhook = yield* selectWebhook(id);
    if (!webhook?.due_at || webhook.due_at > timeIn(0)) return false;
    const [message] = unsentIn(webhook);
    return yield* message === undefined ? fillOutbox(webhook) : send(webhook, message);
  });
}

function fillOutbox(webhook: WebhookRow): Work<boolean> {
  return newsFor(webhook).pipe(
    Effect.flatMap(({ messages, bookmark }) => {
      const mended = webhook.failures > 0 && { failure: null, failures: 0 };
      const hasMore =
        messages.length > 0 || (bookmark.position === webhook.position && bookmark.seq !== webhook.seq);
      return Effect.as(updateWebhook(webhook, { ...bookmark, ...outboxOf(messages), ...mended }), hasMore);
    }),
    Effect.catchCause((cause) => {
      if (Cause.hasInterrupts(cause)) return Effect.failCause(cause);
      const error = Cause.squash(cause);
      const reason =
        error instanceof Refusal
          ? error.message
          : "Silvercord hit a fault of its own. The server's log has the details.";
      const details = error instanceof Refusal || !(error instanceof Error) ? {} : { error: error.stack };
      return Effect.annotateLogs(settle(webhook, { kind: "failed", reason }), details);
    }),
  );
}

function send(webhook: WebhookRow, message: string): Work<boolean> {
  return Effect.gen(function* () {
    const claimed = yield* updateWebhook(webhook, { due_at: timeIn(CLAIM_MS) });
    if (!claimed) return false;
    const outcome = yield* Effect.promise(() => post(claimed.url, message));
    // Were this lost to a database that is restarting, the message would go twice.
    return yield* Effect.retry(settle(claimed, outcome), {
      schedule: Schedule.spaced(FIRST_RETRY_MS),
      times: 15,
    });
  }).pipe(Effect.uninterruptible);
}

function settle(webhook: WebhookRow, outcome: Outcome): Work<boolean> {
  return Effect.gen(function* () {
    const settled = yield* updateWebhook(webhook, changeAfter(webhook, outcome));
    if ("reason" in outcome) {
      const entry = { campaign: webhook.campaign, reason: outcome.reason };
      yield* Effect.annotateLogs(Effect.logError("A post to Discord failed"), entry);
    }
    return settled !== undefined && (outcome.kind === "posted" || outcome.kind === "refused");
  });
}

function changeAfter({ unsent, failures, skipped }: WebhookRow, outcome: Outcome): Partial<WebhookRow> {
  switch (outcome.kind) {
    case "posted":
      return {
        unsent: unsent - 1,
        due_at: timeIn(outcome.waitMs),
        posted_at: timeIn(0),
        failure: null,
        failures: 0,
      };
    case "limited":
      return outcome.waitMs < LONGEST_RETRY_MS
        ? { due_at: timeIn(outcome.waitMs) }
        : { due_at: timeIn(outcome.waitMs), failure: "Discord has asked for a long wait (429)." };
    case "refused":
      return {
        unsent: unsent - 1,
        due_at: timeIn(0),
        failure: outcome.reason,
        failures: 0,
        skipped: skipped + 1,
      };
    case "gone":
      return { due_at: null, failure: outcome.reason };
    case "failed": {
      const waitMs = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      return { due_at: timeIn(waitMs), failure: outcome.reason, failures: failures + 1 };
    }
  }
}

function timeIn(ms: number): string {
  return new Date(Date.now() + ms).toISOString();
}
