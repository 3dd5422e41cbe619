import { join } from "node:path";
import { type MessagePort, parentPort, Worker, workerData } from "node:worker_threads";
import { Refusal } from "@silvercord/core/text";
import { CommanderError } from "commander";
import type { ThreadWork } from "../jobs/threads.ts";
import type { Game } from "../operations/game.ts";
import { SILVERCORD } from "../silvercord.ts";
import { complain } from "./output.ts";
import { createProgram } from "./program.ts";

const REFUSED = 1;
const BAD_USAGE = 2;

const game: Game = {
  ...SILVERCORD,
  startThread: (work) => new Worker(join(__dirname, "silvercord.js"), { workerData: work }),
};

if (parentPort) void workOn(workerData, parentPort);
else runCommand(process.argv.slice(2));

async function workOn(work: ThreadWork, port: MessagePort): Promise<void> {
  if ("database" in work) await (await import("../jobs/worker.ts")).takeJobs(game, work.database, port);
  else port.postMessage((await import("../jobs/trials.ts")).helpWith(game.engine, work));
}

function runCommand(words: readonly string[]): void {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on("error", () => process.exit());
  createProgram(game, words[0])
    .parseAsync(words.length > 0 ? words : ["--help"], { from: "user" })
    .catch((error) => {
      process.exitCode = report(error);
    });
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof Refusal) {
    complain(error.message);
    return error.kind === "usage" ? BAD_USAGE : REFUSED;
  }
  if (process.env.SILVERCORD_DEBUG) console.error(error);
  complain(
    `Silvercord hit a fault of its own (${String(error)}). Set SILVERCORD_DEBUG=1 for the details, and please report it.`,
  );
  return REFUSED;
}
