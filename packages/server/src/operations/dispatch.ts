import { commandCalledBy, Displayed, type Engine, isAtLeast, type Role } from "@silvercord/core/engine";
import type { Block } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { sha256 } from "../crypto.ts";
import { fail } from "../failure.ts";
import { previewing, writing } from "../log/log-writer.ts";
import { CurrentEngine, type Work } from "../log/services.ts";
import { markUsed } from "../store/campaigns.ts";
import { insertAnswer, selectAnswer } from "../store/idempotency.ts";
import { ifFree } from "../store/transaction.ts";
import { actorIn, campaignsOf, enter, requireRole } from "./access.ts";
import { openTimeline } from "./open-timeline.ts";
import type { CampaignCall, Operation, Request, Served, WriteCall, WriteOperation } from "./operation.ts";
import { shortened } from "./short-answer.ts";

/** Where a request is aimed, and on what conditions. */
export interface RequestTarget {
  readonly campaign?: string | undefined;
  readonly timeline?: string | undefined;
  readonly expectedHead?: number | undefined;
  readonly idempotencyKey?: string | undefined;
  /** A campaign that is named becomes the one last used, as it does at the command line. */
  readonly remembersCampaign?: boolean | undefined;
}

/** Runs any operation. Permission is checked here, once, for the CLI and the console alike. */
export function dispatch(operation: Operation, request: Request, target: RequestTarget): Work<Served> {
  return Effect.gen(function* () {
    if (operation.scope === "server") return yield* operation.run(request);
    if (operation.withoutCampaign && target.campaign === undefined) {
      if ((yield* campaignsOf(request.caller)).length === 0) return yield* operation.withoutCampaign(request);
    }
    const access = yield* enter(request.caller, target.campaign);
    yield* requireRole(access.actor, operation.role, operation.name);
    const call = { ...request, ...access, timeline: target.timeline };
    const served = yield* operation.writes ? give(operation, call, target) : operation.run(call);
    if (target.remembersCampaign && target.campaign !== undefined) {
      yield* ifFree(markUsed(access.campaign.id));
    }
    return suggestingOnlyTo(access.actor.role, yield* CurrentEngine, served);
  });
}

/** The story is the same for all who may read it, but only some may give the commands that it suggests. */
function suggestingOnlyTo(role: Role, engine: Engine, served: Served): Served {
  const isAllowed = (block: Block): boolean =>
    block.kind !== "suggestion" || isAtLeast(role, commandCalledBy(engine, block.words)?.role ?? role);
  return { ...served, display: () => served.display().filter(isAllowed) };
}

/** A command that is only to say what it would do. Like a query, it takes no turn with the campaign's writes. */
export function isPreview({ fields }: Operation, { input }: Pick<Request, "input">): boolean {
  return "preview" in fields && String(input.preview) === "true";
}

function give(operation: WriteOperation, call: CampaignCall, target: RequestTarget): Work<Served> {
  if (isPreview(operation, call))
    return previewing(call.campaign.id, call.actor, (writer) =>
      write(operation, { ...call, writer }, target),
    );
  return writing(call.campaign.id, call.actor, (writer) =>
    Effect.gen(function* () {
      // The role may have been taken away while this request waited its turn.
      const actor = yield* actorIn(call.caller, call.campaign);
      yield* requireRole(actor, operation.role, operation.name);
      return yield* writeOnce(operation, { ...call, actor, writer }, target);
    }),
  );
}

/** A repeated idempotency key gets the first answer, and writes nothing. */
function writeOnce(operation: WriteOperation, call: WriteCall, target: RequestTarget): Work<Served> {
  if (target.idempotencyKey === undefined) return write(operation, call, target);
  return Effect.gen(function* () {
    const campaign = call.campaign.id;
    const key = sha256(JSON.stringify([call.actor, target.idempotencyKey]));
    const digest = sha256(JSON.stringify([operation.name, call.timeline, call.input, call.dice]));
    const first = yield* selectAnswer(campaign, key);
    if (first && first.request_digest !== digest) {
      return yield* fail(
        "That Idempotency-Key was used for a different command. Send a new one.",
        "conflict",
      );
    }
    if (first && operation.givesToken) {
      return yield* fail(
        `That was done already, and a token is shown only once. Get another with "link".`,
        "conflict",
      );
    }
    if (first) {
      const { answer, blocks } = Schema.decodeUnknownSync(Schema.fromJsonString(Displayed))(first.reply);
      return { answer, display: () => blocks };
    }
    const served = yield* write(operation, call, target);
    const reply = JSON.stringify(
      operation.givesToken ? null : shortened({ answer: served.answer, blocks: served.display() }),
    );
    yield* insertAnswer({ campaign, key, request_digest: digest, reply });
    return served;
  });
}

function write(operation: WriteOperation, call: WriteCall, { expectedHead }: RequestTarget): Work<Served> {
  if (expectedHead === undefined) return operation.run(call);
  return Effect.flatMap(openTimeline(call), ({ timeline, position }) =>
    position === expectedHead
      ? operation.run(call)
      : fail(
          `The timeline ${timeline.name} has moved on since you looked. Look again, then repeat the command.`,
          "conflict",
        ),
  );
}
