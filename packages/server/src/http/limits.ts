import { MAX_FILE_LENGTH } from "@silvercord/core/tables";
import { grouped, refuse } from "@silvercord/core/text";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Env } from "./env.ts";

const MAX_BODY_BYTES = 1_000_000;
export const MAX_REQUESTS_A_MINUTE = 3000;
const MINUTE_MS = 60_000;

export const limitBody: MiddlewareHandler<Env> = limitTo(MAX_BODY_BYTES);

/** With room for what JSON's escapes add to a file's text. */
export const limitBodyWithFile: MiddlewareHandler<Env> = limitTo(3 * MAX_FILE_LENGTH);

/** Counts each member's requests to this server, a minute at a time. The operator has no limit. */
export function limitRate(): MiddlewareHandler<Env> {
  const counts = new Map<string, number>();
  let minuteEnds = 0;
  return async (c, next) => {
    if (Date.now() >= minuteEnds) {
      counts.clear();
      minuteEnds = Date.now() + MINUTE_MS;
    }
    const { operator, memberships } = c.get("caller");
    for (const key of operator
      ? []
      : new Set(memberships.map(({ campaign, member }) => `${campaign} ${member}`))) {
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (count <= MAX_REQUESTS_A_MINUTE) continue;
      const seconds = Math.ceil((minuteEnds - Date.now()) / 1000);
      c.header("Retry-After", String(seconds));
      refuse(
        `A member can make at most ${grouped(MAX_REQUESTS_A_MINUTE)} requests a minute. Try again in ${seconds} s.`,
        "too-many",
      );
    }
    await next();
  };
}

function limitTo(maxSize: number): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize,
    onError: () => refuse(`A request's body can be at most ${grouped(maxSize)} bytes.`, "too-large"),
  });
}
