import { refuse } from "../../../text/refusal.ts";
import { listOf } from "../../../text/words.ts";
import type { Plane } from "../../foundation/planes/planes.ts";
import { bonusesOn, type Thing, thingOn } from "../items/on-planes.ts";
import { copiedSpell } from "../lookups/item.ts";
import { noEffect, type Ruling } from "../ruling.ts";
import { classesOf } from "../spells/spell.ts";
import {
  type Circumstances,
  casterClassIn,
  spellOn,
  strangeSpellOn,
  versionFor,
  versionsOf,
} from "../spells/spells.ts";
import type { Casting } from "./casting.ts";

/** A name that is not in the lists is refused, so that a slip of the pen goes on no record. */
export function spellMeant(
  name: string,
  plane: Plane,
  given: Circumstances & { class?: string },
): Pick<Casting, "name" | "ruling"> {
  const versions = versionsOf(name);
  const [first] = versions;
  if (!first) {
    const ruling = strangeSpellOn(name, plane, given);
    return ruling.outcome === "unknown" ? refuse(ruling.text, "not-found") : { name, ruling };
  }
  const classes = (): string => listOf(versions.flatMap(classesOf), "or");
  const spell =
    versionFor(versions, casterClassIn(given.class)) ??
    (plane.family === "astral"
      ? refuse(`${first.name} differs by class here. Give --class ${classes()}.`, "usage")
      : first);
  return { name: spell.name, ruling: spellOn(spell, plane, given) };
}

export function thingInUse(thing: Thing, plane: Plane, given: Circumstances & { spell?: string }): Ruling {
  const ruling = thingOn(thing, plane, given, copiedSpell(given.spell));
  if (!bonusesOn(thing, plane).magical) return noEffect(ruling.text);
  const isStrange = ruling.outcome === "unknown" && !thing.kind && given.spell === undefined;
  return isStrange ? refuse(ruling.text, "not-found") : ruling;
}
