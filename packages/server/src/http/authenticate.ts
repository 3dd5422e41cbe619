import { newName, roleWithArticle } from "@silvercord/core/engine";
import { jsonReader, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Equal from "effect/Equal";
import * as Schema from "effect/Schema";
import { Hono, type MiddlewareHandler } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { fail } from "../failure.ts";
import type { Work } from "../log/services.ts";
import { actorIn, type Caller, callerWith, campaignsOf } from "../operations/access.ts";
import type { Runtime } from "../runtime.ts";
import type { CampaignRow } from "../store/tables.ts";
import { selectToken } from "../store/tokens.ts";
import type { ApiContext, Env } from "./env.ts";

export const SignIn = Schema.Struct({
  token: Schema.String,
  /** Ask before a browser that is signed in to the campaign becomes someone else there. */
  attended: Schema.optionalKey(Schema.Boolean),
});

const COOKIE_PREFIX = "silvercord-";
const COOKIE_SECONDS = 365 * 24 * 60 * 60;
const MOST_COOKIES = 20;

/** Works out who is calling: from a bearer token, or from the console's cookies. */
export function authenticate(runtime: Runtime): MiddlewareHandler<Env> {
  return async (c, next) => {
    const bearer = /^Bearer\s+(\S+)\s*$/i.exec(c.req.header("Authorization") ?? "")?.[1];
    const tokens = bearer === undefined ? ownTokens(c) : [bearer];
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
      const { token, attended } =
        jsonReader(SignIn)(await c.req.text()) ?? refuse(`The body must be JSON with a "token".`, "usage");
      const caller = await runtime.run(callerWith([token]));
      const [campaign] = await runtime.run(campaignsOf(caller));
      if (attended && campaign && !caller.operator)
        await runtime.run(confirmBecoming(caller, campaign, ownTokens(c)));
      // A membership would otherwise go on standing in for the operator in its campaign.
      if (caller.operator) await signOut(c, runtime);
      keepToken(c, caller.operator ? "operator" : campaign?.id, token);
      return c.json({ campaign: campaign?.name ?? null });
    })
    .post("/sign-out", async (c) => {
      await signOut(c, runtime);
      return c.json({});
    });
}

/** A browser that has just replaced its own link goes on with the new one. */
export async function keepSignedIn(c: ApiContext, runtime: Runtime, token: string): Promise<void> {
  if (c.req.header("Authorization") !== undefined) return;
  const holder = await runtime.run(Effect.orElseSucceed(callerWith([token]), () => undefined));
  const own = c
    .get("caller")
    .memberships.find((held) => holder?.memberships.some((each) => Equal.equals(each, held)));
  if (holder?.operator) keepToken(c, "operator", token);
  else if (own) keepToken(c, own.campaign, token);
}

function confirmBecoming(caller: Caller, campaign: CampaignRow, heldTokens: readonly string[]): Work<void> {
  return Effect.gen(function* () {
    const held = yield* Effect.orElseSucceed(callerWith(heldTokens), () => undefined);
    if (!held?.operator && !held?.memberships.some((each) => each.campaign === campaign.id)) return;
    const [now, next] = [yield* actorIn(held, campaign), yield* actorIn(caller, campaign)];
    if (now.name === next.name) return;
    yield* fail(
      `You are signed in to ${campaign.name} as ${now.name}, ${roleWithArticle(now.role)}. With this link you become ` +
        `${next.name}, ${roleWithArticle(next.role)}, in every tab, and will need your own link to come back. ` +
        "To try a link, open it in a private window.",
      "confirm",
    );
  });
}

function keepToken(c: ApiContext, opens: "operator" | number | undefined, token: string): void {
  // Cookies ignore ports. A campaign's id keeps its cookie apart from those of another server on this machine.
  const name = opens === "operator" ? `operator${new URL(c.req.url).port}` : opens;
  setCookie(c, COOKIE_PREFIX + name, token, {
    path: "/",
    httpOnly: true,
    sameSite: "Strict",
    secure: c.get("address")?.startsWith("https:") ?? false,
    maxAge: COOKIE_SECONDS,
  });
}

function ownTokens(c: ApiContext): string[] {
  return ownCookies(c).map(([, token]) => token);
}

/** A token that is unknown here may be another server's. */
async function signOut(c: ApiContext, runtime: Runtime): Promise<void> {
  for (const [name, token] of ownCookies(c))
    if (await runtime.run(selectToken(token))) deleteCookie(c, name, { path: "/" });
}

function ownCookies(c: ApiContext): [string, string][] {
  return Object.entries(getCookie(c))
    .filter(([name]) => name.startsWith(COOKIE_PREFIX))
    .slice(-MOST_COOKIES);
}

function actorNamed(given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const field = newName("Who acts");
  return String(field.read(given, undefined) ?? refuse(`--actor must be ${field.form.expects}.`, "usage"));
}
