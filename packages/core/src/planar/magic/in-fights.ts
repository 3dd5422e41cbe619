// What the planes do to the weapons and the damaging spells of a fight.

import type { Blow, HarmfulSpell, Modifier } from "../../tabletop/fights/modifiers.ts";
import { refuse } from "../../text/refusal.ts";
import { signed } from "../../text/words.ts";
import { findPlane, planeOf, thePlane } from "../foundation/planes/planes.ts";
import { type Magic, refuseUnlessFitToCast } from "./casting/casting.ts";
import { spellMeant } from "./casting/meaning.ts";
import { resolve } from "./casting/resolve.ts";
import { measuresOn } from "./figures.ts";
import { thingOf } from "./items/carried.ts";
import { bonusesOn, thingFrom } from "./items/on-planes.ts";
import { reachOf } from "./lookups/weapon-reach.ts";
import type { MagicWorld } from "./magic.ts";
import { scaleOf } from "./ruling.ts";

export function weaponOnPlanes(world: MagicWorld, blow: Blow): Modifier[] {
  const [from, to] = [findPlane(world, blow.from), findPlane(world, blow.to)];
  const { name, plus = 0 } = blow.weapon;
  const thing = "id" in blow.weapon ? thingOf(world, blow.weapon) : thingFrom(name, { plus });
  const here = bonusesOn(thing, from).plus ?? 0;
  const change = here - plus;
  const reason = `On ${thePlane(from)} ${name} ${here === 0 ? "has no plus" : `is ${signed(here)}`}`;
  const ofPlane = change === 0 ? [] : [{ reason, toHit: change, damage: change }];
  if (from.id === to.id) return ofPlane;

  const { reaches, working, result } = reachOf(world, { ...thing, plus }, from, to);
  if (!reaches)
    refuse(
      `The target is on ${thePlane(to)}, and the attack is with ${name}. ${[...working, result].join(" ")} A DM can rule otherwise with --hit or --miss.`,
    );
  return [...ofPlane, { reason: "Across a plane line only the plus counts", crosses: true }];
}

/** Where no rule covers the plane, the DM who deals the damage has let the spell work. */
export function castHarmfully(
  play: Magic,
  { name, caster, party, alignment = caster?.sheet.alignment }: HarmfulSpell,
): number {
  if (caster) refuseUnlessFitToCast(play.world, caster);
  const plane = planeOf(play.world, party);
  const known = { ...(caster && measuresOn(caster.sheet)), ...(alignment && { alignment }) };
  const spell = spellMeant(name, plane, known);
  const given = { ...known, works: spell.ruling.outcome === "unknown" };
  const subject = { id: play.newId("casting"), party, ...(caster && { character: caster }) };
  const casting = {
    ...subject,
    ...spell,
    means: "spell",
    caster,
    targets: [],
    foes: [],
    plane,
    given,
  } as const;
  return resolve(play, casting) ? scaleOf(spell.ruling) : 0;
}
