// Bringing foes into a fight.

import * as Struct from "effect/Struct";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { newName, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { folded, refTo, sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import type { Band } from "../bestiary/band.ts";
import { type Creature, creatureField, findCreature, lookUpCreature } from "../bestiary/creatures.ts";
import { fightingFiguresOf } from "../bestiary/figures.ts";
import { rollNumber } from "../encounters/bands.ts";
import type { Encounter } from "../encounters/encounters.ts";
import { placeField } from "../places/places.ts";
import type { Party } from "../roster/roster.ts";
import { rollAmount } from "../roster/wounds.ts";
import { trueNameOf } from "./combatants.ts";
import { FoesFigured, FoesJoined } from "./events.ts";
import { type FightsWorld, FOES, type Foe, foesOf } from "./fights.ts";
import { askForCreature } from "./figures.ts";
import { FOE_RULES } from "./powers.ts";
import { FOE_HIT_POINTS } from "./purposes.ts";

const MOST_FOES = 100;

export const FOE_FIELDS = {
  creature: optional(creatureField("A creature from the bestiary")),
  number: optional(text("How many, or dice such as 2d4; by default 1", 200)),
  as: optional(newName("What the players are to call one, if not by its own name")),
  hp: optional(text("Hit points for each, or dice, in place of its hit dice", 200)),
  plane: optional(placeField("Where they are, if they strike from another plane")),
};
export type FoeOrders = InputOf<typeof FOE_FIELDS>;

/** What a game's rules have rolled for the one at some index of a band, in place of its creature's hit dice. */
export const ROLLED_HIT_DICE: Hook<(band: Band, index: number) => string | undefined> = defineHook();

/** The same for a descending armour class. */
export const ROLLED_ARMOUR_CLASS: Hook<(band: Band) => number | undefined> = defineHook();

/** The orders count for more than the encounter, if there is one. */
export function muster(play: Play<FightsWorld>, party: Party, orders: FoeOrders, met?: Encounter): void {
  const creature = creatureFor(play.world, orders, met);
  const id = play.newId("group");
  const number =
    orders.number === undefined ? (met?.number ?? 1) : rollNumber(play, { id, party }, orders.number);
  if (!Number.isInteger(number) || number < 1)
    refuse("--number must be a whole number from 1, or dice such as 2d4.", "usage");
  if (Number(orders.hp) < 1) refuse("--hp must be at least 1, or dice such as 2d8.", "usage");
  const present = foesOf(play.world, party.id);
  if (present.length + number > MOST_FOES)
    refuse(
      `A fight holds at most ${MOST_FOES} foes, and that makes ${grouped(present.length + number)}. Give a smaller --number.`,
      "too-large",
    );

  const group = { id, ...shownKind(creature, orders, met, present) };
  const [shown, own] = [numbering(group.name, present), numbering(creature.name, present)];
  const band = orders.creature === undefined ? met : undefined;
  const plane =
    orders.plane ??
    FOE_RULES.in(play.world).flatMap((rules) => rules.fightsFrom(play.world, party, creature) ?? [])[0];
  const [ac] = band ? ROLLED_ARMOUR_CLASS.in(play.world).flatMap((rolled) => rolled(band) ?? []) : [];
  const foes = Array.from({ length: number }, (_, index) => {
    const [foe, name] = [play.newId("foe"), own(index)];
    const dice =
      orders.hp ?? (band && rolledHitDice(play.world, band, index)) ?? hitDiceOf(play.world, creature);
    const occasion = { subject: { id: foe, party }, purpose: FOE_HIT_POINTS, about: `${name}'s hit points` };
    const hp = Math.max(1, rollAmount(play, occasion, dice));
    return {
      id: foe,
      name,
      creature: creature.id,
      ...(plane && { plane }),
      hp,
      maxHp: hp,
      ...(ac !== undefined && { ac }),
    };
  });
  play.emit(
    FoesJoined.make({
      party: refTo(party),
      group,
      foes: foes.map((foe, index) => ({ id: foe.id, name: shown(index) })),
    }),
  );
  const kind = number > 1 ? creature.plural : creature.name;
  play.emit(FoesFigured.make({ party: refTo(party), ...(group.name !== creature.name && { kind }), foes }));
}

function creatureFor(world: FightsWorld, orders: FoeOrders, met: Encounter | undefined): Creature {
  const id = orders.creature ?? met?.creature;
  if (id !== undefined) return findCreature(world, id);
  if (!met) refuse("There is no encounter in hand. Say what is fought, with --creature.", "usage");
  const cause = `"${met.what}" is not in the bestiary. Say what is fought, with --creature.`;
  return (
    lookUpCreature(world, met.what) ??
    refuse(withRemedy(cause, "Or add it with", "creature", "add", met.what, "--hit-dice", "DICE"))
  );
}

/** What the DM has described in other words keeps its secret, and so do more of its kind. */
function shownKind(
  creature: Creature,
  { as }: FoeOrders,
  met: Encounter | undefined,
  present: readonly Foe[],
): { name: string; plural: string } {
  if (as !== undefined) return { name: as, plural: `${as}s` };
  const fellow = present.findLast(({ truth }) => truth?.creature === creature.id);
  if (fellow) return Struct.pick(fellow.group, ["name", "plural"]);
  const words = met?.shownAs && folded(met.shownAs);
  const isNamed = !words || [creature.name, creature.plural].some((name) => words.includes(folded(name)));
  return isNamed ? Struct.pick(creature, ["name", "plural"]) : { name: "Foe", plural: FOES };
}

/** Gives "Ghoul 4" for the first that comes after Ghoul 3. */
function numbering(kind: string, present: readonly Foe[]): (index: number) => string {
  const names = present.flatMap((foe) => [foe.name, trueNameOf(foe)]);
  const taken = names.map((name) =>
    sameName(name.replace(/ \d+$/, ""), kind) ? Number(name.split(" ").at(-1)) : 0,
  );
  const last = Math.max(0, ...taken);
  return (index) => `${kind} ${last + index + 1}`;
}

function hitDiceOf(world: FightsWorld, creature: Creature): string {
  return fightingFiguresOf(world, creature).hitDice ?? askForCreature(creature, "hitDice");
}

function rolledHitDice(world: FightsWorld, band: Band, index: number): string | undefined {
  return ROLLED_HIT_DICE.in(world).flatMap((rolled) => rolled(band, index) ?? [])[0];
}
