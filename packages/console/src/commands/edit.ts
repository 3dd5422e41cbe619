// A form that edits something opens with what is stored, and sends only what differs from that.
import { Stored, valuesOf } from "@silvercord/core/engine";
import * as Record from "effect/Record";
import { Failure, type Values } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { changesFrom, type Draft, emptiedFrom } from "./draft.ts";
import { labelOf } from "./labels.ts";

/** What is stored for the target of a draft, if that is an edit and has one. */
export function storedFor(draftNow: () => Draft | undefined): Resource<typeof Stored.Type> {
  return new Resource(Stored, () => {
    const draft = draftNow();
    if (!draft?.isEdit) return undefined;
    const target = draft.targetKey && draft.values[draft.targetKey];
    if (draft.targetKey && !target) return undefined;
    return { name: "stored", input: { command: draft.entry.name, target } };
  });
}

/** The input that makes what is stored into what is shown. Undefined if they are the same. */
export function editIn({ entry, values, stored = {}, targetKey }: Draft): Values | Failure | undefined {
  const { name, fields } = entry;
  const unticked = Record.map(
    Record.filter(fields, ({ kind }) => kind === "flag"),
    () => false,
  );
  const changes = changesFrom({ ...unticked, ...stored }, values);
  const emptied = emptiedFrom(stored, values);
  // A command that edits one value takes it away with a flag.
  const isFlag = fields.unset?.kind === "flag";
  const needed = emptied.find((key) => !isFlag && !fields.unset?.choices?.includes(key));
  if (needed)
    return new Failure({
      kind: "usage",
      field: needed,
      detail: `“${labelOf(needed, name)}” cannot be left empty.`,
    });
  // A list that is given is added to what is stored, unless that is first taken away.
  const replaced = Object.keys(changes).filter((key) => fields[key]?.adds && key in stored);
  if (emptied.length + replaced.length === 0)
    return Object.keys(changes).some((key) => key !== targetKey) ? changes : undefined;
  return { ...changes, unset: isFlag || [...valuesOf(values.unset), ...emptied, ...replaced] };
}
