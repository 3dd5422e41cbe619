import { refuse } from "@silvercord/core/text";
import { Hono } from "hono";
import { type Runner, runHere } from "../jobs/runner.ts";
import type { Runtime } from "../runtime.ts";
import { archiveRoutes } from "./archive-routes.ts";
import { authenticate, signInRoutes } from "./authenticate.ts";
import type { Env } from "./env.ts";
import { Jobs } from "./jobs.ts";
import { limitRate } from "./limits.ts";
import { liveRoutes } from "./live-routes.ts";
import { operationRoutes } from "./operation-routes.ts";
import { answerWithProblem } from "./problems.ts";

/** The one path to the log. A server puts it on a port, and the CLI calls it in process. */
export function createApi(
  runtime: Runtime,
  runner: Runner = (job, watcher) => runHere(runtime, job, watcher),
): Hono<Env> {
  const jobs = new Jobs(runtime, runner);
  return new Hono<Env>()
    .basePath("/api")
    .onError(answerWithProblem(runtime))
    .get("/openapi.json", async (c) => c.json((await import("./openapi.ts")).openApiDocument(runtime.game)))
    .route("/", signInRoutes(runtime))
    .use(authenticate(runtime), limitRate())
    .route("/", operationRoutes(runtime, jobs))
    .route("/", jobs.routes())
    .route("/", liveRoutes(runtime))
    .route("/", archiveRoutes(runtime, jobs))
    .all("*", () => refuse("There is no such route. /api/openapi.json lists them.", "not-found"));
}
