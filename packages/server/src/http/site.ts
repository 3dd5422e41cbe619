import { isIP } from "node:net";
import { serveStatic } from "@hono/node-server/serve-static";
import { refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import type { Runner } from "../jobs/runner.ts";
import type { Runtime } from "../runtime.ts";
import { selectSetting } from "../store/settings.ts";
import { createApi } from "./api.ts";
import type { Env } from "./env.ts";
import { limitBody } from "./limits.ts";
import { answerWithProblem } from "./problems.ts";

export interface SiteOptions {
  /** The folder of the built console. */
  readonly consoleFolder: string;
  /** The name that the server listens on. */
  readonly host: string;
  /** Where members reach it, if that is through a proxy. */
  readonly publicUrl: URL | undefined;
  /** Where requests are carried out; by default in this thread. */
  readonly runner?: Runner | undefined;
  /** Fires when the server is stopping, and ends every stream. */
  readonly stopping: AbortSignal;
}

/** All that a server answers: the API and the console, behind the guards that a browser needs. */
export function createSite(runtime: Runtime, options: SiteOptions): Hono<Env> {
  const own = ["'self'"];
  const none = ["'none'"];
  const policy = {
    defaultSrc: own,
    imgSrc: [...own, "data:"],
    baseUri: none,
    objectSrc: none,
    formAction: own,
    frameAncestors: none,
  };
  return new Hono<Env>()
    .onError(answerWithProblem(runtime))
    .notFound(() => refuse("There is nothing at this address.", "not-found"))
    .use(logRequests(runtime))
    .use(
      secureHeaders({ contentSecurityPolicy: policy, xFrameOptions: "DENY", strictTransportSecurity: false }),
    )
    .get("/healthz", async (c) =>
      c.json(await runtime.run(Effect.as(selectSetting("address"), { ok: true }))),
    )
    .use(refuseOtherSites(options))
    .use("/api/sign-in", limitBody)
    .use(async (c, next) => {
      c.set("stopping", options.stopping);
      c.header("Cache-Control", c.req.path.startsWith("/api/") ? "no-store" : "no-cache");
      await next();
    })
    .route("/", createApi(runtime, options.runner))
    .get("*", compress(), serveStatic({ root: options.consoleFolder }));
}

/**
 * Keeps a page on another site from acting through a member's browser. A name that we were not given could be
 * that site's own, pointed at this machine; an IP address cannot be.
 */
function refuseOtherSites({ host, publicUrl }: SiteOptions): MiddlewareHandler<Env> {
  const names = ["localhost", host.toLowerCase(), publicUrl?.hostname];
  return async (c, next) => {
    const url = new URL(c.req.url);
    if (!names.includes(url.hostname) && !isIP(url.hostname.replace(/^\[|\]$/g, ""))) {
      refuse("This server does not answer to that name. To serve under it, give serve --url.", "forbidden");
    }
    const origin = c.req.header("Origin");
    const isForeign = origin !== undefined && origin !== url.origin && origin !== publicUrl?.origin;
    const isEmbedded = /^(cross|same)-site$/.test(c.req.header("Sec-Fetch-Site") ?? "");
    // The console's files are no secret, and behind a proxy that was not declared they must load to say so.
    if ((isForeign || isEmbedded) && c.req.path.startsWith("/api/")) {
      refuse(
        "A page on another site cannot use this server. If this is its own page, behind a proxy, give serve --url.",
        "forbidden",
      );
    }
    c.set("address", publicUrl?.origin ?? url.origin);
    await next();
  };
}

/** The route's pattern is logged, not the address, which can hold users' text. */
function logRequests(runtime: Runtime): MiddlewareHandler<Env> {
  return async (c, next) => {
    const started = performance.now();
    await next();
    const { status } = c.res;
    const entry = {
      method: c.req.method,
      route: routePath(c).replace(":name", () => c.req.param("name")?.slice(0, 40) ?? ""),
      status,
      ms: Math.round(performance.now() - started),
      member: c.get("caller")?.memberships[0]?.member,
    };
    const log =
      status >= 500
        ? Effect.logError
        : c.req.method === "GET" && status < 400
          ? Effect.logDebug
          : Effect.logInfo;
    await runtime.run(Effect.annotateLogs(log("request"), entry));
  };
}
