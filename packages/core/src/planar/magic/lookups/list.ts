import * as Schema from "effect/Schema";
import { defineQuery } from "../../../engine/catalogue/commands.ts";
import { choice, flag, optional, text } from "../../../engine/catalogue/fields.ts";
import { grid, paragraph } from "../../../text/display.ts";
import { ASTRAL, findPlane, planeField } from "../../foundation/planes/planes.ts";
import { KINDS } from "../items/identify.ts";
import { thingFrom, thingOn } from "../items/on-planes.ts";
import type { MagicWorld } from "../magic.ts";
import { called, namesOfAll, type Titled, wordsOf } from "../names.ts";
import { Outcome, type Ruling } from "../ruling.ts";
import { spellsIn } from "../spells/own.ts";
import { type CasterClass, CLASSES, classesOf } from "../spells/spell.ts";
import { classField, spellOn } from "../spells/spells.ts";
import { OUTCOME_WORDS } from "./answer.ts";

const Listed = Schema.Struct({
  name: Schema.String,
  /** Says whether `lookup spell` or `lookup item` has the rest. */
  type: Schema.Literals(["spell", "item"]),
  classes: Schema.Array(Schema.Literals(CLASSES)),
  outcome: Outcome,
  retained: Schema.Boolean,
  text: Schema.String,
  /** The DM added it. */
  own: Schema.Boolean,
});
type Listed = typeof Listed.Type;

export const listMagic = defineQuery({
  name: "magic list",
  summary: "List or search the spells and items, with what each does on a plane",
  role: "observer",
  positionals: ["search"],
  fields: {
    search: optional(text("Only those whose name has these words in it", 120)),
    plane: optional(planeField("Which plane; by default the Astral")),
    class: classField,
    outcome: optional(choice("Only those with this outcome", Outcome.literals)),
    spells: flag("Only spells"),
    items: flag("Only items"),
    own: flag("Only the spells that a DM has added"),
  },
  answer: Schema.Struct({ plane: Schema.String, entries: Schema.Array(Listed) }),
  run(world: MagicWorld, input) {
    const plane = findPlane(world, input.plane ?? ASTRAL);
    const spells = matching(input.items && !input.spells ? [] : spellsIn(world), input.search);
    const kinds = matching((input.spells || input.class) && !input.items ? [] : KINDS, input.search);
    const entries = [
      ...spells
        .filter((spell) => !input.class || classesOf(spell).includes(input.class))
        .map((spell) => ({
          ...listed(spell.name, "spell", classesOf(spell), spellOn(spell, plane, {})),
          own: world.ownSpells.some(({ name }) => name === spell.name),
        })),
      ...kinds.map(({ name }) => listed(name, "item", [], thingOn(thingFrom(name, {}), plane, {}))),
    ];
    return {
      plane: plane.name,
      entries: entries
        .filter(({ outcome, own }) => outcome === (input.outcome ?? outcome) && (own || !input.own))
        .sort((one, other) => (one.name.toLowerCase() < other.name.toLowerCase() ? -1 : 1)),
    };
  },
  display: ({ plane, entries }) => [
    entries.length === 0
      ? paragraph("No spell or item in the lists fits that.", "quiet")
      : grid(
          ["Name", "For", plane, ""],
          entries.map(({ name, type, classes, outcome, retained, text, own }) => [
            name,
            type === "item"
              ? type
              : own
                ? "added"
                : classes.map((each) => each.charAt(0).toUpperCase()).join(" "),
            `${OUTCOME_WORDS[outcome]}${retained ? ", kept" : ""}`,
            text,
          ]),
        ),
  ],
});

function matching<T extends Titled>(entries: readonly T[], search: string | undefined): readonly T[] {
  if (search === undefined) return entries;
  const [words, nearest] = [wordsOf(search), called(entries, search)];
  const hasWords = (name: string): boolean => words.every((word) => wordsOf(name).join("").includes(word));
  return entries.filter((entry) => nearest.includes(entry) || namesOfAll([entry]).some(hasWords));
}

function listed(name: string, type: Listed["type"], classes: CasterClass[], ruling: Ruling): Listed {
  return {
    name,
    type,
    classes,
    outcome: ruling.outcome,
    retained: ruling.retained ?? false,
    text: ruling.text,
    own: false,
  };
}
