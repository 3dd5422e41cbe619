import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { messagesIn } from "@silvercord/server/cli/messages";
import { openService } from "../support/service.ts";
import { numbers } from "./lived-in.ts";
import { figure, inTurns, median, note, report } from "./measure.ts";
import { serve } from "./servers.ts";

const FOLLOWERS = 50;
const CONSOLES = 30;
const DMS = 4;

/** What the console's Play view asks again after an event. */
const QUESTIONS = ["state", "landmarks", "planes", "session list", "timelines", "story"];

/** Opens a stream for each token. Returns what waits until all have heard of an event, and have done what follows. */
async function following(server, tokens: (string | undefined)[], type: string, then = async (_token) => {}) {
  const arrivals = new EventEmitter();
  let waiting = 0;
  for (const token of tokens) {
    const response = await server.request("/api/campaigns/Bench/events", { token });
    const listen = async () => {
      for await (const batch of messagesIn(response)) {
        if (!batch.some(({ data }) => data.includes(`"${type}"`))) continue;
        await then(token).catch((error) => arrivals.emit("error", error));
        if (--waiting === 0) arrivals.emit("all");
      }
    };
    // The stream breaks when the server is stopped.
    listen().catch(() => {});
  }
  return () => {
    waiting = tokens.length;
    return once(arrivals, "all");
  };
}

/** The write comes from another process than the server's, which is the slower way for it to hear of one. */
export async function followers(campaigns, scale) {
  const database = campaigns.copyOf("large");
  const [server, service] = [await serve(database), openService(database)];
  try {
    const allHaveHeard = await following(server, Array(FOLLOWERS).fill(undefined), "NoteWritten");
    const delays = [];
    for (let round = 0; round < scale(200); round += 1) {
      // At no fixed point in the server's cycle of looking.
      await sleep((round * 7) % 50);
      const arrived = allHaveHeard();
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
    await Promise.all([server.stop(), service.close()]);
  }
}

/** Each console is another member's: four DMs, and players for the rest. The one is a DM's. */
export async function consoles(campaigns, scale) {
  for (const [size, label] of [
    ["small", ""],
    ["tenfold", ", ten times as full"],
  ]) {
    const tables = [
      await openConsoles(campaigns.copyOf(size), CONSOLES),
      await openConsoles(campaigns.copyOf(size), 1),
    ];
    try {
      const times = await inTurns(scale(60), ...tables.map(({ roll }) => roll));
      report(`Server CPU for one roll with ${CONSOLES} consoles open, against one${label}`, times, "ms", {
        atMost: 3,
      });
    } finally {
      for (const { stop } of tables) await stop();
    }
  }
}

async function openConsoles(database: string, count: number) {
  const server = await serve(database);
  const tokens = [];
  for (const number of numbers(count)) {
    const invited = await server.send(`invite Member${number} --role ${number > DMS ? "player" : "dm"}`);
    tokens.push(JSON.parse(await invited.text()).token);
  }
  const allHaveAsked = await following(server, tokens, "DiceRolled", async (token) => {
    await Promise.all(QUESTIONS.map((line) => server.send(line, { token })));
  });
  return {
    stop: server.stop,
    async roll() {
      const [before, asked] = [await server.cpuMs(), allHaveAsked()];
      await server.send("roll d20");
      await asked;
      return (await server.cpuMs()) - before;
    },
  };
}
