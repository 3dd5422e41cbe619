import * as Record from "effect/Record";
import type { Evolver } from "../../../engine/log/evolve.ts";
import { on } from "../../../engine/log/evolve.ts";
import type { FactType } from "../../../engine/log/fact.ts";
import { ConditionEnded, ConditionGained, conditionCalled } from "../../../tabletop/conditions/conditions.ts";
import { CharacterRemoved, CharacterSlain } from "../../../tabletop/roster/events.ts";
import { type Character, dateOf, findCharacter } from "../../../tabletop/roster/roster.ts";
import { sameName } from "../../../text/names.ts";
import type { EtherWorld } from "../ether.ts";

// Chart E's clock, which runs while a character has the condition.

const INVISIBLE = "invisible";

export const evolveInvisibility: readonly Evolver<EtherWorld>[] = [
  on(ConditionGained, (world, { bearer, party, name }) => {
    if (party !== undefined || !sameName(name, INVISIBLE) || bearer.id in world.invisibleSince) return {};
    const since = dateOf(world, findCharacter(world, bearer.id));
    return { invisibleSince: { ...world.invisibleSince, [bearer.id]: since } };
  }),
  ...[ConditionEnded, CharacterSlain, CharacterRemoved].map((event: FactType) => on(event, forgetTheVisible)),
];

/** Undefined for one who can be seen. */
export function secondsInvisible(world: EtherWorld, character: Character): number | undefined {
  const since = world.invisibleSince[character.id];
  return since === undefined ? undefined : Math.max(0, dateOf(world, character) - since);
}

function forgetTheVisible(world: EtherWorld): Partial<EtherWorld> {
  const isInvisible = (id: string): boolean =>
    world.characters.some((each) => each.id === id) && conditionCalled(world, id, INVISIBLE) !== undefined;
  if (Object.keys(world.invisibleSince).every(isInvisible)) return {};
  return { invisibleSince: Record.filter(world.invisibleSince, (_, id) => isInvisible(id)) };
}
