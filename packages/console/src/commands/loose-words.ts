import { type CatalogueEntry, flagFor } from "@silvercord/core/engine";
import { sameName } from "@silvercord/core/text";

/** These stand for a flag of the same name without its dashes: "roll 2d6 for morale". */
const PREPOSITIONS = ["for", "to", "by", "from", "with", "vs", "against"];

/** A phone makes one long dash of two short ones, and a slip in "--secret" must not publish what was meant to be hidden. */
export function withFlagsMended(words: readonly string[]): string[] {
  return words.map((word) =>
    word.replace(/^[-–—]+se?c\w*$/i, "--secret").replace(/^[–—](?=[a-z][a-z\d-]*$)/, "--"),
  );
}

/**
 * Gives their flags to values that show whose they are: "500 xp", or a name that no positional can take.
 * `namesFor` gives the things that a field can name.
 */
export function withFlagsGuessed(
  { fields, positionals }: Pick<CatalogueEntry, "fields" | "positionals">,
  words: readonly string[],
  namesFor: (key: string) => readonly string[],
): string[] {
  if (positionals.some((key) => fields[key]?.kind === "text")) return [...words];
  const isCount = (index: number): boolean =>
    /^\d+$/.test(words[index] ?? "") && fields[words[index + 1] ?? ""]?.kind === "integer";
  return words.flatMap((word, index) => {
    const before = words[index - 1] ?? "";
    if (before.startsWith("--") || PREPOSITIONS.includes(before)) return word;
    if (isCount(index)) return `${flagFor(words[index + 1] ?? "")}=${word}`;
    if (isCount(index - 1) && !words[index - 2]?.startsWith("--")) return [];
    const key = [...positionals, ...Object.keys(fields)].find((each) =>
      namesFor(each).some((name) => sameName(name, word)),
    );
    return key === undefined || positionals.includes(key) ? word : `${flagFor(key)}=${word}`;
  });
}

/** Moves a name to the positional that takes it, from wherever it was typed among them: "damage 7 Wren". */
export function withNamesInPlace(
  { positionals }: Pick<CatalogueEntry, "positionals">,
  words: readonly string[],
  namesFor: (key: string) => readonly string[],
): string[] {
  const fits = (key: string, word = ""): boolean => namesFor(key).some((name) => sameName(name, word));
  const flagsAt = words.findIndex((word) => word.startsWith("--") || PREPOSITIONS.includes(word));
  const bare = words.slice(0, flagsAt < 0 ? undefined : flagsAt);
  for (const [place, key] of positionals.entries()) {
    const isAstray = (word: string, index: number): boolean =>
      index > place &&
      fits(key, word) &&
      !fits(positionals[Math.min(index, positionals.length - 1)] ?? "", word);
    const from = fits(key, bare[place]) ? -1 : bare.findIndex(isAstray);
    if (from >= 0) bare.splice(place, 0, ...bare.splice(from, 1));
  }
  return [...bare, ...words.slice(bare.length)];
}

/** Regroups a line that was typed without quotes, so that each value is one word. The last positional takes any that are over. */
export function regrouped(
  { fields, positionals }: Pick<CatalogueEntry, "fields" | "positionals">,
  words: readonly string[],
): string[] {
  const bare: string[] = [];
  const flags: { readonly flag: string; readonly value: string[] }[] = [];
  let open = bare;
  for (const [index, word] of words.entries()) {
    // In "for a save vs poison" it is only a word.
    const fits = fields[word]?.kind !== "integer" || /^\d+$/.test(words[index + 1] ?? "");
    const flag = PREPOSITIONS.includes(word) && word in fields && fits ? flagFor(word) : word;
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
