import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { type Displayed, Invited, inStage } from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Work } from "../log/services.ts";
import { dispatch, type RequestTarget } from "../operations/dispatch.ts";
import type { Game } from "../operations/game.ts";
import type { Request, Served } from "../operations/operation.ts";
import { shortened } from "../operations/short-answer.ts";

/** A request as plain data, which any thread can carry out. */
export interface Job {
  /** The name of an operation, or `IMPORT`. */
  readonly name: string;
  readonly request: Omit<Request, "progress" | "onPersonal" | "copy">;
  readonly target: RequestTarget;
  /** An export that came with it: where it waits on this machine's disk, and the name that its sender gave. */
  readonly upload?: { readonly path: string; readonly name: string | undefined };
  /** As in the `Accept` header. */
  readonly accept: string;
  readonly wantsShortAnswer?: boolean;
  /** Whose turn it takes: a write its campaign's, and a read or a preview its caller's. */
  readonly lane: { readonly writes: boolean; readonly owner: string };
}

/** An answer that is ready to send. */
export interface Finished {
  readonly mediaType: string;
  /** Bytes, which pass between threads uncopied. The thread that answers requests would stall on encoding a long text. */
  readonly body: Uint8Array<ArrayBuffer>;
  /** The token of a link that it made. */
  readonly token?: string;
  /** Another member with the caller's role might have been told something else. */
  readonly isPersonal: boolean;
}

export const IMPORT = "import";

const UTF8 = new TextEncoder();

export function carryOut(game: Game, job: Job, progress: Request["progress"]): Work<Finished> {
  let isPersonal = false;
  const onPersonal = (): void => {
    isPersonal = true;
  };
  return Effect.map(served(game, job, { ...job.request, progress, onPersonal }), (reply) => ({
    ...asAccepted(job, reply),
    ...(Schema.is(Invited)(reply.answer) && { token: reply.answer.token }),
    isPersonal,
  }));
}

function asAccepted(
  { accept, wantsShortAnswer }: Job,
  { answer, display, download }: Served,
): Pick<Finished, "mediaType" | "body"> {
  if (accept.includes(DISPLAY_MEDIA_TYPE)) {
    const displayed: Displayed = { answer, blocks: display(), ...(download && { file: download }) };
    return {
      mediaType: DISPLAY_MEDIA_TYPE,
      body: UTF8.encode(JSON.stringify(wantsShortAnswer ? shortened(displayed) : displayed)),
    };
  }
  if (download && accept.includes(download.mediaType))
    return { mediaType: `${download.mediaType}; charset=utf-8`, body: UTF8.encode(download.text) };
  return { mediaType: "application/json", body: UTF8.encode(JSON.stringify(answer)) };
}

function served({ operations }: Game, { name, target, upload }: Job, request: Request): Work<Served> {
  return Effect.gen(function* () {
    if (name === IMPORT && upload) {
      const { importCampaign } = yield* Effect.promise(() => import("../archive/import.ts"));
      return { answer: yield* importCampaign(request, bytesAt(upload.path), upload.name), display: () => [] };
    }
    const operation = operations.find((each) => each.name === name);
    if (!operation) throw new Error(`There is no operation "${name}"`);
    if (!upload) return yield* dispatch(operation, request, target);
    const { readCopy } = yield* Effect.promise(() => import("../archive/read-copy.ts"));
    const [reading, merging] = [inStage(request.progress, 0, 2), inStage(request.progress, 1, 2)];
    const copy = yield* readCopy(
      { ...request, progress: reading },
      target.campaign,
      bytesAt(upload.path),
      upload.name,
    );
    return yield* dispatch(operation, { ...request, copy, progress: merging }, target);
  });
}

function bytesAt(path: string): ReadableStream<Uint8Array> {
  return Readable.toWeb(createReadStream(path));
}
