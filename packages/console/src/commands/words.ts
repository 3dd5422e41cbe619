// Commands as they are typed. Suggestions, forecasts and corrections all travel in that form.
import type { CatalogueEntry } from "@silvercord/core/answers/protocol";
import { attempt } from "@silvercord/core/base/refusal";
import { flagFor, valuesOf } from "@silvercord/core/catalogue/form";
import { readWords } from "@silvercord/core/catalogue/spelling";
import * as Record from "effect/Record";
import * as Result from "effect/Result";
import type { Values } from "../api/requests.ts";
import { entries } from "../app/known.ts";

export interface Typed {
  readonly entry: CatalogueEntry;
  readonly values: Values;
}

/** Undoes the quoting of `commandLine`. */
export function wordsOfLine(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|'((?:'\\''|[^'])*)'(?!\S)|\S+/g)].map(
    ([word, double, single]) => double ?? single?.replaceAll(`'\\''`, "'") ?? word,
  );
}

/** The command that some words call. Words that do not fit it are left for the user to give in its form. */
export function commandIn(words: readonly string[]): Typed | undefined {
  const [entry] = entries()
    .filter(({ name }) => name.split(" ").every((word, index) => word === words[index]?.toLowerCase()))
    .sort((one, other) => other.name.length - one.name.length);
  if (!entry) return undefined;
  const wording = { ...entry, fields: Record.map(entry.fields, (form) => ({ form })) };
  const read = attempt(() => readWords(wording, words.slice(entry.name.split(" ").length)));
  return { entry, values: Result.getOrElse(read, () => ({})) };
}

export function asFlags(values: Values): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    valuesOf(value).map((each) => `${flagFor(key)}=${each}`),
  );
}
