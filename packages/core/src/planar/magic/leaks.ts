import type { Saving } from "../../tabletop/fights/modifiers.ts";
import { partyWith } from "../../tabletop/items/owners.ts";
import { AIR, FIRE, NEGATIVE, POSITIVE, WATER } from "../foundation/planes/planes.ts";
import { leakAround } from "../foundation/sites/leaks.ts";
import type { SpellRow } from "./charts/spell-chart.ts";
import type { MagicWorld } from "./magic.ts";
import { versionsIn } from "./spells/own.ts";

// What leaks in from another plane, as through a breach, does to magic.

/** The texts give spells no descriptors, so they go by their rows of Chart H. */
const DRAWS_ON: Readonly<Partial<Record<SpellRow, string>>> = {
  fire: FIRE,
  gas: AIR,
  lightning: AIR,
  cold: WATER,
  cure: POSITIVE,
  cause: NEGATIVE,
};

/** `id` is that of a character, a foe or a party. */
export function isMagicDeadFor(world: MagicWorld, id: string): boolean {
  const party = partyWith(world, world.foes.find((foe) => foe.id === id)?.party ?? id);
  return leakAround(world, party).killsMagic ?? false;
}

export function againstFavouredSpell(world: MagicWorld, { party, spell }: Saving): number {
  const { favours } = leakAround(world, party);
  if (!favours || spell === undefined) return 0;
  return versionsIn(world, spell).some(({ row }) => row && DRAWS_ON[row] === favours) ? -1 : 0;
}
