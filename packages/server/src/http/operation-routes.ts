import { CommandBody, EVENT_STREAM, groupedBy, onceFor, pathOf } from "@silvercord/core/engine";
import { hint, jsonReader, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Record from "effect/Record";
import { Hono } from "hono";
import type { Job } from "../jobs/job.ts";
import { enter, requireRole } from "../operations/access.ts";
import { isPreview } from "../operations/dispatch.ts";
import type { Game } from "../operations/game.ts";
import type { Operation } from "../operations/operation.ts";
import type { Runtime } from "../runtime.ts";
import type { ApiContext, Env } from "./env.ts";
import { type Jobs, withUpload } from "./jobs.ts";
import { limitBody, limitBodyWithFile } from "./limits.ts";
import { accepts, nameIn, requestFrom } from "./requests.ts";

export const TIMELINE_PATH = "/campaigns/:campaign/timelines/:timeline";

const MAX_GIVEN_DICE = 2000;
const MAX_GIVEN_DICE_LENGTH = 5000;

const readBody = jsonReader(CommandBody);

/** Commands are posted and queries are got, at the server's root or on a timeline. */
export function operationRoutes(runtime: Runtime, jobs: Jobs): Hono<Env> {
  const { game } = runtime;
  const routes = new Hono<Env>();
  for (const [scope, prefix] of [
    ["server", ""],
    ["campaign", TIMELINE_PATH],
  ] as const) {
    const commandAt = (c: ApiContext): Operation =>
      operationAt(game, scope, `commands/${c.req.param("name")}`);
    routes.post(
      `${prefix}/commands/:name`,
      (c, next) => (commandAt(c).takesFile ? limitBodyWithFile : limitBody)(c, next),
      async (c) => {
        const operation = commandAt(c);
        const body = readBody((await c.req.text()) || "{}");
        const expected =
          "JSON with any of: input (an object of flat values), dice (a list of text), ask, yes, attended, expectedHead";
        return answer(c, jobs, operation, body ?? refuse(`The body must be ${expected}.`, "usage"));
      },
    );
    routes.get(`${prefix}/queries/:name`, (c) => {
      const { actor: _actor, asPlayer: _asPlayer, given: dice = [], ...input } = c.req.queries();
      return answer(c, jobs, operationAt(game, scope, `queries/${c.req.param("name")}`), {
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
    const operation = operationAt(game, "campaign", "commands/merge");
    const switches = Record.map({ ask, yes, attended }, (values) => values?.[0] === "true");
    const mayMerge = Effect.flatMap(enter(c.get("caller"), nameIn(c, "campaign")), ({ actor }) =>
      requireRole(actor, operation.role, operation.name),
    );
    await runtime.run(mayMerge);
    return withUpload(c, (path) =>
      answer(c, jobs, operation, { input, dice, ...switches }, { path, name: file?.[0] }),
    );
  });
  return routes;
}

const routesOf = onceFor(({ operations }: Game) => groupedBy(operations, pathOf));

function operationAt(game: Game, scope: Operation["scope"], path: string): Operation {
  const isInScope = (operation: Operation): boolean => operation.scope === scope;
  const found = routesOf(game).get(path)?.find(isInScope);
  if (found) return found;
  const [asked, paths] = [path.slice(0, 80), game.operations.filter(isInScope).map(pathOf)];
  return refuse(`There is nothing at ${asked} here.${hint(asked, paths)}`, "not-found");
}

async function answer(
  c: ApiContext,
  jobs: Jobs,
  operation: Operation,
  { expectedHead, ...body }: CommandBody,
  upload?: Job["upload"],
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
    idempotencyKey: upload ? undefined : c.req.header("Idempotency-Key"),
    remembersCampaign: c.env?.inProcess,
  };
  const asked = {
    name: operation.name,
    request,
    target,
    writes: operation.writes && !isPreview(operation, request),
    isShared: operation.isShared,
    ...(upload && { upload }),
  };
  return operation.slow && accepts(c, EVENT_STREAM) ? jobs.stream(c, asked) : jobs.answer(c, asked);
}
