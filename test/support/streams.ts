import { messagesIn } from "@silvercord/server/cli/messages";
import { onTestFinished } from "vitest";

/** Gathers the messages of a live stream as they come. */
export function listen(response: Response) {
  const stop = new AbortController();
  const messages = [];
  const events = [];
  const body = response.body?.pipeThrough(new TransformStream(), { signal: stop.signal });
  const ended = (async () => {
    for await (const batch of messagesIn(new Response(body))) {
      for (const { event = "message", id, data } of batch) {
        messages.push({ event, id, data: JSON.parse(data) });
        if (event === "message") events.push(JSON.parse(data));
      }
    }
  })();
  const close = () => {
    stop.abort();
    return ended;
  };
  onTestFinished(close);
  return { messages, events, ended, close };
}

/** Long enough for a busy machine. A wait ends as soon as its condition holds. */
export const PATIENTLY = { timeout: 60_000, interval: 20 };
