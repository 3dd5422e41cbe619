// What the planes do to the weapons, the armour and the damaging spells of a fight.

import * as Struct from "effect/Struct";
import { groupedBy } from "../../engine/world/lists.ts";
import { type Creature, isAnyOf } from "../../tabletop/bestiary/creatures.ts";
import { creatureOf } from "../../tabletop/fights/figures.ts";
import type { Blow, HarmfulSpell, Modifier, SpellHarm } from "../../tabletop/fights/modifiers.ts";
import { OVERBEAR } from "../../tabletop/fights/powers.ts";
import { refuse } from "../../text/refusal.ts";
import { signed } from "../../text/words.ts";
import { staysOnPrime } from "../foundation/creatures/creatures.ts";
import { ASTRAL, findPlane, NEGATIVE, type Plane, planeOf, thePlane } from "../foundation/planes/planes.ts";
import { type Magic, refuseUnlessFitToCast } from "./casting/casting.ts";
import { spellMeant } from "./casting/meaning.ts";
import { resolve } from "./casting/resolve.ts";
import { meetSleet } from "./casting/sleet.ts";
import { measuresOn } from "./figures.ts";
import { thingOf } from "./items/carried.ts";
import { bonusesOn, type Thing, thingFrom } from "./items/on-planes.ts";
import { isMagicDeadFor } from "./leaks.ts";
import { reachOf } from "./lookups/weapon-reach.ts";
import type { MagicWorld } from "./magic.ts";
import { scaleOf } from "./ruling.ts";

export function weaponOnPlanes(world: MagicWorld, blow: Blow): Modifier[] {
  const [from, to] = [findPlane(world, blow.from), findPlane(world, blow.to)];
  const { name, plus = 0 } = blow.weapon;
  const thing = "id" in blow.weapon ? thingOf(world, blow.weapon) : thingFrom(name, { plus });
  const isDead = isMagicDeadFor(world, blow.attacker);
  const here = isDead ? 0 : (bonusesOn(thing, from).plus ?? 0);
  const change = here - plus;
  const reason = plusOn(from, name, here, isDead);
  const ofPlane = change === 0 ? [] : [{ reason, toHit: change, damage: change }];
  if (from.id === ASTRAL && name.toLowerCase().startsWith(OVERBEAR))
    refuse("Nobody can be overborne on the Astral. Grappling and pummelling are possible.");
  const creature = creatureStruck(world, blow);
  if (from.id === to.id) {
    const isVain =
      to.id === NEGATIVE && here === 0 && /\bsilver/i.test(name) && creature && isAnyOf(creature, "undead");
    return isVain ? [...ofPlane, { reason: "Silver does not harm it here", harmless: true }] : ofPlane;
  }
  if (from.id === ASTRAL && to.family === "prime" && creature && staysOnPrime(creature))
    return [...ofPlane, { reason: "What gazes into the Astral can be struck from it", reaches: true }];

  const { reaches, working, result } = reachOf(world, { ...thing, plus }, from, to);
  if (!reaches)
    refuse(
      `The target is on ${thePlane(to)}, and the attack is with ${name}. ${[...working, result].join(" ")} A DM can rule otherwise with --hit or --miss.`,
    );
  return [...ofPlane, { reason: "Across a plane line only the plus counts", crosses: true }];
}

/** A sheet's armour class is as it stands at home, with the best of each sort of protection that is carried. */
export function armourOnPlanes(world: MagicWorld, { target, targetsItems, to }: Blow): Modifier[] {
  const things = targetsItems
    .filter(({ plus }) => plus)
    .map((item) => thingOf(world, item))
    .filter(({ kind }) => kind?.arms === "protection")
    .sort((one, other) => (other.plus ?? 0) - (one.plus ?? 0));
  return [...groupedBy(things, sortOfProtection).values()].flatMap(([best]) => {
    if (!best?.plus) return [];
    const plane = findPlane(world, to);
    const isDead = isMagicDeadFor(world, target);
    const here = isDead ? 0 : (bonusesOn(best, plane).plus ?? 0);
    return here === best.plus
      ? []
      : { reason: plusOn(plane, `the target's ${best.name}`, here, isDead), toHit: best.plus - here };
  });
}

function sortOfProtection({ name, kind }: Thing): string {
  if (kind?.rows?.includes("armour"))
    return /shield|buckler|attractor/i.test(`${name} ${kind.name}`) ? "shield" : "armour";
  return kind?.name ?? name;
}

function plusOn(plane: Plane, name: string, plus: number, isDead: boolean): string {
  return `${isDead ? "In dead magic" : `On ${thePlane(plane)}`} ${name} ${plus === 0 ? "has no plus" : `is ${signed(plus)}`}`;
}

function creatureStruck(world: MagicWorld, { target }: Blow): Creature | undefined {
  const foe = world.foes.find(({ id }) => id === target);
  return foe && creatureOf(world, foe);
}

/** Where no rule covers the plane, the DM who deals the damage has let the spell work. */
export function castHarmfully(
  play: Magic,
  { name, caster, party, struck, damage, alignment = caster?.sheet.alignment }: HarmfulSpell,
): SpellHarm {
  if (caster) refuseUnlessFitToCast(play.world, caster);
  const plane = planeOf(play.world, party);
  const known = { ...(caster && measuresOn(caster.sheet)), ...(alignment && { alignment }) };
  const spell = spellMeant(play.world, name, plane, known);
  const given = { ...known, works: spell.ruling.outcome === "unknown" };
  const subject = { id: play.newId("casting"), party, ...(caster && { character: caster }) };
  const casting = {
    ...subject,
    ...spell,
    // Whom it strikes, and for how much, is the command's to play.
    ruling: Struct.omit(spell.ruling, ["usualAmount", "usualSeconds", "leaves", "ends"]),
    means: "spell",
    caster,
    targets: [],
    foes: [],
    plane,
    given,
  } as const;
  if (!resolve(play, casting) || spell.ruling.does === "nothing") return { times: 0 };
  return { times: scaleOf(spell.ruling), fixed: meetSleet(play, casting, struck, damage) };
}
