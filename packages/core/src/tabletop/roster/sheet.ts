import * as Schema from "effect/Schema";
import type { Fields } from "../../engine/catalogue/entry.ts";
import { type Field, integer, memberName, optional, text } from "../../engine/catalogue/fields.ts";
import { flagFor, valuesOf } from "../../engine/catalogue/form.ts";
import { defineHook, type Hook, type Rules } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { type Grounds, refuse, withRemedy } from "../../text/refusal.ts";
import { alignmentField } from "./alignment.ts";
import { joinedEntries, namedEntries } from "./named-entries.ts";
import { joinedProwess, PROWESS_FIELDS, PROWESS_LABELS, saveAgainst } from "./prowess.ts";
import { SheetValue } from "./state.ts";

export const MAX_EXPERIENCE = 1_000_000_000;

/** A sheet holds only what the rules ask for. Every field may be left blank until a rule needs it. */
export const SHEET_FIELDS = {
  player: optional(memberName("The member who plays them, and may keep this sheet")),
  class: optional(text("Class, such as magic-user", 60)),
  level: optional(integer("Level", 0, 100)),
  xp: optional(integer("Experience earned so far", 0, MAX_EXPERIENCE)),
  hp: optional(integer("Hit points when unhurt", 1, 9999)),
  int: optional(integer("Intelligence", 0, 50)),
  alignment: optional(alignmentField("Alignment")),
  saveMagic: optional(integer("The d20 roll needed to save versus magic", 1, 30)),
  systemShock: optional(integer("Percent chance to survive system shock", 0, 100)),
  move: optional(integer("Feet a round on foot, for outrunning what is met", 0, 10_000)),
  ...PROWESS_FIELDS,
  field: namedEntries(
    'Anything else, such as "Deity: Ptah"',
    'a name and a value, such as "Deity: Ptah"',
    readFreeField,
  ),
};

type Key = keyof typeof SHEET_FIELDS;

/** Its other keys are the figures that rule systems add. */
export const Sheet = Schema.StructWithRest(Schema.Struct(SHEET_FIELDS), [
  Schema.Record(Schema.String, SheetValue),
]);
export type Sheet = typeof Sheet.Type;

const LABELS: Readonly<Record<Key, string>> = {
  player: "player",
  class: "class",
  level: "level",
  xp: "experience",
  hp: "hit points",
  int: "Intelligence",
  alignment: "alignment",
  saveMagic: "save versus magic",
  systemShock: "system shock",
  move: "movement rate",
  ...PROWESS_LABELS,
  field: "free fields",
};

/** A number that one rule system adds to every sheet. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly field: Field<Schema.Int>;
}

export const FIGURES: Hook<Figure> = defineHook();

export function figureFields(rules: Rules): Fields {
  return Object.fromEntries(FIGURES.in({ rules }).map(({ key, field }) => [key, optional(field)]));
}

/** What each field of a sheet is called, by its key. */
export function sheetLabels(world: Pick<World, "rules">): Readonly<Record<string, string>> {
  return { ...LABELS, ...Object.fromEntries(FIGURES.in(world).map(({ key, label }) => [key, label])) };
}

/** "class fighter, level 12, hit points 80". */
export function describeSheet(world: Pick<World, "rules">, sheet: Sheet): string {
  return Object.entries(sheetLabels(world))
    .flatMap(([key, label]) => (key in sheet ? [`${label} ${valuesOf(sheet[key]).join("; ")}`] : []))
    .join(", ");
}

/** What is given for a sheet, with each list joined to the one that was there. */
export function joinedSheet(before: Sheet, given: Sheet): Sheet {
  const { field } = given;
  return {
    ...given,
    ...joinedProwess(before, given),
    ...(field && { field: joinedEntries(before.field, field, readFreeField) }),
  };
}

function readFreeField(text: string): { readonly name: string } | undefined {
  const name = /^([^:=]+?) ?[:=] ?\S/.exec(text)?.[1];
  return name === undefined ? undefined : { name };
}

type Sheeted = { readonly name: string; readonly sheet: Sheet };

/** A number that a rule cannot do without. It is asked for by name, never guessed. */
export function needFromSheet(
  character: Sheeted,
  key: Exclude<Key, "player" | "class" | "alignment" | "attack" | "save" | "field">,
): number {
  const { sheet } = character;
  return (key === "saveMagic" ? saveAgainst(sheet, "magic") : sheet[key]) ?? refuse(askFor(character, key));
}

export function figureOf({ sheet }: Sheeted, { key }: Figure): number | undefined {
  const value = sheet[key];
  return typeof value === "number" ? value : undefined;
}

export function needFigure(character: Sheeted, figure: Figure): number {
  return figureOf(character, figure) ?? refuse(askForFigure(character, figure));
}

export function askFor(character: Sheeted, key: Key): Grounds {
  return askForFigure(character, { key, label: LABELS[key] });
}

export function askForFigure(
  character: Sheeted,
  { key, label }: Pick<Figure, "key" | "label">,
  example = "N",
): Grounds {
  return withRemedy(
    `${character.name}'s sheet has no ${label}.`,
    "Set it with",
    "character",
    "set",
    character.name,
    flagFor(key),
    example,
  );
}
