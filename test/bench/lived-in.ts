import { transaction } from "@silvercord/server/store/transaction";
import * as Effect from "effect/Effect";
import { taskFor, taskWith } from "../support/service.ts";

export const PARTIES = ["Heralds", "Wardens", "Lanterns", "Pilgrims"];

const GEAR = [
  ...[
    "Backpack",
    "Bedroll",
    "Hooded lantern",
    "Flask of oil",
    "Fifty feet of rope",
    "Iron rations",
    "Waterskin",
  ],
  ...[
    "Tinderbox",
    "Dagger",
    "Quarterstaff",
    "Chalk",
    "Steel mirror",
    "Iron spikes",
    "Spell book",
    "Quill and ink",
  ],
  ...["Winter cloak", "Signal whistle", "Grappling hook", "Potion of Healing", "Ring of Protection +1"],
];
const SHEET = `--class magic-user --level 18 --hp 400 --int 17 --save-magic 11 --system-shock 90 --ac 2 --thac0 12 --attack "staff 1d6+3"`;

export const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** In one transaction, only so that setting a scene does not wait on the disk. A line is typed, or a task. */
export function playAll(service, lines) {
  const tasks = lines.map((line) => (typeof line === "string" ? taskFor(line) : line));
  return service.run(transaction(Effect.all(tasks, { discard: true })));
}

/** Two DMs, and four parties of one size. */
export async function found(service, size = 3) {
  await service.send("init Bench --seed bench");
  await playAll(service, [
    "invite Second --role dm",
    ...PARTIES.flatMap((party) => [
      ...membersOf(party, size).map((name) => `character add ${name} ${SHEET}`),
      `party add ${party} ${membersOf(party, size).join(" ")}`,
    ]),
  ]);
}

const membersOf = (party: string, size: number) => numbers(size).map((number) => `${party}${number}`);

/** Twenty things for each character. */
export const gear = (size: number) =>
  PARTIES.flatMap((party) => membersOf(party, size)).flatMap((name) =>
    GEAR.map((item) => `item add ${name} "${item}" --weight 1`),
  );

/** Tables of 5,000 rows each, called loot1 and so on. */
export const tables = (count: number) =>
  numbers(count).map((table) => {
    const rows = numbers(5000).map(
      (row) => `${row},A trinket of the ${row}th kind from the hoard of a planar smuggler`,
    );
    return taskWith("table import", {
      file: "loot.csv",
      as: `loot${table}`,
      text: `d5000,Find\n${rows.join("\n")}`,
    });
  });

export const sitesAndWards = (sites: number, wards = sites) => [
  ...numbers(sites).map((number) => `site add Site${number} --recurring`),
  ...numbers(wards).map((number) => `ward add Ward${number} --spells 7`),
];

export const undos = (count: number) => numbers(count).flatMap(() => ["roll 3d6", "roll d12", "undo"]);

/** 40 characters with gear, 20 fights, 5,000 rows of tables, 200 undos, and 5 sites and wards; or some times that. */
export async function liveIn(service, times = 1) {
  await found(service, 10 * times);
  await playAll(service, [
    ...gear(10 * times),
    // Ten would pass the limit of 50,000 rows, with the built-in tables.
    ...tables(Math.min(times, 9)),
    ...sitesAndWards(5 * times),
    `creature add Reaver --hit-dice 2d8 --ac 6 --thac0 17 --attack "sword 1d8"`,
    ...numbers(20 * times).map((number) => `fight auto ${PARTIES[number % 4]} --creature Reaver --number 3`),
    ...undos(200 * times),
  ]);
}
