import { refuse } from "@silvercord/core/text";
import { Hono } from "hono";
import type { Runtime } from "../runtime.ts";
import { archiveRoutes } from "./archive-routes.ts";
import { authenticate, signInRoutes } from "./authenticate.ts";
import type { Env } from "./env.ts";
import { limitRate } from "./limits.ts";
import { liveRoutes } from "./live-routes.ts";
import { operationRoutes } from "./operation-routes.ts";
import { answerWithProblem } from "./problems.ts";

/** The one path to the log. A server puts it on a port, and the CLI calls it in process. */
export function createApi(runtime: Runtime): Hono<Env> {
  return new Hono<Env>()
    .basePath("/api")
    .onError(answerWithProblem(runtime))
    .get("/openapi.json", async (c) => c.json((await import("./openapi.ts")).openApiDocument(runtime.game)))
    .route("/", signInRoutes(runtime))
    .use(authenticate(runtime), limitRate())
    .route("/", operationRoutes(runtime))
    .route("/", liveRoutes(runtime))
    .route("/", archiveRoutes(runtime))
    .all("*", () => refuse("There is no such route. /api/openapi.json lists them.", "not-found"));
}
