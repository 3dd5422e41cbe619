import * as Schema from "effect/Schema";
import { defineQuery } from "../../../engine/catalogue/commands.ts";
import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { integer, newName, optional, text } from "../../../engine/catalogue/fields.ts";
import type { Item } from "../../../tabletop/items/items.ts";
import { refuse } from "../../../text/refusal.ts";
import { findPlane, type Plane, planeField } from "../../foundation/planes/planes.ts";
import { MEASURE_FIELDS } from "../figures.ts";
import {
  lookUpCarried,
  ownCopyIn,
  ownersAlignment,
  planeOfItem,
  refuseUnknownKind,
  thingOf,
} from "../items/carried.ts";
import { bonusesOn, type Thing, thingFrom, thingOn } from "../items/on-planes.ts";
import type { MagicWorld } from "../magic.ts";
import { slipHint } from "../names.ts";
import { unknown, withNotes } from "../ruling.ts";
import { spellsIn, versionsIn } from "../spells/own.ts";
import type { Spell } from "../spells/spell.ts";
import { CHART_FIELDS, readAs, versionFor } from "../spells/spells.ts";
import { Answer, answerFrom, displayAnswer, farPlaneField } from "./answer.ts";

export const THING_FIELDS = {
  name: text('An item that a character has, or a kind such as "+1 sword" or "Scroll of Fly"', 130),
  plus: optional(integer("Its plus on the Prime Material, if the name does not say", -10, 10)),
  kind: optional(newName("What sort of item it is, if the name does not say")),
};

export const copiedSpellField = optional(text("The spell that it is being used to cast", 120));

export const lookUpItem = defineQuery({
  name: "lookup item",
  summary: "Say what a magic item does on a plane",
  role: "observer",
  positionals: ["name"],
  fields: {
    ...THING_FIELDS,
    plane: optional(planeField("Where it is used; for a character's item, by default where it is")),
    spell: copiedSpellField,
    to: farPlaneField,
    ...CHART_FIELDS,
    ...MEASURE_FIELDS,
  },
  answer: Schema.Struct({
    ...Answer.fields,
    kind: Schema.NullOr(Schema.String),
    /** As it stands on this plane. Null if it has none, or if no rule covers it there. */
    plus: Schema.NullOr(Schema.Int),
    magical: Schema.Boolean,
  }),
  run(world: MagicWorld, input) {
    const { thing, item, plane } = thingAskedAbout(world, input, input.plane, "--plane");
    const alignment = item && ownersAlignment(world, item);
    const ruling = thingOn(
      thing,
      plane,
      { ...(alignment && { alignment }), ...input },
      copiedSpell(world, input.spell),
    );
    const reading = thing.kind && !thing.kind.generic ? readAs(thing.name, thing.kind.name) : [];
    const to = input.to === undefined ? undefined : findPlane(world, input.to);
    const { plus = null, magical } = bonusesOn(thing, plane);
    return {
      ...answerFrom(thing.name, plane, withNotes(ruling, ...reading), input, to),
      kind: thing.kind?.name ?? null,
      plus: ruling.outcome === "unknown" ? null : plus,
      magical,
    };
  },
  display: (answer) => displayAnswer(answer),
});

/** A character's own item is meant, if there is one of that name. */
export function thingAskedAbout(
  world: MagicWorld,
  input: InputOf<typeof THING_FIELDS>,
  plane: string | undefined,
  planeFlag: string,
): { thing: Thing; item: Item | undefined; plane: Plane } {
  const item = lookUpCarried(world, input.name);
  const where = plane === undefined ? item && planeOfItem(world, item) : findPlane(world, plane);
  return {
    thing: thingMeant(world, item, input),
    item,
    plane:
      where ??
      refuse(`Nobody has an item called "${input.name}", so say where it is with ${planeFlag}.`, "usage"),
  };
}

export function thingMeant(
  world: MagicWorld,
  item: Item | undefined,
  { name, ...given }: InputOf<typeof THING_FIELDS>,
): Thing {
  const { plus, kind } = given;
  refuseUnknownKind(kind);
  if (!item) return { ...thingFrom(name, given), ...(!kind && ownCopyIn(world, name)) };
  return thingOf(world, {
    ...item,
    ...(plus && { plus, magical: true }),
    ...(kind && { kind, magical: true }),
  });
}

/** A spell that is in no list is the DM's to rule on. */
export function copiedSpell(world: MagicWorld, name: string | undefined): Spell | undefined {
  if (name === undefined) return undefined;
  const versions = versionsIn(world, name);
  const strange = unknown(`It is not in the lists.${slipHint(name, spellsIn(world))}`);
  return (
    versionFor(versions, "magic-user") ??
    versions[0] ?? { name, initials: "", row: undefined, astral: strange }
  );
}
