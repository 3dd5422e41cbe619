import { distance } from "fastest-levenshtein";
import { onceFor } from "../../engine/world/lists.ts";
import { hint } from "../../text/names.ts";

export interface Titled {
  readonly name: string;
  readonly aliases?: readonly string[];
}

const NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/**
 * The entries that go by a name, however it is spaced or punctuated. Failing that, those that a slip of the
 * pen would give, so long as the slip has one reading.
 */
export function called<T extends Titled>(entries: readonly T[], name: string): T[] {
  const wanted = keyOf(name);
  const exact = calledExactly(entries, name);
  if (exact.length > 0) return exact;
  const near = entries.filter((entry) => keysOf(entry).some((key) => isSlipFor(wanted, key)));
  return near.every((entry) => entry.name === near[0]?.name) ? near : [];
}

export function calledExactly<T extends Titled>(entries: readonly T[], name: string): T[] {
  const wanted = keyOf(name);
  return entries.filter((entry) => keysOf(entry).includes(wanted));
}

/** A name's words in lower case, without accents or apostrophes. */
export function wordsOf(name: string): string[] {
  return (
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/['’`\p{M}]/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** A sentence on the nearest name, if any is near. Most short names are two letters from some spell's. */
export function slipHint(name: string, entries: readonly Titled[]): string {
  const wanted = name.toLowerCase();
  const isNear = (each: string): boolean =>
    distance(wanted, each) <= Math.max(1, wanted.length / 3) || each.startsWith(wanted);
  return hint(
    name,
    [],
    namesOfAll(entries).filter((each) => isNear(each.toLowerCase())),
  );
}

export function namesOfAll(entries: readonly Titled[]): string[] {
  return entries.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}

/** Worked out on first use, which keeps them out of start-up. "Tenser's Floating Disk" needs no Tenser. */
const keysOf = onceFor((entry: Titled): readonly string[] =>
  namesOfAll([entry]).flatMap((name) => [name, name.replace(/^\w+'s /, "")].map(keyOf)),
);

/** A closing numeral follows a space, so that "VII" is never taken as a slip for "VIII". */
function keyOf(name: string): string {
  const words = wordsOf(name).filter((word) => !["the", "a", "an"].includes(word));
  const last = words.at(-1) ?? "";
  const numeral = NUMERALS.find((each, index) => each === last || String(index + 1) === last);
  return numeral ? `${words.slice(0, -1).join("")} ${numeral}` : words.join("");
}

/** Strict, because "Fire Bolt" is another spell and not a way to spell "Fireball". */
function isSlipFor(typed: string, key: string): boolean {
  if (key.length < 6 || Math.abs(key.length - typed.length) > 2) return false;
  if (typed.split(" ")[1] !== key.split(" ")[1]) return false;
  const sorted = (word: string): string => [...word].sort().join("");
  const edits = distance(typed, key);
  return edits === 1 || (edits === 2 && (key.length >= 12 || sorted(typed) === sorted(key)));
}
