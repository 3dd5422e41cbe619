// Checks an export by docs/checking.md alone. It must import nothing from the program.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { rollAgain } from "./dice.js";

/** @typedef {{ position: number, line: number, seq: number, hash: string, text?: string, digest?: string }} Row */
/** @typedef {Row & { type: string, hidden: boolean, data: object }} Event */
/** @typedef {{ address: string, dice: string, faces: number[], total: number }} Roll */
/** @typedef {{ id: number, length: number, starts: Map, heads: Map, latestKeys: Map }} Log */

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

const ofType = (/** @type {string} */ type) =>
  events.filter((event) => event?.type === type).map(({ data }) => data);
const secretsByHash = new Map(
  [...ofType("DiceKeyRevealed"), ...ofType("CopyKeyRevealed")].map(({ secret }) => [sha256(secret), secret]),
);
const copies = ofType("CopyKept");

/** By a copy's id: its log as far as it has been followed. The campaign's own is 0. */
const logs = new Map([
  [0, { id: 0, length: 0, starts: new Map([[0, START]]), heads: new Map(), latestKeys: new Map() }],
]);
const hashes = new Map();
const keyHashes = new Set();
const keptRolls = new Map();
const mergedRecomputed = new Set();
const receipts = [];
const copiesReceipts = [];
let recomputed = 0;

for (const [index, row] of rows.entries()) {
  follow(logs.get(0), row, index + 1);
  hashes.set(`${row.line} ${row.seq}`, row.hash);
  if (events[index]) checkOwn(events[index]);
}
demand(rows.length === header.events, rows.length + 1, "an event is missing or out of order");
console.log(
  JSON.stringify({
    events: rows.length,
    recomputed,
    receipts,
    mergedRecomputed: mergedRecomputed.size,
    copiesReceipts,
  }),
);

/**
 * Takes the next event of a log, the campaign's or a copy's. A fault is reported at the position `at` of the export.
 * @type {(log: Log, row: Row, at: number) => void}
 */
function follow(log, row, at) {
  const { position, line, seq, hash, text } = row;
  const before = log.heads.get(line) ?? log.starts.get(line);
  demand(position === ++log.length && seq === before?.seq + 1, at, "an event is missing or out of order");
  demand(
    hash === sha256(before.hash + (text === undefined ? row.digest : sha256(text))),
    at,
    "the hash is wrong",
  );
  log.heads.set(line, { line, seq, hash });
  if (text !== undefined) {
    const event = JSON.parse(text);
    demand(
      event.position === position && event.line === line && event.seq === seq,
      at,
      "the text is another event's",
    );
    checkInAnyLog(log, event, at);
  }
  for (const { id, continues, after } of copies)
    if (continues === log.id && after === position) logs.set(id, { ...structuredClone(log), id });
}

/** @type {(log: Log, event: Event, at: number) => void} */
function checkInAnyLog(log, { type, line, hidden, data }, at) {
  if (type === "LineOpened") {
    log.starts.set(data.id, data.parent ?? START);
  } else if (type === "DiceKeyAnnounced") {
    log.latestKeys.set(data.kind, data);
    keyHashes.add(data.hash);
  } else if (type === "DiceRolled" && data.source === "engine") {
    const latest = log.latestKeys.get(hidden ? "hidden" : "open");
    demand(data.key === latest?.key, at, "not the announced key");
    const secret = log.id === 0 ? secrets.get(data.key) : secretsByHash.get(latest.hash);
    if (secret === undefined) return;
    demand(isGivenBy(secret, line, data), at, "the key gives other faces");
    if (log.id === 0) recomputed += 1;
  }
}

/** @type {(event: Event) => void} */
function checkOwn({ type, position, data }) {
  if (type === "LineOpened") {
    const { parent } = data;
    demand(
      !parent || hashes.get(`${parent.line} ${parent.seq}`) === parent.hash,
      position,
      "no such fork point",
    );
  } else if (type === "GameSessionEnded") {
    receipts.push(receiptOf(logs.get(0)));
  } else if (type === "DiceKeyAnnounced") {
    demand(
      !secrets.has(data.key) || sha256(secrets.get(data.key)) === data.hash,
      position,
      "another key was revealed",
    );
  } else if (type === "CopyEventKept" && data.event) {
    keptRolls.set(data.position, data.event);
  } else if (type === "CopyChainKept") {
    checkChainOfCopy(data, position);
  } else if (type === "DiceRolled" && (data.source === "carried" || data.merged)) {
    checkCarried(data, position);
  }
}

/** @type {(page: { copy: number, links: Row[], receiptsAt: number[] }, at: number) => void} */
function checkChainOfCopy({ copy, links, receiptsAt }, at) {
  const log = logs.get(copy);
  demand(log !== undefined, at, "no such copy");
  for (const link of links) {
    const roll = keptRolls.get(link.position);
    keptRolls.delete(link.position);
    demand(
      !roll || (sha256(roll.text) === link.digest && roll.hash === link.hash),
      at,
      "the kept roll is not the copy's",
    );
    follow(log, roll ?? link, at);
    if (receiptsAt.includes(link.position)) copiesReceipts.push(receiptOf(log));
  }
  const { after, events: length } = copies.find(({ id }) => id === copy);
  demand(log.length < after + length || keptRolls.size === 0, at, "the kept roll is not the copy's");
}

/** @type {(roll: Roll, at: number) => void} */
function checkCarried(roll, at) {
  const { merged } = roll;
  const asThrown = { ...roll, address: (merged ?? roll).address };
  const stored = events[roll.original - 1];
  let original = stored;
  while (original?.type === "CopyEventKept" && original.data.event)
    original = JSON.parse(original.data.event.text);
  const repeats =
    !original ||
    (original.data.source === roll.originalSource &&
      showing(original.data) === showing(asThrown) &&
      merged?.line === (original === stored ? undefined : original.line));
  demand(
    roll.source === "carried" && roll.original < at && repeats,
    at,
    "the carried roll is not its original",
  );
  const secret = keyHashes.has(merged?.keyHash) ? secretsByHash.get(merged.keyHash) : undefined;
  if (secret === undefined) return;
  demand(isGivenBy(secret, merged.line, asThrown), at, "the copy's key gives other faces");
  mergedRecomputed.add(roll.original);
}

/** @type {(log: Log) => string} */
function receiptOf({ heads }) {
  const lasts = [...heads.values()].sort((one, other) => one.line - other.line);
  return sha256(lasts.map((last) => `${last.line} ${last.hash}\n`).join(""));
}

/** @type {(secret: string, line: number, roll: Roll) => boolean} */
function isGivenBy(secret, line, roll) {
  return showing({ ...roll, ...rollAgain(roll.dice, secret, line, roll.address) }) === showing(roll);
}

/** @type {(roll: Roll) => string} */
function showing({ address, dice, faces, total }) {
  return `${address} ${dice} ${faces} ${total}`;
}
