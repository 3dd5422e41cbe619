// Checks an export by docs/checking.md alone. It must import nothing from the program.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { rollAgain } from "./dice.js";

/** @typedef {{ position: number, line: number, seq: number, hash: string, text?: string, digest?: string }} Row */

const START = { seq: 0, hash: "0".repeat(64) };

/** @type {(text: string) => string} */
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** @type {(holds: boolean, position: number, fault: string) => void} */
function demand(holds, position, fault) {
  if (holds) return;
  console.error(`Position ${position}: ${fault}`);
  process.exit(1);
}

const lines = [];
for await (const line of createInterface(createReadStream(process.argv[2]))) lines.push(JSON.parse(line));
const [header, ...rows] = lines;
const events = rows.map(({ text }) => (text === undefined ? undefined : JSON.parse(text)));
const secrets = new Map(
  events.filter((event) => event?.type === "DiceKeyRevealed").map(({ data }) => [data.key, data.secret]),
);

const starts = new Map([[0, START]]);
const heads = new Map();
const hashes = new Map();
const latestKeys = new Map();
const receipts = [];
let recomputed = 0;

for (const [index, row] of rows.entries()) {
  const { position, line, seq, hash } = row;
  const event = events[index];
  const before = heads.get(line) ?? starts.get(line);
  demand(position === index + 1 && seq === before?.seq + 1, index + 1, "an event is missing or out of order");
  demand(
    hash === sha256(before.hash + (event ? sha256(row.text) : row.digest)),
    position,
    "the hash is wrong",
  );
  heads.set(line, row);
  hashes.set(`${line} ${seq}`, hash);
  if (event) checkMeaning(row, event);
}
demand(rows.length === header.events, rows.length + 1, "an event is missing or out of order");
console.log(JSON.stringify({ events: rows.length, recomputed, receipts }));

/** @type {(row: Row, event: Row & { type: string, hidden: boolean, data: object }) => void} */
function checkMeaning({ position, line, seq }, event) {
  const { type, data } = event;
  demand(
    event.position === position && event.line === line && event.seq === seq,
    position,
    "the text is another event's",
  );
  if (type === "LineOpened") {
    const { id, parent } = data;
    demand(
      !parent || hashes.get(`${parent.line} ${parent.seq}`) === parent.hash,
      position,
      "no such fork point",
    );
    starts.set(id, parent ?? START);
  } else if (type === "GameSessionEnded") {
    const lasts = [...heads.values()].sort((one, other) => one.line - other.line);
    receipts.push(sha256(lasts.map((last) => `${last.line} ${last.hash}\n`).join("")));
  } else if (type === "DiceKeyAnnounced") {
    latestKeys.set(data.kind, data.key);
    demand(
      !secrets.has(data.key) || sha256(secrets.get(data.key)) === data.hash,
      position,
      "another key was revealed",
    );
  } else if (type === "DiceRolled" && data.source === "engine") {
    demand(data.key === latestKeys.get(event.hidden ? "hidden" : "open"), position, "not the announced key");
    if (!secrets.has(data.key)) return;
    const again = { ...data, ...rollAgain(data.dice, secrets.get(data.key), line, data.address) };
    demand(showing(again) === showing(data), position, "the key gives other faces");
    recomputed += 1;
  } else if (type === "DiceRolled" && data.source === "carried") {
    const original = events[data.original - 1]?.data;
    const repeats =
      !original || (original.source === data.originalSource && showing(original) === showing(data));
    demand(data.original < position && repeats, position, "the carried roll is not its original");
  }
}

/** @type {(roll: { address: string, dice: string, faces: number[], total: number }) => string} */
function showing({ address, dice, faces, total }) {
  return `${address} ${dice} ${faces} ${total}`;
}
