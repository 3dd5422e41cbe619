import { CommandBody, type Displayed, EVENT_STREAM, Invited, pathOf } from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE, hint, jsonReader, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import { Hono } from "hono";
import { dispatch } from "../operations/dispatch.ts";
import type { Game } from "../operations/game.ts";
import type { Operation, Request, Served } from "../operations/operation.ts";
import type { Runtime, Task } from "../runtime.ts";
import { keepSignedIn } from "./authenticate.ts";
import type { ApiContext, Env } from "./env.ts";
import { eventStream } from "./event-stream.ts";
import { limitBody, limitBodyWithFile } from "./limits.ts";
import { problemFor } from "./problems.ts";
import { accepts, nameIn, requestFrom } from "./requests.ts";

export const TIMELINE_PATH = "/campaigns/:campaign/timelines/:timeline";

const MAX_GIVEN_DICE = 2000;
const MAX_GIVEN_DICE_LENGTH = 5000;
const PROGRESS_MS = 200;

const readBody = jsonReader(CommandBody);

/** Commands are posted and queries are got, at the server's root or on a timeline. */
export function operationRoutes(runtime: Runtime): Hono<Env> {
  const routes = new Hono<Env>();
  for (const [scope, prefix] of [
    ["server", ""],
    ["campaign", TIMELINE_PATH],
  ] as const) {
    const commandAt = (c: ApiContext): Operation =>
      operationAt(runtime.game, scope, `commands/${c.req.param("name")}`);
    routes.post(
      `${prefix}/commands/:name`,
      (c, next) => (commandAt(c).takesFile ? limitBodyWithFile : limitBody)(c, next),
      async (c) => {
        const operation = commandAt(c);
        const body = readBody((await c.req.text()) || "{}");
        const expected =
          "JSON with any of: input (an object of flat values), dice (a list of text), ask, yes, attended, expectedHead";
        return answer(c, runtime, operation, body ?? refuse(`The body must be ${expected}.`, "usage"));
      },
    );
    routes.get(`${prefix}/queries/:name`, (c) => {
      const { actor: _actor, asPlayer: _asPlayer, given: dice = [], ...input } = c.req.queries();
      return answer(c, runtime, operationAt(runtime.game, scope, `queries/${c.req.param("name")}`), {
        input,
        dice,
      });
    });
  }
  // An export can be far larger than a command's body, so it streams in, and the command goes in the query.
  routes.post(`${TIMELINE_PATH}/merge`, async (c) => {
    const {
      actor: _actor,
      asPlayer: _asPlayer,
      given: dice = [],
      ask,
      yes,
      attended,
      file,
      ...input
    } = c.req.queries();
    const operation = operationAt(runtime.game, "campaign", "commands/merge");
    const bytes = c.req.raw.body ?? refuse("The body must be an export.", "usage");
    const { readCopy } = await import("../archive/read-copy.ts");
    const copy = await runtime.run(readCopy(c.get("caller"), nameIn(c, "campaign"), bytes, file?.[0]));
    const switches = Record.map({ ask, yes, attended }, (values) => values?.[0] === "true");
    return answer(c, runtime, operation, { input, dice, ...switches, copy });
  });
  return routes;
}

function operationAt({ operations }: Game, scope: Operation["scope"], path: string): Operation {
  const inScope = operations.filter((operation) => operation.scope === scope);
  return (
    inScope.find((operation) => pathOf(operation) === path) ??
    refuse(
      `There is nothing at ${path.slice(0, 80)} here.${hint(path.slice(0, 80), inScope.map(pathOf))}`,
      "not-found",
    )
  );
}

async function answer(
  c: ApiContext,
  runtime: Runtime,
  operation: Operation,
  { expectedHead, ...body }: CommandBody & Pick<Request, "copy">,
): Promise<Response> {
  const request = { ...requestFrom(c), ...body };
  if (
    request.dice.length > MAX_GIVEN_DICE ||
    request.dice.some(({ length }) => length > MAX_GIVEN_DICE_LENGTH)
  ) {
    refuse("One command takes at most 2,000 given rolls, of 5,000 characters each.", "too-large");
  }
  const target = {
    campaign: nameIn(c, "campaign"),
    timeline: nameIn(c, "timeline"),
    expectedHead,
    // A key does not cover a file, and needs not: the same file again adds nothing.
    idempotencyKey: body.copy ? undefined : c.req.header("Idempotency-Key"),
    remembersCampaign: c.env?.inProcess,
  };
  const work = (progress: Request["progress"]): Task<Served> =>
    dispatch(operation, { ...request, progress }, target);
  if (operation.slow && accepts(c, EVENT_STREAM)) return withProgress(c, runtime, work);

  // A query stops when its client leaves. A command that has begun runs to its end.
  const served = await runtime.run(work(request.progress), operation.writes ? undefined : c.req.raw.signal);
  if (Schema.is(Invited)(served.answer)) await keepSignedIn(c, runtime, served.answer.token);
  if (accepts(c, DISPLAY_MEDIA_TYPE))
    return c.body(JSON.stringify(displayed(served)), 200, { "Content-Type": DISPLAY_MEDIA_TYPE });
  if (served.download && accepts(c, served.download.mediaType)) {
    return c.body(served.download.text, 200, {
      "Content-Type": `${served.download.mediaType}; charset=utf-8`,
    });
  }
  return c.body(JSON.stringify(served.answer), 200, { "Content-Type": "application/json" });
}

function withProgress(
  c: ApiContext,
  runtime: Runtime,
  work: (progress: Request["progress"]) => Task<Served>,
): Response {
  return eventStream(c, async (send, signal) => {
    let nextReport = Date.now() + PROGRESS_MS;
    const progress = (done: number, total: number): void => {
      if (Date.now() < nextReport) return;
      nextReport = Date.now() + PROGRESS_MS;
      void send([{ event: "progress", data: { done, total } }]);
    };
    await runtime.run(Effect.map(work(progress), displayed), signal).then(
      (data) => send([{ event: "answer", data }]),
      async (error) => send([{ event: "problem", data: await problemFor(error, runtime) }]),
    );
  });
}

function displayed({ answer, display, download }: Served): Displayed {
  return { answer, blocks: display(), ...(download && { file: download }) };
}
