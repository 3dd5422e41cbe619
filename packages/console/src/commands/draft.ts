import { type CatalogueEntry, type Form, valuesOf } from "@silvercord/core/engine";
import { wordsOfLine } from "@silvercord/core/text";
import * as Record from "effect/Record";
import type { Values } from "../api/requests.ts";
import { address } from "../app/address.ts";
import { choicesFor } from "./choices.ts";
import type { Plan } from "./open.ts";

type Typed = Readonly<Record<string, readonly string[]>>;

/** What was typed into forms that were closed or refused, so that it is there when they are opened again. */
const kept = new Map<string, Typed>();

/** Forms with the same key ask the same thing. */
export function draftKey({ name, values = {} }: Plan): string {
  return JSON.stringify([address.campaign, name, values]);
}

/** A command as it is being filled in. A field shows what was typed, or else what it was opened with, or else what is stored. */
export class Draft {
  readonly key: string;
  readonly entry: CatalogueEntry;
  /** It changes something that is there now, and so shows that. A command that is put into the past does not. */
  readonly isEdit: boolean;
  /** Undefined until it is known for the target that is chosen. */
  stored: Values | undefined;
  /** The fields that refusals have named. They stay in sight, whatever the form first asked for. */
  readonly wanted = new Set<string>();
  readonly #start: Values;
  readonly #isKept: boolean;
  readonly #restored: Typed;
  #typed: Typed;

  constructor(entry: CatalogueEntry, plan: Plan, isPartOfAnother = false) {
    this.key = draftKey(plan);
    this.entry = entry;
    this.isEdit = entry.edits && !plan.within;
    this.#start = plan.values ?? {};
    // What was abandoned must not pass for what is stored, or for what a past command said.
    this.#isKept = !entry.edits && !plan.within && !isPartOfAnother;
    this.#typed = this.#restored = (this.#isKept && kept.get(this.key)) || {};
  }

  /** The field that names what an edit changes. */
  get targetKey(): string | undefined {
    return this.isEdit ? this.entry.positionals[0] : undefined;
  }

  /** An edit that has nothing to show yet. */
  get isWaiting(): boolean {
    return this.isEdit && this.stored === undefined;
  }

  /** Without the fields that are blank. */
  get values(): Values {
    const filled = Object.entries(this.entry.fields).flatMap(([key, form]) => {
      const typed = this.typed(key, form).filter((text) => text.trim() !== "");
      return typed.length > 0 ? [[key, key === "words" ? typed.flatMap(wordsOfLine) : typed]] : [];
    });
    return Object.fromEntries(filled);
  }

  get isComplete(): boolean {
    const { values } = this;
    return Object.entries(this.entry.fields).every(([key, { required }]) => !required || key in values);
  }

  typed(key: string, form: Form): readonly string[] {
    const start = valuesOf(this.#start[key]).map(String);
    const untouched = [start, valuesOf(this.stored?.[key]).map(String)].find(({ length }) => length > 0);
    return this.#typed[key] ?? untouched ?? obviousChoice(form);
  }

  change(key: string, typed: readonly string[]): void {
    if (key === this.targetKey) {
      this.stored = undefined;
      this.#typed = {};
    }
    this.#typed = { ...this.#typed, [key]: typed };
    if (!this.#isKept || this.#start[key] !== undefined) return;
    // An untick that is abandoned does not stand: it could make a secret known.
    const isUntick = this.entry.fields[key]?.kind === "flag" && typed[0] === "false";
    kept.set(this.key, { ...kept.get(this.key), [key]: isUntick ? (this.#restored[key] ?? []) : typed });
  }

  clear(): void {
    this.#typed = {};
    kept.delete(this.key);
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
