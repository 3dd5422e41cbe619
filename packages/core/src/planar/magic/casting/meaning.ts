import { refuse } from "../../../text/refusal.ts";
import { listOf } from "../../../text/words.ts";
import type { Plane } from "../../foundation/planes/planes.ts";
import { backfire, ENHANCED, FAILS, REDUCED, SAME } from "../charts/changes.ts";
import { bonusesOn, type Thing, thingOn } from "../items/on-planes.ts";
import { copiedSpell } from "../lookups/item.ts";
import type { MagicWorld } from "../magic.ts";
import { noEffect, type Ruling, reading, UNCOVERED } from "../ruling.ts";
import { figuresLike, versionsIn, versionsOfOwn, workingsGiven } from "../spells/own.ts";
import { classesOf } from "../spells/spell.ts";
import { casterClassIn, spellOn, strangeSpellOn, versionFor } from "../spells/spells.ts";
import type { Casting } from "./casting.ts";

type Given = Casting["given"];

/** A name that is in no list is cast as written on a Prime, and elsewhere waits for the DM's ruling. */
export function spellMeant(
  world: MagicWorld,
  name: string,
  plane: Plane,
  given: Given & { class?: string; like?: string },
): Pick<Casting, "name" | "ruling"> {
  const versions =
    given.like === undefined
      ? versionsIn(world, name)
      : versionsOfOwn({ name, ...figuresLike(world, given.like) });
  const [first] = versions;
  if (!first) {
    const strange = { name, initials: "", row: undefined, astral: UNCOVERED };
    return {
      name,
      ruling: plane.family === "prime" ? spellOn(strange, plane, given) : strangeSpellOn(name, plane, given),
    };
  }
  const classes = (): string => listOf(versions.flatMap(classesOf), "or");
  const spell =
    versionFor(versions, casterClassIn(given.class)) ??
    (plane.family === "astral"
      ? refuse(`${first.name} differs by class here. Give --class ${classes()}.`, "usage")
      : first);
  return {
    name: spell.name,
    ruling: reading(spellOn(spell, plane, given), ...(versions.length > 1 ? ["class"] : [])),
  };
}

/** A name that is neither an item at hand nor in the lists is refused, so that a slip of the pen goes on no record. */
export function thingInUse(
  world: MagicWorld,
  thing: Thing,
  plane: Plane,
  given: Given & { spell?: string },
  isAtHand = false,
): Ruling {
  const ruling = thingOn(thing, plane, given, copiedSpell(world, given.spell));
  if (!bonusesOn(thing, plane).magical) return noEffect(ruling.text);
  const isStrange = ruling.outcome === "unknown" && !thing.kind && given.spell === undefined;
  return isStrange && !isAtHand && !given.result ? refuse(ruling.text, "not-found") : ruling;
}

/** Puts what the DM says of one casting over what the lists and the plane say. */
export function overruled(ruling: Ruling, given: Given): Ruling {
  const { result, works, amount } = given;
  const worked = { ...ruling, ...workingsGiven(given) };
  if (!result) return worked;
  if (works) refuse("Give --works or --result, but not both.", "usage");
  const changes = {
    works: SAME,
    enhanced: ENHANCED,
    reduced: REDUCED,
    fails: FAILS,
    backfires: backfire(100, amount),
  };
  return { ...worked, outcome: "altered", retained: false, reads: [], changes: changes[result] };
}
