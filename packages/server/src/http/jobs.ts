import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Progress, WORK_ID } from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE, grouped, Refusal, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { Hono } from "hono";
import type { Finished, Job } from "../jobs/job.ts";
import type { Runner, Watcher } from "../jobs/runner.ts";
import { SharedAnswers } from "../jobs/shared-answers.ts";
import { enter } from "../operations/access.ts";
import type { Runtime } from "../runtime.ts";
import { keepSignedIn } from "./authenticate.ts";
import type { ApiContext, Env } from "./env.ts";
import { eventStream } from "./event-stream.ts";
import { problemFor } from "./problems.ts";

/** What a route makes of a request. The rest of a job follows from its headers. */
export type Asked = Pick<Job, "name" | "request" | "target" | "upload"> & {
  readonly writes: boolean;
  readonly isShared?: boolean | undefined;
};

const MAX_UPLOAD_BYTES = 4_000_000_000;

interface Underway {
  progress: Progress;
  readonly cancel: () => void;
}

/** Hands requests to a runner, and lets whoever named one follow it or cancel it. */
export class Jobs {
  readonly #runtime: Runtime;
  readonly #runner: Runner;
  readonly #shared: SharedAnswers;
  readonly #underway = new Map<string, Underway>();

  constructor(runtime: Runtime, runner: Runner) {
    this.#runtime = runtime;
    this.#runner = runner;
    this.#shared = new SharedAnswers(runtime);
  }

  routes(): Hono<Env> {
    const underway = (c: ApiContext): Underway =>
      this.#underway.get(keyOf(c, c.req.param("id"))) ??
      refuse("This server is working on nothing of yours by that id.", "not-found");
    return new Hono<Env>()
      .get("/work/:id", (c) => c.json(underway(c).progress))
      .delete("/work/:id", (c) => {
        underway(c).cancel();
        return c.json({});
      });
  }

  async answer(c: ApiContext, asked: Asked): Promise<Response> {
    const stop = new AbortController();
    const underway: Underway = { progress: { done: 0, total: 0 }, cancel: () => stop.abort() };
    // A query or a preview stops when its client leaves. A command goes on, since its client may only have lost the line.
    if (!asked.writes) c.req.raw.signal.addEventListener("abort", underway.cancel);
    const onProgress = (progress: Progress): void => {
      underway.progress = progress;
      c.env?.onProgress?.(progress);
    };
    const id = c.req.header(WORK_ID);
    if (id !== undefined) this.#underway.set(keyOf(c, id), underway);
    try {
      const accept = c.req.header("Accept") ?? "";
      const { mediaType, body, token } = await this.#run(c, asked, accept, {
        onProgress,
        onCommit: asked.writes ? c.env?.onCommit : undefined,
        signal: stop.signal,
      });
      if (token !== undefined) await keepSignedIn(c, this.#runtime, token);
      return c.body(body, 200, { "Content-Type": mediaType });
    } finally {
      if (id !== undefined) this.#underway.delete(keyOf(c, id));
    }
  }

  /** Closing the stream cancels the job. */
  stream(c: ApiContext, asked: Asked): Response {
    return eventStream(c, (send, signal) => {
      const onProgress = (data: Progress): void => void send([{ event: "progress", data }]);
      return this.#run(c, asked, DISPLAY_MEDIA_TYPE, { onProgress, signal }).then(
        ({ body }) => send([{ event: "answer", data: JSON.parse(new TextDecoder().decode(body)) }]),
        async (error) => send([{ event: "problem", data: await problemFor(error, this.#runtime) }]),
      );
    });
  }

  async #run(
    c: ApiContext,
    { writes, isShared, ...asked }: Asked,
    accept: string,
    watcher: Watcher,
  ): Promise<Finished> {
    const campaign = Effect.map(
      enter(c.get("caller"), asked.target.campaign),
      (access) => access.campaign.name,
    );
    const owner = writes ? await this.#runtime.run(Effect.orElseSucceed(campaign, () => "")) : keyOf(c, "");
    const wantsShortAnswer = c.req.header("Prefer")?.includes("return=minimal") ?? false;
    const job = { ...asked, accept, wantsShortAnswer, lane: { writes, owner } };
    const carryOut = (): Promise<Finished> => this.#runner(job, watcher);
    return isShared && !c.env?.inProcess ? this.#shared.answer(job, carryOut) : carryOut();
  }
}

/** Takes in a request's whole body before any work begins, so that a slow upload holds no lock and no thread. */
export async function withUpload<A>(c: ApiContext, use: (path: string) => Promise<A>): Promise<A> {
  const body = c.req.raw.body ?? refuse("The body must be an export.", "usage");
  const folder = await mkdtemp(join(tmpdir(), "silvercord-")).catch(notReceived);
  try {
    const path = join(folder, "upload");
    await pipeline(
      upTo(c.get("caller").operator ? Number.POSITIVE_INFINITY : MAX_UPLOAD_BYTES, body),
      createWriteStream(path),
    ).catch(notReceived);
    return await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function* upTo(most: number, body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > most) refuse(`A member can send a file of at most ${grouped(most)} bytes.`, "too-large");
    yield chunk;
  }
}

function notReceived(error: unknown): never {
  if (error instanceof Refusal) throw error;
  return refuse(
    "The file was cut short, or the folder for temporary files has no room for it. Nothing was written.",
  );
}

function keyOf(c: ApiContext, id: string | undefined): string {
  const { operator, memberships } = c.get("caller");
  return JSON.stringify([operator, memberships, id]);
}
