import * as Schema from "effect/Schema";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { listOf } from "../../text/words.ts";
import type { Fields } from "./entry.ts";
import { type Field, field, list, optional, typedOnly } from "./fields.ts";
import { flagFor, type Scalar } from "./form.ts";

/** A command's `unset` field. It takes the keys of its other fields whose values a thing can do without. */
export function unsetField<const Key extends string>(
  keys: readonly Key[],
): Field<Schema.optionalKey<Schema.$Array<Schema.Literals<readonly Key[]>>>> {
  const expects = listOf(keys.map(spelled), "or");
  const form = { kind: "choice", help: "What to take away", expects, choices: keys } as const;
  const read = (given: Scalar): Key | undefined =>
    keys.find((key) => sameName(key, String(given).replace(/[\s_-]/g, "")));
  return typedOnly(optional(list(field(Schema.Literals(keys), form, read, spelled))));
}

/** The keys that some input takes away. It is refused if it also gives one of them a value, unless that field `adds`. */
export function unsetIn<Key extends string>(
  input: { readonly unset?: readonly Key[] },
  fields: Fields<never> = {},
): readonly Key[] {
  const { unset = [] } = input;
  const both = unset.find((key) => key in input && !fields[key]?.form.adds);
  if (both) refuse(`Give ${flagFor(both)} or --unset ${spelled(both)}, but not both.`, "usage");
  return unset;
}

/** An event's record of that field. */
export const Unset = Schema.optionalKey(Schema.Array(Schema.String));

/** A line of the story, and then what was taken away. `labels` has the words for keys that do not speak for themselves. */
export function withUnset(
  text: string,
  unset: readonly string[] = [],
  labels: Readonly<Record<string, string>> = {},
): string {
  if (unset.length === 0) return text;
  const gone = listOf([...new Set(unset)].map((key) => labels[key] ?? key));
  return `${text.replace(/\.$/, "")}. Taken away: ${gone}`;
}

function spelled(key: Scalar): string {
  return flagFor(String(key)).slice("--".length);
}
