import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { parseDice } from "../../../dice/notation.ts";
import { type Command, defineCommand } from "../../../engine/catalogue/commands.ts";
import { nameOf, newName, optional } from "../../../engine/catalogue/fields.ts";
import { Unset, unsetField, unsetIn, withUnset } from "../../../engine/catalogue/unset.ts";
import { type Evolver, on } from "../../../engine/log/evolve.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { formatDuration } from "../../../engine/time/game-time.ts";
import { without } from "../../../engine/world/lists.ts";
import { findNamed, lookUp, Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import type { MagicWorld } from "../magic.ts";
import { calledExactly } from "../names.ts";
import { figuresLike, OWN_SPELL_FIELDS, type OwnFigures, OwnSpell } from "./own.ts";
import { SPELLS } from "./spells.ts";

const MOST_SPELLS = 1000;

export const SpellAdded = defineEvent("SpellAdded", OwnSpell, {
  upkeep: true,
  tell: (spell) => `${spell.name} is added to the spells: ${describeSpell(spell)}`,
});

/** The whole of what a spell now is. */
export const SpellChanged = defineEvent("SpellChanged", Schema.Struct({ ...OwnSpell.fields, unset: Unset }), {
  upkeep: true,
  tell: ({ unset, ...spell }) =>
    withUnset(`${spell.name} is now: ${describeSpell(spell)}`, unset, { like: "likeness", for: "duration" }),
});

export const SpellRemoved = defineEvent("SpellRemoved", Schema.Struct({ spell: Ref }), {
  upkeep: true,
  tell: ({ spell }) => `${spell.name} is removed from the spells`,
});

export const evolveSpells: readonly Evolver<MagicWorld>[] = [
  on(SpellAdded, ({ ownSpells }, spell) => ({ ownSpells: [...ownSpells, spell] })),
  on(SpellChanged, ({ ownSpells }, { unset: _, ...spell }) => ({
    ownSpells: ownSpells.map((each) => (each.id === spell.id ? spell : each)),
  })),
  on(SpellRemoved, ({ ownSpells }, { spell }) => ({
    ownSpells: without(ownSpells, ({ id }) => id === spell.id),
  })),
];

const ownSpellField = nameOf("spell", findOwnSpell, "Which of your own spells");

const add = defineCommand({
  name: "spell add",
  summary: "Add a spell that the lists lack, perhaps like one that they have",
  role: "dm",
  positionals: ["name"],
  fields: { name: newName("What it is called"), ...OWN_SPELL_FIELDS },
  run(play: Play<MagicWorld>, { name, ...given }) {
    if (play.world.ownSpells.length >= MOST_SPELLS)
      refuse("A campaign can add at most 1,000 spells.", "too-large");
    play.emit(SpellAdded.make(checked(play.world, { id: play.newId("spell"), name }, given)));
  },
});

const set = defineCommand({
  name: "spell set",
  summary: "Correct or rename one of your own spells",
  role: "dm",
  positionals: ["spell"],
  fields: {
    spell: ownSpellField,
    name: optional(newName("A new name")),
    ...OWN_SPELL_FIELDS,
    unset: unsetField(Struct.keys(OWN_SPELL_FIELDS)),
  },
  stored: (world: MagicWorld, id) => findOwnSpell(world, id),
  run(play: Play<MagicWorld>, { spell: id, ...changes }) {
    if (Object.keys(changes).length === 0) refuse("Say what to change, such as --like Fireball.", "usage");
    const before = findOwnSpell(play.world, id);
    const { name = before.name, unset, ...given } = changes;
    const kept = { ...Struct.omit(before, unsetIn(changes)), id, name };
    play.emit(SpellChanged.make({ ...checked(play.world, kept, given), ...(unset && { unset }) }));
  },
});

const remove = defineCommand({
  name: "spell remove",
  summary: "Remove one of your own spells",
  role: "dm",
  positionals: ["spell"],
  fields: { spell: ownSpellField },
  run: (play: Play<MagicWorld>, { spell }) =>
    play.emit(SpellRemoved.make({ spell: refTo(findOwnSpell(play.world, spell)) })),
});

export const spellCommands: readonly Command<MagicWorld>[] = [add, set, remove];

/** "like Fireball, harms 3d6, leaves blinded, for 2m". */
export function describeSpell({
  like,
  row,
  astral,
  does,
  amount,
  condition,
  for: seconds,
}: OwnSpell): string {
  const doing = does && { heal: "heals", harm: "harms", nothing: "neither heals nor harms" }[does];
  const parts = [
    like && `like ${like}`,
    row && `${row} on Chart H`,
    astral && `${astral.replace("-", " ")} on the Astral`,
    [doing, amount].filter(Boolean).join(" "),
    condition && `leaves its target ${condition}`,
    seconds && `lasts ${formatDuration(seconds)}`,
  ];
  return parts.filter(Boolean).join(", ") || "the DM rules on it, off the Prime";
}

function findOwnSpell({ ownSpells }: MagicWorld, name: string): OwnSpell {
  const [builtIn] = lookUp(ownSpells, name) ? [] : calledExactly(SPELLS, name);
  if (builtIn)
    refuse(`${builtIn.name} is built in. Add a spell --like it under another name, and change that.`);
  return findNamed("spell of your own", ownSpells, name);
}

function checked(world: MagicWorld, kept: OwnSpell, { like, ...given }: OwnFigures): OwnSpell {
  const others = without(world.ownSpells, ({ id }) => id === kept.id);
  const [namesake] = calledExactly([...others, ...SPELLS], kept.name);
  if (namesake)
    refuse(`There is already a spell called "${namesake.name}". Choose another name.`, "conflict");
  const spell = { ...kept, ...(like && figuresLike(world, like)), ...given };
  if (spell.amount === undefined) return spell;
  const amount = parseDice(spell.amount).text;
  if (!amount.includes("d") && !/^\d{1,6}$/.test(amount))
    refuse("--amount must be a whole number of hit points, or dice such as 2d6.", "usage");
  if (spell.does === "nothing" || !(spell.does ?? spell.like ?? spell.row))
    refuse("Say with --does whether the amount is to heal or to harm.", "usage");
  return { ...spell, amount };
}
