import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { makeCampaigns } from "./campaigns.ts";
import { followers } from "./followers.ts";
import { forecasts } from "./forecasts.ts";
import { HEADINGS } from "./measure.ts";
import { memory, startUp } from "./processes.ts";
import { reads } from "./reads.ts";
import { scans } from "./scans.ts";
import { searches } from "./searches.ts";
import { writes } from "./writes.ts";
import { years } from "./years.ts";

const PARTS = { writes, reads, searches, scans, memory, startUp, forecasts, years, followers };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, keep: { type: "string" } },
});
const folder = values.keep ?? mkdtempSync(join(tmpdir(), "silvercord-bench-"));
mkdirSync(folder, { recursive: true });

try {
  const campaigns = await makeCampaigns(folder, values.quick ? 20_000 : 1_000_000);
  const scale = (rounds: number) => (values.quick ? Math.ceil(rounds / 20) : rounds);
  console.log(
    `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n\n${HEADINGS}`,
  );
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS))
    await PARTS[name](campaigns, scale);
} finally {
  const scratch = values.keep ? readdirSync(folder).filter((name) => name.includes(`-${process.pid}`)) : [""];
  for (const name of scratch) rmSync(join(folder, name), { recursive: true, force: true });
}
