import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Displayed, displayVerified, type Engine, Founded } from "@silvercord/core/engine";
import { cancelled, DISPLAY_MEDIA_TYPE, grouped, jsonReader, paragraph, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { ARCHIVE_MEDIA_TYPE, EVENT_COUNT } from "../archive/format.ts";
import { openArchive } from "../archive/read.ts";
import { verifyFile } from "../archive/verify-file.ts";
import { paced } from "../jobs/paced.ts";
import { displayWritten } from "../operations/write-result.ts";
import { type Call, queryOf } from "./call.ts";
import { answerLost, type Client, type Init, textOf } from "./client.ts";
import { showProgress } from "./output.ts";

// The commands that read or write an export on the user's own disk.

const ENDINGS = ["SIGINT", "SIGTERM", "SIGHUP"];
const LINE_FEED = 10;

const VIEWS = {
  backup: "It holds the secret dice keys, so keep it as safe as the database.",
  dm: "It holds the DMs' secrets, but no tokens and no secret dice keys.",
  player: "It holds only digests of hidden events.",
};

export async function exportTo(
  client: Client,
  file: string,
  options: { backup: boolean; replace: boolean },
): Promise<Displayed> {
  if (existsSync(file) && !options.replace)
    refuse(`${file} exists already. To replace it, add --yes.`, "confirm");
  const query = new URLSearchParams(options.backup ? { backup: "true" } : {});
  const interrupt = new AbortController();
  const { signal } = interrupt;
  const { body, headers } = await client.request(`${client.campaignPath}/export`, query, { signal });
  // Under another name until it is whole, so that a failure cannot cost an earlier backup.
  const partial = `${file}.${process.pid}.partial`;
  const cancel = (): void => interrupt.abort();
  for (const ending of ENDINGS) process.on(ending, cancel);
  try {
    const lines = followed(body ?? [], Number(headers.get(EVENT_COUNT)));
    await pipeline(lines, createWriteStream(partial, { mode: 0o600, flush: true }), { signal });
    await rename(partial, file);
  } catch {
    await rm(partial, { force: true }).catch(() => {});
    if (signal.aborted) throw cancelled();
    refuse(
      `${file} could not be written whole. Check that its folder exists and has room, and try again.`,
      "storage",
    );
  } finally {
    for (const ending of ENDINGS) process.off(ending, cancel);
    showProgress();
  }
  const { campaign, events, view } = (await orRefusal(openArchive(bytesOf(file)))).header;
  const told = `${campaign} is exported to ${file}: ${grouped(events)} events. ${VIEWS[view]}`;
  return { answer: { file, campaign, events, view }, blocks: [paragraph(told)] };
}

async function* followed(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
  events: number,
): AsyncGenerator<Uint8Array> {
  const progress = paced(showProgress);
  let lines = 0;
  for await (const chunk of chunks) {
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, end + 1)) lines++;
    progress(lines, events + 1);
    yield chunk;
  }
}

export async function importFrom(client: Client, file: string, name: string | undefined): Promise<Displayed> {
  const response = await client.request(
    "import",
    new URLSearchParams(name === undefined ? {} : { as: name }),
    uploadOf(file),
  );
  const answer = jsonReader(Founded)(await textOf(response));
  if (!answer) throw answerLost();
  return { answer, blocks: displayWritten(answer) };
}

export async function mergeFrom(
  client: Client,
  file: string,
  { input, dice, ...switches }: Call,
): Promise<Displayed> {
  const query = queryOf({ ...input, ...switches, given: dice, file: basename(file) });
  const response = await client.request(
    `${client.timelinePath}/merge`,
    query,
    uploadOf(file, { Accept: DISPLAY_MEDIA_TYPE }),
  );
  const displayed = jsonReader(Displayed)(await textOf(response));
  if (!displayed) throw answerLost();
  return displayed;
}

export async function verifyExport(
  engine: Engine,
  file: string,
  receipt: string | undefined,
): Promise<Displayed> {
  const verifying = Effect.suspend(() =>
    verifyFile(engine, () => bytesOf(file), receipt, paced(showProgress)),
  );
  const answer = await orRefusal(verifying).finally(showProgress);
  return { answer, blocks: displayVerified(answer) };
}

function uploadOf(file: string, headers: Init["headers"] = {}): Init {
  return {
    method: "POST",
    headers: { "Content-Type": ARCHIVE_MEDIA_TYPE, ...headers },
    body: bytesOf(file),
    duplex: "half",
  };
}

function bytesOf(file: string): ReadableStream<Uint8Array> {
  if (!existsSync(file) || !statSync(file).isFile()) refuse(`There is no file ${file}.`, "not-found");
  return Readable.toWeb(createReadStream(file));
}

async function orRefusal<A, E>(effect: Effect.Effect<A, E>): Promise<A> {
  return Result.getOrThrow(await Effect.runPromise(Effect.result(effect)));
}
