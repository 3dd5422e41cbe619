import { execFileSync, spawnSync } from "node:child_process";
import module from "node:module";
import { join, resolve } from "node:path";
import { inTurns, report, timed } from "./measure.ts";

export const PROGRAM = resolve("dist/silvercord.js");

const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

export async function startUp(campaigns, scale) {
  const run =
    (...words: string[]) =>
    () =>
      timed(() => execFileSync(process.execPath, words, { env: {} }));
  const times = await inTurns(
    scale(40),
    run(PROGRAM, "state", "--db", campaigns.files.large),
    run("-e", "0"),
  );
  const atMost = "enableCompileCache" in module ? 3.5 : 5;
  report("`silvercord state`, whole process, against `node -e 0`", times, "ms", { atMost });
}

export async function memory(campaigns) {
  const inFolder = (size: string, ending: string) =>
    join(campaigns.folder, `${size}-${process.pid}.${ending}`);
  const commands = {
    verify: (size: string) => ["--db", campaigns.files[size]],
    export: (size: string) => [inFolder(size, "jsonl"), "--db", campaigns.files[size]],
    import: (size: string) => [inFolder(size, "jsonl"), "--db", inFolder(size, "db")],
  };
  for (const [command, wordsFor] of Object.entries(commands)) {
    const peaks = ["huge", "large"].map((size) => peakMegabytes([command, ...wordsFor(size)]));
    report(
      `Peak memory of \`${command}\` at ${campaigns.label("huge")} events, against ${campaigns.label("large")}`,
      peaks,
      "MB",
      { atMost: 1.25 },
    );
  }
}

function peakMegabytes(words: string[]) {
  const { status, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK, PROGRAM, ...words], {
    env: {},
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr) / 1024;
}
