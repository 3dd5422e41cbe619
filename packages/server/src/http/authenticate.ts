import { newName } from "@silvercord/core/engine";
import { jsonReader, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Hono, type MiddlewareHandler } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { type Caller, callerWith, campaignsOf } from "../operations/access.ts";
import type { Runtime } from "../runtime.ts";
import type { ApiContext, Env } from "./env.ts";

export const SignIn = Schema.Struct({ token: Schema.String });

const COOKIE_PREFIX = "silvercord-";
const COOKIE_SECONDS = 365 * 24 * 60 * 60;
const MOST_COOKIES = 20;

/** Works out who is calling: from a bearer token, or from the console's cookies. */
export function authenticate(runtime: Runtime): MiddlewareHandler<Env> {
  return async (c, next) => {
    const bearer = /^Bearer\s+(\S+)\s*$/i.exec(c.req.header("Authorization") ?? "")?.[1];
    const tokens = bearer === undefined ? ownCookies(c).map(([, token]) => token) : [bearer];
    const holder = c.env?.inProcess
      ? Effect.succeed<Caller>({ operator: true, memberships: [] })
      : callerWith(tokens);
    const impersonation = {
      actorName: actorNamed(c.req.query("actor")),
      asPlayer: c.req.query("asPlayer") === "true",
    };
    const identify = Effect.map(holder, (caller) => ({ ...caller, ...impersonation }));
    const caller = await runtime.run(identify);
    if (impersonation.actorName !== undefined && !caller.operator) {
      refuse(
        "A member acts under their own name. Only whoever runs the server can give --actor.",
        "forbidden",
      );
    }
    c.set("caller", caller);
    c.set("identify", identify);
    await next();
  };
}

/** Trades the token of a link for a cookie. There is one cookie for each campaign, so memberships do not displace each other. */
export function signInRoutes(runtime: Runtime): Hono<Env> {
  return new Hono<Env>()
    .post("/sign-in", async (c) => {
      const { token } =
        jsonReader(SignIn)(await c.req.text()) ?? refuse(`The body must be JSON with a "token".`, "usage");
      const caller = await runtime.run(callerWith([token]));
      const [campaign] = await runtime.run(campaignsOf(caller));
      // A membership would otherwise go on standing in for the operator in its campaign.
      if (caller.operator) signOut(c);
      const secure = c.get("address")?.startsWith("https:") ?? false;
      const name = COOKIE_PREFIX + (caller.operator ? "operator" : campaign?.id);
      setCookie(c, name, token, {
        path: "/",
        httpOnly: true,
        sameSite: "Strict",
        secure,
        maxAge: COOKIE_SECONDS,
      });
      return c.json({ campaign: campaign?.name ?? null });
    })
    .post("/sign-out", (c) => {
      signOut(c);
      return c.json({});
    });
}

function signOut(c: ApiContext): void {
  for (const [name] of ownCookies(c)) deleteCookie(c, name, { path: "/" });
}

function ownCookies(c: ApiContext): [string, string][] {
  return Object.entries(getCookie(c))
    .filter(([name]) => name.startsWith(COOKIE_PREFIX))
    .slice(0, MOST_COOKIES);
}

function actorNamed(given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const field = newName("Who acts");
  return String(field.read(given, undefined) ?? refuse(`--actor must be ${field.form.expects}.`, "usage"));
}
