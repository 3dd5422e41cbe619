import { type CatalogueEntry, flagFor } from "@silvercord/core/engine";
import { sameName } from "@silvercord/core/text";

/** These stand for a flag of the same name without its dashes: "roll 2d6 for morale". */
const PREPOSITIONS = ["for", "to", "by", "from", "with", "vs", "against"];

/** Regroups a line that was typed without quotes, so that each value is one word. The last positional takes any that are over. */
export function regrouped(
  { fields, positionals }: Pick<CatalogueEntry, "fields" | "positionals">,
  words: readonly string[],
): string[] {
  const bare: string[] = [];
  const flags: { readonly flag: string; readonly value: string[] }[] = [];
  let open = bare;
  for (const word of words) {
    const flag = PREPOSITIONS.includes(word) && word in fields ? flagFor(word) : word;
    if (!flag.startsWith("--")) {
      open.push(word);
      continue;
    }
    const value: string[] = [];
    flags.push({ flag, value });
    open = Object.entries(fields).some(([key, { kind }]) => flagFor(key) === flag && kind !== "flag")
      ? value
      : bare;
  }
  const last = positionals.length - 1;
  const isJoined = last >= 0 && bare.length > last && !fields[positionals[last] ?? ""]?.list;
  return [
    ...(isJoined ? [...bare.slice(0, last), bare.slice(last).join(" ")] : bare),
    ...flags.flatMap(({ flag, value }) => (value.length > 0 ? [flag, value.join(" ")] : [flag])),
  ];
}

/** Joins each run of words that spells one of some names, the longest first: "Ghoul 1". */
export function withNamesJoined(words: readonly string[], names: readonly string[]): string[] {
  if (words.length === 0) return [];
  const spelled = (last: number): string => words.slice(0, last + 1).join(" ");
  const last = Math.max(
    0,
    words.findLastIndex((_, index) => names.some((name) => sameName(name, spelled(index)))),
  );
  return [spelled(last), ...withNamesJoined(words.slice(last + 1), names)];
}
