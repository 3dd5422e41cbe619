import { once, setMaxListeners } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { refuse } from "@silvercord/core/text";
import * as Predicate from "effect/Predicate";
import type { Runtime } from "../runtime.ts";
import { createSite, type SiteOptions } from "./site.ts";

export interface RunningServer {
  /** Where a browser on this machine finds it. */
  readonly url: string;
  /** Ends the streams, lets requests finish, and closes the port. */
  readonly stop: () => Promise<void>;
}

const GRACE_MS = 5000;
/** Long enough for a large export on a slow line. */
const UPLOAD_MS = 2 * 60 * 60 * 1000;

export async function startServer(
  runtime: Runtime,
  port: number,
  options: Omit<SiteOptions, "stopping">,
): Promise<RunningServer> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const site = createSite(runtime, { ...options, stopping: stopping.signal });
  const server = createServer(
    { requestTimeout: UPLOAD_MS },
    getRequestListener((request) => site.fetch(request, {})),
  );
  await listen(server, port, options.host);

  const address = server.address();
  const host = /^(0\.0\.0\.0|::)$/.test(options.host) ? "127.0.0.1" : options.host;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${typeof address === "object" ? address?.port : port}`,
    async stop() {
      const closed = once(server.close(), "close");
      stopping.abort();
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await closed;
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const code = Predicate.hasProperty(error, "code") ? error.code : undefined;
    if (code === "EADDRINUSE")
      refuse(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
    if (code === "EACCES") refuse(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    refuse(`This machine cannot listen on ${host}. Check --host.`);
  }
}
