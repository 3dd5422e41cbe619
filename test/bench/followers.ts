import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { messagesIn } from "@silvercord/server/cli/messages";
import { openService } from "../support/service.ts";
import { figure, median, note } from "./measure.ts";
import { PROGRAM } from "./processes.ts";

const FOLLOWERS = 50;

/** The write comes from another process than the server's, which is the slower way for it to hear of one. */
export async function followers(campaigns, scale) {
  const database = campaigns.copyOf("large");
  const server = spawn(process.execPath, [PROGRAM, "serve", "--json", "--port", "0", "--db", database], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const service = openService(database);
  try {
    const { url, token } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
    const arrivals = new EventEmitter();
    let waiting = 0;
    for (let count = 0; count < FOLLOWERS; count += 1) {
      const response = await fetch(`${url}/api/campaigns/-/events`, {
        headers: { Authorization: `Bearer ${token}` },
      });
      void (async () => {
        for await (const batch of messagesIn(response))
          if (batch.some(({ data }) => data.includes('"NoteWritten"')) && --waiting === 0)
            arrivals.emit("all");
      })();
    }

    const delays = [];
    for (let round = 0; round < scale(200); round += 1) {
      // At no fixed point in the server's cycle of looking.
      await sleep((round * 7) % 50);
      waiting = FOLLOWERS;
      const arrived = once(arrivals, "all");
      await service.send("note now");
      const committed = performance.now();
      await arrived;
      delays.push(performance.now() - committed);
    }
    note(
      `From commit to the last of ${FOLLOWERS} live followers`,
      `${figure(median(delays))} ms, at worst ${figure(Math.max(...delays))}`,
    );
  } finally {
    server.kill();
    await service.close();
  }
}
