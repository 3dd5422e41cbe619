import type { Form } from "@silvercord/core/catalogue/form";
import * as Schema from "effect/Schema";
import { Resource } from "../api/resource.ts";
import { planes, state, timelines } from "../app/known.ts";
import { type Choice, named } from "../ui/controls.ts";
import { inWords } from "../ui/wording.ts";

const TableNames = Schema.Struct({
  tables: Schema.Array(Schema.Struct({ id: Schema.String, name: Schema.String, dice: Schema.String })),
});

export const tableList = new Resource(TableNames, () => ({ name: "table list" }));

type Named = readonly { readonly name: string }[] | undefined;

const THINGS: Readonly<Record<string, () => Named>> = {
  party: () => state.value?.parties,
  character: () => state.value?.characters,
  plane: () => planes.value?.planes,
  timeline: () => timelines.value?.timelines,
};

/** What a field can be set to. Undefined where it is typed freely. */
export function choicesFor({ choices, of = "" }: Form): readonly Choice[] | undefined {
  if (choices) return choices.map((value) => ({ value, label: inWords(value) }));
  if (of === "table")
    return tableList.value?.tables.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const things = THINGS[of];
  return things && named((things() ?? []).map(({ name }) => name));
}
