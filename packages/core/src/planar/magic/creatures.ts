// The powers that the texts give creatures: the gaze from the Prime, and what the undead are on the Positive and the Negative.

import { type Reactor, upon } from "../../engine/play/play.ts";
import { type Creature, findCreature, isAnyOf } from "../../tabletop/bestiary/creatures.ts";
import { conditionCalled } from "../../tabletop/conditions/conditions.ts";
import { giveCondition } from "../../tabletop/conditions/giving.ts";
import { PETRIFIED } from "../../tabletop/conditions/kinds.ts";
import { bearing } from "../../tabletop/fights/combatants.ts";
import { AttackMade, FoesFigured, RoundBegan } from "../../tabletop/fights/events.ts";
import { type Foe, fightOf, standingFoes, truthOf } from "../../tabletop/fights/fights.ts";
import { type Means, means } from "../../tabletop/fights/powers.ts";
import { healFoe } from "../../tabletop/fights/wounding.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import { findParty } from "../../tabletop/roster/roster.ts";
import { lookUp } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { CROSS_FREELY, SEEK_THE_LIVING } from "../ether/encounters/realm.ts";
import { staysOnPrime } from "../foundation/creatures/creatures.ts";
import { ASTRAL, ETHEREAL, NEGATIVE, POSITIVE, PRIME } from "../foundation/planes/planes.ts";
import type { MagicWorld } from "./magic.ts";

const SEEN_FROM_THE_PRIME = [ASTRAL, ETHEREAL];
const HIT_POINTS_A_ROUND = 3;
const TIED = "tied to the Prime again";

const STONY_GAZE = means("gaze", {
  save: "petrification",
  leaves: { name: PETRIFIED },
  reaches: SEEN_FROM_THE_PRIME,
});
const DEADLY_GAZE = means("gaze", { save: "death", slays: true, reaches: SEEN_FROM_THE_PRIME });

export function powersOf(creature: Creature): Means[] {
  if (!staysOnPrime(creature)) return [];
  return [creature.id === "catoblepas" ? DEADLY_GAZE : STONY_GAZE];
}

export function fightsFrom(world: MagicWorld, { id, plane }: Party, creature: Creature): string | undefined {
  if (!staysOnPrime(creature) || !SEEN_FROM_THE_PRIME.includes(plane)) return undefined;
  return world.planes.find((each) => each.id === world.adjacent[id] && each.family === "prime")?.id ?? PRIME;
}

export const UNDEAD_ON_THE_PLANES: readonly Reactor<MagicWorld>[] = [
  upon(FoesFigured, (play, { party, foes }) => {
    for (const { creature, plane = findParty(play.world, party.id).plane } of foes)
      if (plane === POSITIVE && isAnyOf(findCreature(play.world, creature), "undead"))
        refuse("Undead cannot enter the Positive Material.");
  }),
  upon(RoundBegan, (play, { party }) => {
    for (const foe of whollyOnTheNegative(play.world, party.id))
      if (truthOf(foe).hp < truthOf(foe).maxHp) healFoe(play, foe, HIT_POINTS_A_ROUND);
  }),
  upon(AttackMade, (play, { party, attacker, target, hit }) => {
    if (!hit || !party || !lookUp(play.world.characters, target.id)) return;
    const foe = whollyOnTheNegative(play.world, party.id).find(({ id }) => id === attacker.id);
    if (foe && SEEK_THE_LIVING.includes(truthOf(foe).creature))
      giveCondition(play, { ...bearing(foe), name: TIED });
  }),
];

function whollyOnTheNegative(world: MagicWorld, party: string): Foe[] {
  const place = fightOf(world, party)?.plane;
  return standingFoes(world, party).filter((foe) => {
    const { creature, plane = place } = truthOf(foe);
    return (
      plane === NEGATIVE &&
      [...CROSS_FREELY, ...SEEK_THE_LIVING].includes(creature) &&
      !conditionCalled(world, foe.id, TIED)
    );
  });
}
