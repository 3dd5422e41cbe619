import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { openService } from "../support/service.ts";
import { player } from "./busy-campaign.ts";
import { liveIn, playAll } from "./lived-in.ts";
import { figure } from "./measure.ts";

/** One lived-in campaign as it stood at each size, with its dice keys revealed; two for the cost of undoing; and one ten times as full. */
export function campaignsIn(folder: string, largest: number) {
  const sizes = { small: 10_000, large: largest / 10, huge: largest };
  const undos = largest / 1000;
  const files = Object.fromEntries(
    ["growing", "undone", "notUndone", "tenfold", ...Object.keys(sizes)].map((name) => [
      name,
      join(folder, `${name}.db`),
    ]),
  );
  let copies = 0;
  const campaigns = {
    folder,
    files,
    undos,
    play: () => play(files, sizes, undos),
    label: (size: string) => figure(sizes[size]),
    /** A campaign that is made for one measurement. */
    scratch: () => join(folder, `copy-${process.pid}-${copies++}.db`),
    /** For work that writes. */
    copyOf(size: string) {
      const copy = campaigns.scratch();
      copyFileSync(files[size], copy);
      return copy;
    },
  };
  return campaigns;
}

async function play(files, sizes, undos: number) {
  if (existsSync(files.undone)) return;
  const service = openService(files.growing);
  await liveIn(service);
  const playUntil = player(service);
  for (const [name, size] of Object.entries(sizes).sort(([, one], [, other]) => one - other)) {
    console.error(`Playing a campaign to ${figure(size)} events…`);
    await playUntil(size);
    await service.send("dice reveal");
    await saveAs(files.growing, files[name]);
  }
  await service.close();
  const tenfold = openService(files.tenfold);
  await liveIn(tenfold, 10);
  await tenfold.close();
  await playWithUndos(files.small, files.notUndone, undos, []);
  await playWithUndos(files.small, files.undone, undos, ["roll d12", "undo"]);
}

/** Each undo forks the line again, and the commands that stay put every fork at a different event. */
async function playWithUndos(from: string, file: string, times: number, mistake: string[]) {
  copyFileSync(from, file);
  const service = openService(file);
  const lines = Array.from({ length: times }, () => [
    "roll 3d6",
    "note onward",
    "damage Heralds1 1",
    "heal Heralds1",
    ...mistake,
  ]);
  await playAll(service, lines.flat());
  await service.close();
}

async function saveAs(database: string, copy: string) {
  const connection = new Database(database);
  await connection.backup(copy);
  connection.close();
}
