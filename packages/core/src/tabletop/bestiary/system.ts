import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { choice, integer, list, newName, optional, text } from "../../engine/catalogue/fields.ts";
import { Unset, unsetField, unsetIn, withUnset } from "../../engine/catalogue/unset.ts";
import { on } from "../../engine/log/evolve.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { attributesOf } from "../../engine/timelines/attributes.ts";
import { without } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { refuseIfInUse, USES } from "../../engine/world/uses.ts";
import { footnote, grid } from "../../text/display.ts";
import { lookUp, Ref, refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { placeField } from "../places/places.ts";
import { alignmentField } from "../roster/alignment.ts";
import { displacedBy, joinedProwess } from "../roster/prowess.ts";
import { putRow, ROWS_FIELDS, rowsIn } from "../roster/rows.ts";
import {
  BestiarySlice,
  type BestiaryWorld,
  BUILT_IN_CREATURES,
  Creature,
  creatureField,
  describeCreature,
  FIGHTING_FIELDS,
  findCreature,
  SIZES,
  TRAITS,
} from "./creatures.ts";
import { ARMOUR_CLASS, describeFightingFigures, FIGHTING_LABELS, fightingFiguresOf } from "./figures.ts";

const MAX_CREATURES = 2000;
export const MAX_NOTE_LENGTH = 1000;
export const PUT_CREATURES = "creature put";

export const CreatureAdded = defineEvent("CreatureAdded", Creature, {
  hidden: true,
  upkeep: true,
  tell: (creature) => `${creature.name} enters the bestiary: ${describeWhole(creature)}`,
});

/** The whole of what a creature now is. */
export const CreatureChanged = defineEvent(
  "CreatureChanged",
  Schema.Struct({ ...Creature.fields, unset: Unset }),
  {
    hidden: true,
    upkeep: true,
    tell: ({ unset, ...creature }) =>
      withUnset(
        `${creature.name} is now ${describeWhole(creature)}`,
        unset?.filter((key) => !(key in creature && key in FIGHTING_LABELS)),
        {
          ...FIGHTING_LABELS,
          native: "native plane",
          notices: "chance to notice",
        },
      ),
  },
);

export const CreatureRemoved = defineEvent("CreatureRemoved", Schema.Struct({ creature: Ref }), {
  hidden: true,
  upkeep: true,
  tell: ({ creature }) => `${creature.name} is removed from the bestiary`,
});

const size = optional(
  choice("Its size, at first medium; large is bigger than a man", SIZES, {
    S: "small",
    M: "medium",
    L: "large",
  }),
);
const int = optional(integer("Its Intelligence, at first 10", 0, 50));
const speed = optional(integer("Feet a round, by its fastest means; at first 120", 0, 100_000));

const OPTIONAL_FIELDS = {
  alignment: optional(alignmentField("Its alignment, unless that varies")),
  plural: optional(newName("What several are called")),
  traits: optional(
    list(choice("What the rules single it out as; none clears the list", [...TRAITS, "none"])),
  ),
  native: optional(placeField("The plane that it is native to")),
  notices: optional(
    integer("If it looks into the ether from the Prime, its percent chance to notice", 0, 100),
  ),
  note: optional(text("A line to show whenever it is met", MAX_NOTE_LENGTH)),
  ...FIGHTING_FIELDS,
};

export const CREATURE_FIELDS = { size, int, speed, ...OPTIONAL_FIELDS };

/** What a creature is unless the DM says: much like a person. */
const ORDINARY = { size: "medium", int: 10, speed: 120 } as const;

const addCreature = defineCommand({
  name: "creature add",
  summary: "Add a creature to the bestiary",
  role: "dm",
  positionals: ["name"],
  fields: { name: newName("What one is called"), ...CREATURE_FIELDS },
  run(play: Play<BestiaryWorld>, given) {
    displacedBy(given);
    refuseTakenName("creature", play.world.creatures, given.name);
    if (play.world.creatures.length >= MAX_CREATURES)
      refuse("The bestiary holds at most 2,000 creatures.", "too-large");
    play.emit(
      CreatureAdded.make(
        completed({ id: play.newId("creature"), ...ORDINARY, ...given, ...joinedProwess({}, given) }),
      ),
    );
  },
});

const setCreature = defineCommand({
  name: "creature set",
  summary: "Correct a creature's figures, or rename one of your own",
  role: "dm",
  positionals: ["creature"],
  fields: {
    creature: creatureField("Which creature"),
    name: optional(newName("A new name")),
    ...CREATURE_FIELDS,
    unset: unsetField(Struct.keys(OPTIONAL_FIELDS)),
  },
  stored: (world: BestiaryWorld, id) => findCreature(world, id),
  run(play: Play<BestiaryWorld>, { creature: id, ...changes }) {
    if (Object.keys(changes).length === 0) refuse("Say what to change, such as --int 12.", "usage");
    const creature = findCreature(play.world, id);
    const { name = creature.name } = changes;
    if (name !== creature.name) {
      refuseBuiltIn(play.world, creature, "renamed");
      refuseTakenName(
        "creature",
        without(play.world.creatures, (other) => other.id === id),
        name,
      );
    }
    // A plural that nobody chose follows the name.
    const gone = creature.plural === `${creature.name}s` ? (["plural"] as const) : [];
    const kept: Omit<Creature, "plural" | "traits"> = Struct.omit(creature, [
      ...unsetIn(changes, OPTIONAL_FIELDS),
      ...displacedBy(changes, creature),
      ...gone,
    ]);
    play.emit(CreatureChanged.make(completed({ ...kept, ...changes, ...joinedProwess(kept, changes) })));
  },
});

const putCreatures = defineCommand({
  name: PUT_CREATURES,
  summary: "Add and correct several creatures, given as JSON",
  role: "dm",
  positionals: ["rows"],
  fields: ROWS_FIELDS,
  run(play: Play<BestiaryWorld>, input) {
    const rows = rowsIn(input.rows);
    if (rows.length === 0) refuse("Give at least one creature.", "usage");
    for (const row of rows) putRow(play, row, addCreature, setCreature);
  },
});

const removeCreature = defineCommand({
  name: "creature remove",
  summary: "Remove one of your own creatures from the bestiary",
  role: "dm",
  positionals: ["creature"],
  fields: { creature: creatureField("Which creature") },
  run(play: Play<BestiaryWorld>, input) {
    const creature = refTo(findCreature(play.world, input.creature));
    refuseBuiltIn(play.world, creature, "removed");
    refuseIfInUse(play.world, creature);
    play.emit(CreatureRemoved.make({ creature }));
  },
});

const listCreatures = defineQuery({
  name: "creature list",
  summary: "List the bestiary. Its built-in figures are Silvercord's own estimates",
  role: "dm",
  positionals: ["creature"],
  fields: { creature: optional(creatureField("Only this creature")) },
  answer: Schema.Struct({
    /** `estimated` names the fighting figures that are Silvercord's own. */
    creatures: Schema.Array(Schema.Struct({ ...Creature.fields, estimated: Schema.Array(Schema.String) })),
  }),
  run: (world: BestiaryWorld, { creature }) => ({
    creatures: (creature === undefined ? world.creatures : [findCreature(world, creature)]).map((each) => ({
      ...each,
      ...fightingFiguresOf(world, each),
    })),
  }),
  display: ({ creatures }) => [
    grid(
      ["Creature", "Size", "Int", "Alignment", "Feet a round", "In a fight", "Notes"],
      creatures.map(({ name, size, int, alignment = "any", speed, traits, notices, note, ...figures }) => [
        name,
        size,
        String(int),
        alignment,
        String(speed),
        describeFightingFigures(figures, figures.estimated),
        [...traits, notices && `notices ${notices}%`, note].filter(Boolean).join(", "),
      ]),
    ),
    ...(creatures.some(({ estimated }) => estimated.length > 0)
      ? [footnote("* Silvercord's own estimate.")]
      : []),
  ],
});

export const bestiary: RuleSystem<BestiaryWorld> = {
  name: "bestiary",
  slice: defineSlice(BestiarySlice, {
    version: 1,
    initial: (rules) => ({ creatures: BUILT_IN_CREATURES.in({ rules }).flat() }),
  }),
  commands: [addCreature, setCreature, putCreatures, removeCreature],
  queries: [listCreatures],
  options: [ARMOUR_CLASS],
  events: [CreatureAdded, CreatureChanged, CreatureRemoved],
  evolve: [
    on(CreatureAdded, (world, creature) => ({ creatures: [...world.creatures, creature] })),
    on(CreatureChanged, (world, { unset: _, ...creature }) => ({
      creatures: world.creatures.map((each) => (each.id === creature.id ? creature : each)),
    })),
    on(CreatureRemoved, (world, { creature }) => ({
      creatures: without(world.creatures, ({ id }) => id === creature.id),
    })),
  ],
  hooks: [USES.provide({ of: uses })],
  attributes: (world) =>
    world.creatures.flatMap((creature) =>
      attributesOf(creature, {
        name: creature.name,
        figures: describeWhole(creature),
        note: creature.note,
      }),
    ),
};

function uses({ creatures, tables }: BestiaryWorld, id: string): string[] {
  return [
    ...creatures.filter(({ native }) => native === id).map(({ name }) => `${name} is native to it`),
    ...tables
      .filter(({ rows }) => rows.some(({ creature }) => creature === id))
      .map(({ name }) => `The table ${name} has a row for it`),
  ];
}

function describeWhole(creature: Creature): string {
  return [describeCreature(creature), describeFightingFigures(creature)].filter(Boolean).join(", ");
}

function refuseBuiltIn(world: BestiaryWorld, { id, name }: Ref, change: string): void {
  if (lookUp(BUILT_IN_CREATURES.in(world).flat(), id))
    refuse(`${name} is built in, and the rules call for it, so it cannot be ${change}.`);
}

/** Gives a creature the plural and the traits that it has when nobody says. */
function completed<Given extends Ref & InputOf<typeof OPTIONAL_FIELDS>>(
  given: Given,
): Given & Pick<Creature, "plural" | "traits"> {
  const { name, plural = `${name}s`, traits = [] } = given;
  return { ...given, plural, traits: traits.filter((trait) => trait !== "none") };
}
