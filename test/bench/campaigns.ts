import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { transaction } from "@silvercord/server/store/transaction";
import Database from "better-sqlite3";
import * as Effect from "effect/Effect";
import { openService, taskFor } from "../support/service.ts";
import { found, player } from "./busy-campaign.ts";
import { figure } from "./measure.ts";

/** One campaign as it stood at each size, with its dice keys revealed, and two more for the cost of undoing. */
export async function makeCampaigns(folder: string, largest: number) {
  const sizes = { tiny: 1000, small: largest / 100, large: largest / 10, huge: largest };
  const undos = largest / 1000;
  const files = Object.fromEntries(
    ["growing", "undone", "notUndone", ...Object.keys(sizes)].map((name) => [
      name,
      join(folder, `${name}.db`),
    ]),
  );
  let copies = 0;
  const campaigns = {
    folder,
    files,
    undos,
    label: (size: string) => figure(sizes[size]),
    /** For work that writes. */
    copyOf(size: string) {
      const copy = join(folder, `copy-${process.pid}-${copies++}.db`);
      copyFileSync(files[size], copy);
      return copy;
    },
  };
  if (existsSync(files.undone)) return campaigns;

  const service = openService(files.growing);
  await found(service);
  const playUntil = player(service);
  for (const [name, size] of Object.entries(sizes).sort(([, one], [, other]) => one - other)) {
    console.error(`Playing a campaign to ${figure(size)} events…`);
    await playUntil(size);
    await service.send("dice reveal");
    await saveAs(files.growing, files[name]);
  }
  await service.close();
  await playWithUndos(files.small, files.notUndone, undos, []);
  await playWithUndos(files.small, files.undone, undos, ["roll d12", "undo"]);
  return campaigns;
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
  await service.run(transaction(Effect.forEach(lines.flat(), (line) => taskFor(line), { discard: true })));
  await service.close();
}

async function saveAs(database: string, copy: string) {
  const connection = new Database(database);
  await connection.backup(copy);
  connection.close();
}
