import { createParser, type EventSourceMessage } from "eventsource-parser";

/** The server-sent events of a response, in the batches in which they arrive. It ends when the connection does. */
export async function* messagesIn({ body }: Response): AsyncGenerator<EventSourceMessage[]> {
  const batch: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => batch.push(message) });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (;;) {
      const chunk = await reader?.read().catch(() => undefined);
      if (!chunk || chunk.done) return;
      parser.feed(chunk.value);
      yield batch.splice(0);
    }
  } finally {
    await reader?.cancel().catch(() => {});
  }
}
