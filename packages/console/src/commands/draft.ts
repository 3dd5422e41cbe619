import { type CatalogueEntry, type Form, valuesOf } from "@silvercord/core/engine";
import * as Record from "effect/Record";
import type { Values } from "../api/requests.ts";
import { address } from "../app/address.ts";
import { choicesFor } from "./choices.ts";
import type { Plan } from "./open.ts";
import { wordsOfLine } from "./words.ts";

/** What was typed into forms that were closed or refused, so that it is there when they are opened again. */
const kept = new Map<string, Readonly<Record<string, readonly string[]>>>();

/** A command as it is being filled in. */
export class Draft {
  readonly #entry: CatalogueEntry;
  readonly #start: Values;
  readonly #key: string;

  constructor(entry: CatalogueEntry, { values = {}, within }: Plan) {
    this.#entry = entry;
    this.#start = values;
    this.#key = JSON.stringify([address.campaign, entry.name, values, within]);
  }

  /** Without the fields that are blank. */
  get values(): Values {
    const filled = Object.entries(this.#entry.fields).flatMap(([key, form]) => {
      const typed = this.typed(key, form).filter((text) => text.trim() !== "");
      return typed.length > 0 ? [[key, key === "words" ? typed.flatMap(wordsOfLine) : typed]] : [];
    });
    return Object.fromEntries(filled);
  }

  get isComplete(): boolean {
    const { values } = this;
    return Object.entries(this.#entry.fields).every(([key, { required }]) => !required || key in values);
  }

  typed(key: string, form: Form): readonly string[] {
    // A suggestion writes N for a number that the user has to give.
    const start = valuesOf(this.#start[key])
      .map(String)
      .filter((text) => form.kind !== "integer" || text !== "N");
    return kept.get(this.#key)?.[key] ?? (start.length > 0 ? start : obviousChoice(form));
  }

  change(key: string, typed: readonly string[]): void {
    kept.set(this.#key, { ...kept.get(this.#key), [key]: typed });
  }

  /** What the form is opened with counts for more than what was left in it. */
  reopen(): void {
    const left = kept.get(this.#key);
    if (left)
      kept.set(
        this.#key,
        Record.filter(left, (_typed, key) => this.#start[key] === undefined),
      );
  }

  clear(): void {
    kept.delete(this.#key);
  }
}

/** The fields that were filled in otherwise than they started. */
export function changesFrom(start: Values, values: Values): Values {
  const spelled = (value: Values[string]): string => valuesOf(value).join("\n");
  return Record.filter(values, (value, key) => spelled(value) !== spelled(start[key]));
}

/** The fields that started filled in, and are now blank. */
export function emptiedFrom(start: Values, values: Values): string[] {
  return Object.keys(start).filter((key) => start[key] !== undefined && values[key] === undefined);
}

function obviousChoice(form: Form): string[] {
  const choices = (form.required && choicesFor(form)) || [];
  return choices.length === 1 ? choices.map(({ value }) => value) : [];
}
