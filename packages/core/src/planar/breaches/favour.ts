import { clockOf } from "../../engine/time/clocks.ts";
import { isFoe, partyAround } from "../../tabletop/fights/combatants.ts";
import type { FightsWorld } from "../../tabletop/fights/fights.ts";
import { truthOf } from "../../tabletop/fights/fights.ts";
import { creatureOf } from "../../tabletop/fights/figures.ts";
import type { Blow, Modifier } from "../../tabletop/fights/modifiers.ts";
import { findCharacter, type Party } from "../../tabletop/roster/roster.ts";
import { folded } from "../../text/names.ts";
import { AIR, EARTH, FIRE, NEGATIVE, POSITIVE, WATER } from "../foundation/planes/planes.ts";
import type { Leak } from "../foundation/sites/leaks.ts";
import type { BreachesWorld } from "./breaches.ts";
import { breachAround, hasTrait } from "./breaches.ts";
import { weakEnergyOf } from "./effects.ts";

// What a breach does to the magic and the fights inside it.

const PLANE_OF: Readonly<Record<string, string>> = {
  air: AIR,
  earth: EARTH,
  fire: FIRE,
  water: WATER,
  positive: POSITIVE,
  negative: NEGATIVE,
};

export function leakInto(world: BreachesWorld, party: Party): Leak | undefined {
  const breach = breachAround(world, party, clockOf(world, party.id));
  if (!breach) return undefined;
  const favours = PLANE_OF[weakEnergyOf(breach) ?? ""];
  return { killsMagic: hasTrait(breach, "dead-magic"), ...(favours && { favours }) };
}

export function favouredBlow(world: BreachesWorld & FightsWorld, { attacker }: Blow): Modifier[] {
  return isFavoured(world, attacker) ? [{ reason: "Its own element or energy leaks in here", toHit: 1 }] : [];
}

/** A foe's subtype is the plane that it is native to. A character's is a free field, as in "Subtype: fire". */
export function isFavoured(world: BreachesWorld & FightsWorld, id: string): boolean {
  const who = world.foes.find((foe) => foe.id === id) ?? findCharacter(world, id);
  const party = partyAround(world, who);
  const favours = party && leakInto(world, party)?.favours;
  if (!favours) return false;
  if (isFoe(who)) return truthOf(who).plane === undefined && creatureOf(world, who).native === favours;
  const subtypes = (who.sheet.field ?? []).flatMap(
    (text) => /^subtypes? ?[:=](.*)/.exec(folded(text))?.[1]?.match(/\p{L}+/gu) ?? [],
  );
  return subtypes.some((subtype) => PLANE_OF[subtype] === favours);
}
