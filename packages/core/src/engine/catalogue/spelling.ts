import { hint } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { shortened } from "../../text/words.ts";
import type { Entry } from "./entry.ts";
import { type Form, flagFor, type Input, type Scalar, valuesOf } from "./form.ts";

/** As much of an entry as its words depend on. A client has this much from the catalogue. */
interface Wording extends Pick<Entry, "name" | "positionals"> {
  readonly fields: Readonly<Record<string, { readonly form: Form }>>;
}

/** Stored input as the words that a person would type for it. */
export function spellInput<W>(
  entry: Pick<Entry<W>, "name" | "positionals" | "fields">,
  input: Input,
  world: W,
): string[] {
  const positionals = entry.positionals ?? [];
  const spelled = (key: string): string[] =>
    valuesOf(input[key]).map((value) => entry.fields[key]?.spell(value, world) ?? String(value));
  const flags = Object.keys(input)
    .filter((key) => !positionals.includes(key) && input[key] !== false)
    .flatMap((key) =>
      input[key] === true ? [flagFor(key)] : spelled(key).flatMap((word) => [flagFor(key), word]),
    );
  return [...entry.name.split(" "), ...positionals.flatMap(spelled), ...flags];
}

/**
 * Reads the words of one command that stand inside another, as in `forecast` and `amend`. Any field can be
 * given as a flag, so that one positional can be corrected without repeating the others.
 */
export function readWords(entry: Wording, words: readonly string[]): Input {
  const keys = Object.keys(entry.fields);
  const waiting = [...(entry.positionals ?? [])];
  const rest = [...words];
  const input: Record<string, Scalar[]> = {};
  const add = (key: string, value: Scalar): void => {
    input[key] = [...(input[key] ?? []), value];
  };

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, attached] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (flag === undefined) {
      const key = waiting[0] ?? refuse(`"${entry.name}" has no place for "${shortened(word, 80)}".`, "usage");
      if (!entry.fields[key]?.form.list) waiting.shift();
      add(key, word);
      continue;
    }
    const isSwitch = (key: string): boolean => entry.fields[key]?.form.kind === "flag";
    const negated = keys.find((key) => isSwitch(key) && flagFor(key) === flag.replace(/^--no-/, "--"));
    const key = keys.find((each) => flagFor(each) === flag) ?? negated;
    if (key === undefined)
      refuse(`"${entry.name}" takes no ${shortened(flag, 80)}.${hint(flag, keys.map(flagFor))}`, "usage");
    const value = attached ?? (isSwitch(key) ? flagFor(key) === flag : rest.shift());
    add(key, value ?? refuse(`${flag} needs a value.`, "usage"));
  }
  return input;
}

/** The field that a word names, as a flag or as JSON spells it. */
export function fieldNamed({ name, fields }: Wording, word: string): string {
  const bare = (text: string): string => text.replace(/[-_ ]/g, "").toLowerCase();
  const keys = Object.keys(fields);
  return (
    keys.find((key) => bare(key) === bare(word)) ??
    refuse(
      `"${name}" has no ${word}.${hint(
        word,
        keys.map((key) => flagFor(key).slice(2)),
      )}`,
      "usage",
    )
  );
}
