import { STATUS_CODES } from "node:http";
import type { Problem } from "@silvercord/core/engine";
import { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import type { ErrorHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Runtime } from "../runtime.ts";
import type { Env } from "./env.ts";

export const PROBLEM_MEDIA_TYPE = "application/problem+json";

const STATUSES: Readonly<Record<Problem["kind"], ContentfulStatusCode>> = {
  usage: 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  confirm: 409,
  "too-large": 413,
  rule: 422,
  "impossible-face": 422,
  "roll-needed": 422,
  "too-many": 429,
  internal: 500,
  storage: 503,
  unconfirmed: 503,
};

const OWN_FAULT: Pick<Refusal, "message" | "field" | "remedy" | "roll"> & Pick<Problem, "kind"> = {
  kind: "internal",
  message: "Silvercord hit a fault of its own. The server's log has the details.",
};

/** A refusal speaks for itself. Any other error is a fault of ours, whose text could hold a secret: it is only logged. */
export async function problemFor(error: unknown, runtime: Runtime): Promise<Problem> {
  if (!(error instanceof Refusal)) {
    const logged = Effect.annotateLogs(Effect.logError("A request failed"), {
      error: error instanceof Error ? error.stack : String(error),
    });
    await runtime.run(logged).catch(() => {});
  }
  const { kind, message, field, remedy, roll } = error instanceof Refusal ? error : OWN_FAULT;
  const status = STATUSES[kind];
  return {
    type: `urn:silvercord:problem:${kind}`,
    title: STATUS_CODES[status] ?? kind,
    status,
    detail: message,
    kind,
    ...(field && { field }),
    ...(remedy && { remedy }),
    ...(roll && { roll }),
  };
}

export function answerWithProblem(runtime: Runtime): ErrorHandler<Env> {
  return async (error, c) => {
    // The CLI has no log to point to, and no secrets from its own user.
    if (c.env?.inProcess && !(error instanceof Refusal)) throw error;
    const problem = await problemFor(error, runtime);
    if (problem.kind === "unauthorized") c.header("WWW-Authenticate", "Bearer");
    // The rest of the body is not read, so the connection cannot carry another request.
    if (problem.kind === "too-large") c.header("Connection", "close");
    return c.body(JSON.stringify(problem), STATUSES[problem.kind], { "Content-Type": PROBLEM_MEDIA_TYPE });
  };
}
