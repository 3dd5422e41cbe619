import { streamSSE } from "hono/streaming";
import type { ApiContext } from "./env.ts";

export interface Message {
  readonly event?: string;
  readonly id?: number;
  readonly data: unknown;
}

/** Resolves when the client has taken the messages. With none, it sends a comment that keeps proxies from hanging up. */
export type Send = (messages: readonly Message[]) => Promise<unknown>;

/** A client that takes nothing for this long is dropped. It can resume from its last event. */
const STALL_MS = 60_000;

/** Answers with server-sent events. The signal fires when the client leaves or stalls, or the server is stopping. */
export function eventStream(
  c: ApiContext,
  write: (send: Send, signal: AbortSignal) => Promise<unknown>,
): Response {
  c.header("X-Accel-Buffering", "no");
  return streamSSE(c, async (stream) => {
    const left = new AbortController();
    const leave = (): void => left.abort();
    const stopping = c.get("stopping");
    stream.onAbort(leave);
    stopping?.addEventListener("abort", leave, { signal: left.signal });
    if (stopping?.aborted) return;

    const send: Send = async (messages) => {
      const stall = setTimeout(() => stream.abort(), STALL_MS).unref();
      await stream.write(messages.map(asText).join("") || ":\n\n");
      clearTimeout(stall);
    };
    await write(send, left.signal).finally(leave);
  });
}

/** Written here, and not by `writeSSE`, so that a page of events leaves in one piece. JSON holds no line break. */
function asText({ event, id, data }: Message): string {
  return `${event ? `event: ${event}\n` : ""}${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;
}
