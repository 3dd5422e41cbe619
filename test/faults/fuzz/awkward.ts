import { fastFaces } from "@silvercord/core/dice";
import { SEED } from "@silvercord/core/testing";

export const NUMBERS = [
  0,
  -0,
  1,
  -1,
  0.5,
  1e-7,
  2 ** 15,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  1e21,
  1e308,
];

export const TEXTS = [
  ...[
    "",
    " ",
    "\n",
    "\t",
    "-",
    "--",
    ".",
    "..",
    "/",
    "\\",
    "'",
    '"',
    "%",
    "%s",
    "$&",
    "(",
    "[",
    "*",
    "=",
    ",",
    "#",
  ],
  ...[
    "\0",
    "a\0b",
    "\ud83c",
    "a\udfb2",
    "🎲",
    "\u202eabc",
    "\u001b[31m",
    "\ufeff",
    "İ",
    "ß",
    "ﷺ",
    "e\u0301",
    "٣",
    "１",
  ],
  ...["__proto__", "constructor", "prototype", "toString", "valueOf", "hasOwnProperty", "length", "then"],
  ...["null", "true", "Infinity", "{}", "[]", "0", "-0", "-1", "1e9", "0x10", "1.5", "1,5", "2147483648"],
  ...[
    "9".repeat(16),
    "9".repeat(400),
    "a".repeat(60),
    "a".repeat(61),
    "a ".repeat(4999),
    "a".repeat(100_000),
  ],
  ...["d0", "0d6", "1d1!", "1000d1000000", "d6/0", "d6-99", "1-1000000", "(".repeat(99), "1-1", "5-1", "1="],
  ...[
    "0s",
    "999999999d",
    "Day 0",
    "Day 9999999",
    "party:1",
    "character:999",
    "main",
    "Ilsa",
    "Heralds",
    "DM",
  ],
];

export const WRONG_TYPES = [
  null,
  true,
  false,
  [],
  [[]],
  [null],
  ["a", "b"],
  {},
  { length: 1 },
  Array(501).fill("a"),
];

/** What a message holds when a value went astray on its way there. */
export const GARBLED = /\bundefined\b|\bNaN\b|\[object |\[native code\]/;

/** Seeded choices among awkward values. */
export class Awkward {
  readonly die;

  constructor(salt: number) {
    this.die = fastFaces(SEED + salt);
  }

  pick<T>(things: readonly T[]): T {
    return things[this.die(things.length) - 1];
  }

  oneIn(times: number) {
    return this.die(times) === 1;
  }

  value() {
    return this.pick(this.pick([TEXTS, TEXTS, TEXTS, NUMBERS, WRONG_TYPES]));
  }

  /** The text with a piece cut out, doubled or replaced, up to three times. */
  damaged(text: string, pieces: readonly string[] = TEXTS) {
    let result = text;
    for (let left = this.die(3); left > 0; left--) {
      const start = this.die(result.length + 1) - 1;
      const end = start + this.die(4) - 1;
      const put = this.pick(["", result.slice(start, end).repeat(2), this.pick(pieces), this.pick(pieces)]);
      result = result.slice(0, start) + put + result.slice(end);
    }
    return result;
  }

  /** A copy of some JSON with one value, at any depth, made awkward or left out. */
  spoiled(json) {
    const keys = typeof json === "object" && json !== null ? Object.keys(json) : [];
    if (keys.length === 0) return this.oneIn(8) ? undefined : this.value();
    const key = this.pick(keys);
    const copy = structuredClone(json);
    copy[key] = this.oneIn(8) ? this.value() : this.spoiled(json[key]);
    return copy;
  }
}
