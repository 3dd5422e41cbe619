import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, vi } from "vitest";
import { PATIENTLY } from "./streams.ts";

export const TOKEN = "s3cret-t0ken";

interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: object;
  /** It is held back until this settles. */
  after?: Promise<unknown>;
}

/** Stands in for one Discord webhook, on loopback. It gives each of `answers` in turn, and otherwise takes the message. */
export async function discordStandIn() {
  const answers: Answer[] = [];
  const requests = [];
  const messages: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ path: request.url, body, at: Date.now() });
    const isValid = body.content.trim().length > 0 && body.content.length <= 2000;
    const { status, headers, body: reply = {}, after } = answers.shift() ?? { status: isValid ? 200 : 400 };
    if (status === 200) messages.push(body.content);
    await after;
    response.writeHead(status, headers).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const text = () => messages.join("\n");
  return {
    url: `http://127.0.0.1:${server.address().port}/api/webhooks/1/${TOKEN}`,
    answers,
    requests,
    messages,
    text,
    hears: (words: string) => vi.waitFor(() => expect(text()).toContain(words), PATIENTLY),
  };
}
