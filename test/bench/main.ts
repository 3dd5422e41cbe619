import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { campaignsIn } from "./campaigns.ts";
import { consoles, followers } from "./followers.ts";
import { forecasts } from "./forecasts.ts";
import { HEADINGS } from "./measure.ts";
import { memory, startUp } from "./processes.ts";
import { reads } from "./reads.ts";
import { scans } from "./scans.ts";
import { searches } from "./searches.ts";
import { waits } from "./waits.ts";
import { disk, worlds, years } from "./worlds.ts";
import { writes } from "./writes.ts";

const ON_PLAYED_CAMPAIGNS = { writes, reads, searches, scans, memory, startUp, consoles, followers };
const PARTS = { ...ON_PLAYED_CAMPAIGNS, forecasts, worlds, disk, years, waits };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, keep: { type: "string" }, release: { type: "string" } },
});
const folder = values.keep ?? mkdtempSync(join(tmpdir(), "silvercord-bench-"));
mkdirSync(folder, { recursive: true });

try {
  const campaigns = campaignsIn(folder, values.quick ? 200_000 : 1_000_000);
  const scale = (rounds: number) => (values.quick ? Math.ceil(rounds / 20) : rounds);
  console.log(
    `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n\n${HEADINGS}`,
  );
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    if (name in ON_PLAYED_CAMPAIGNS) await campaigns.play();
    await PARTS[name](campaigns, scale, values.release);
  }
} finally {
  const scratch = values.keep ? readdirSync(folder).filter((name) => name.includes(`-${process.pid}`)) : [""];
  for (const name of scratch) rmSync(join(folder, name), { recursive: true, force: true });
}
