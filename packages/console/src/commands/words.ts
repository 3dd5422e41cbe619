// Commands as they are typed. Suggestions, forecasts and corrections all travel in that form.

import { type CatalogueEntry, flagFor, readWords, valuesOf } from "@silvercord/core/engine";
import { attempt, commandLine } from "@silvercord/core/text";
import * as Record from "effect/Record";
import * as Result from "effect/Result";
import type { Values } from "../api/requests.ts";
import { catalogue, entries } from "../app/known.ts";
import { choicesFor } from "./choices.ts";
import {
  regrouped,
  withFlagsGuessed,
  withFlagsMended,
  withNamesInPlace,
  withNamesJoined,
} from "./loose-words.ts";
import { reworded } from "./reword.ts";

/** What people type without its flag, where a command has no positional. */
const BARE_FIELDS: Readonly<Record<string, readonly string[]>> = {
  "calendar set": ["today"],
  "discord remove": ["party"],
};

export interface Typed {
  readonly entry: CatalogueEntry;
  readonly values: Values;
}

/** The command that some words call. Words that do not fit it are left for the user to give in its form. */
export function commandIn(words: readonly string[]): Typed | undefined {
  const [entry] = entries()
    .filter(({ name }) => name.split(" ").every((word, index) => word === words[index]?.toLowerCase()))
    .sort((one, other) => other.name.length - one.name.length);
  if (!entry) return undefined;
  const positionals = BARE_FIELDS[entry.name] ?? entry.positionals;
  return { entry, values: valuesIn({ ...entry, positionals }, words.slice(entry.name.split(" ").length)) };
}

/** A suggestion writes N, NAME or a field's key in capitals for what the user has to give. */
export function withoutPlaceholders({ entry, values }: Typed): Values {
  return Record.map(values, (value, key) => {
    const placeholders = [entry.fields[key]?.kind === "integer" ? "N" : "NAME", key.toUpperCase()];
    return placeholders.includes(String(value)) ? [] : value;
  });
}

/** Text from the server, with the titles and labels that the console uses. */
export function inOwnWords(text: string, command?: string): string {
  return reworded(text, catalogue.value?.entries ?? [], command);
}

export function asFlags(values: Values): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    valuesOf(value).map((each) => `${flagFor(key)}=${each}`),
  );
}

function valuesIn(entry: CatalogueEntry, typed: readonly string[]): Values {
  const [first = ""] = entry.positionals;
  if (first === "words") return typed.length > 0 ? { words: commandLine(typed) } : {};
  const namesFor = (key: string): string[] => {
    const form = entry.fields[key];
    return (form?.kind === "name" ? (choicesFor(form) ?? []) : []).map(({ value }) => value);
  };
  const joined = withNamesJoined(withFlagsMended(typed), Object.keys(entry.fields).flatMap(namesFor));
  const words = withNamesInPlace(entry, joined, namesFor);
  const wording = { ...entry, fields: Record.map(entry.fields, (form) => ({ form })) };
  const read = (given: readonly string[]): Values | undefined =>
    Result.getOrUndefined(attempt(() => readWords(wording, given)));
  const isList = entry.positionals.some((key) => entry.fields[key]?.list);
  // A note that cannot be read is still not lost.
  return (
    (isList ? undefined : read(words)) ??
    read(regrouped(entry, withFlagsGuessed(entry, words, namesFor))) ??
    read(words) ??
    (first === "text" ? { text: words.join(" "), ...(words.includes("--secret") && { secret: true }) } : {})
  );
}
