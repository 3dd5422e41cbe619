import { RANGE_PATTERN, readRange } from "../../ranges.ts";
import type { Entry } from "./reading.ts";

const INNER_ROLL = new RegExp(` (${RANGE_PATTERN})[.):]? `, "giu");

/**
 * A table that was printed in columns pastes as "1 Goblin 11 Orc". It is taken apart only if the numbers inside
 * the lines carry on, one after another, from where the first column ends.
 */
export function inOneColumn(entries: readonly Entry[]): readonly Entry[] {
  let next = (readRange(entries.at(-1)?.roll ?? "")?.max ?? Number.NaN) + 1;
  const [left, right]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const { text } = entry.result;
    const found = [...text.matchAll(INNER_ROLL)].find(([, roll = ""]) => readRange(roll)?.min === next);
    if (!found) break;
    const [whole, roll = ""] = found;
    left.push({ ...entry, result: { text: text.slice(0, found.index) } });
    right.push({ ...entry, roll, result: { text: text.slice(found.index + whole.length) } });
    next = (readRange(roll)?.max ?? Number.NaN) + 1;
  }
  // The last column may be a row short. There is no telling which half a link was in.
  const isSplit =
    right.length >= Math.max(2, entries.length - 1) && entries.every(({ result }) => !result.leadsTo);
  return isSplit ? [...left, ...entries.slice(left.length), ...inOneColumn(right)] : entries;
}
