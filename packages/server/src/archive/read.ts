import { pipeline, Readable } from "node:stream";
import type { Link, OnProgress } from "@silvercord/core/engine";
import { grouped, jsonReader, Refusal, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import split from "split2";
import { fail } from "../failure.ts";
import { ARCHIVE_FORMAT, ARCHIVE_VERSION, EventLine, Header, Signature } from "./format.ts";

export interface OpenArchive {
  readonly header: Header;
  /** The next events; none at the end. */
  readonly nextPage: Effect.Effect<readonly Link[], Refusal>;
}

const PAGE = 500;
const MAX_LINE_LENGTH = 16_000_000;
/** A CR that ends a chunk waits to see whether an LF follows. */
const LINE_END = /\r?\n|\r(?!$)/;

const readSignature = jsonReader(Signature);
const readHeader = jsonReader(Header);
const readEventLine = jsonReader(EventLine);

/** Reads an export a page at a time, so that memory does not grow with the campaign. */
export function openArchive(
  bytes: ReadableStream<Uint8Array>,
  progress?: OnProgress,
): Effect.Effect<OpenArchive, Refusal> {
  return Effect.gen(function* () {
    const lines = linesOf(bytes);
    const [first] = yield* take(lines, 1, ({ text }) => text);
    const signature = readSignature(first ?? "");
    if (signature && signature.version > ARCHIVE_VERSION) {
      return yield* fail("That file was exported by a newer Silvercord. Upgrade Silvercord to read it.");
    }
    const header = readHeader(first ?? "");
    if (!header) return yield* fail(whyNoHeader(first));
    const readLink = ({ text, number }: Line): Link =>
      readEventLine(text) ??
      refuse(`Line ${grouped(number)} of the file is damaged or cut short: it is not an event.`);
    let read = 0;
    const nextPage = Effect.map(take(lines, PAGE, readLink), (page) => {
      progress?.(Math.min(read, header.events), header.events);
      read += page.length;
      return page;
    });
    return { header, nextPage };
  });
}

function whyNoHeader(first: string | undefined): string {
  if (first === undefined) return "That file is empty.";
  if (first.startsWith("{") && first.includes(ARCHIVE_FORMAT))
    return "The file's first line, its header, is damaged or cut short.";
  return `That file is not a Silvercord export, or has been reformatted: one starts with a header, and has one JSON object to a line. "silvercord export FILE" makes one.`;
}

interface Line {
  readonly text: string;
  readonly number: number;
}

async function* linesOf(bytes: ReadableStream<Uint8Array>): AsyncGenerator<Line> {
  const source = Readable.from(bytes.pipeThrough(new TextDecoderStream()));
  let number = 0;
  // An error reaches the loop through the last stream, so the callback has nothing to do.
  for await (const line of pipeline(
    source,
    split(LINE_END, String, { maxLength: MAX_LINE_LENGTH }),
    () => {},
  )) {
    const text = String(line);
    number++;
    if (text.trim() !== "") yield { text, number };
  }
}

function take<A>(
  lines: AsyncGenerator<Line>,
  count: number,
  read: (line: Line) => A,
): Effect.Effect<A[], Refusal> {
  return Effect.tryPromise({
    async try() {
      const taken: A[] = [];
      while (taken.length < count) {
        const next = await lines.next();
        if (next.done) break;
        taken.push(read(next.value));
      }
      return taken;
    },
    catch: (error) =>
      error instanceof Refusal
        ? error
        : new Refusal({
            kind: "rule",
            message: `The file could not be read to its end, or has a line of over ${grouped(MAX_LINE_LENGTH)} characters.`,
          }),
  });
}
