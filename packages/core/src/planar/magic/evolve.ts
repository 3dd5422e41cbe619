import { type Evolver, on } from "../../engine/log/evolve.ts";
import type { EventType } from "../../engine/log/fact.ts";
import { without } from "../../engine/world/lists.ts";
import { ItemChanged, ItemGained, ItemGiven, ItemRemoved, StackGiven } from "../../tabletop/items/events.ts";
import {
  CharacterRemoved,
  PartyFormed,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
  PartySplit,
} from "../../tabletop/roster/events.ts";
import { CordSevered } from "../astral/death-events.ts";
import { BodiesFormed } from "../astral/travel-events.ts";
import { ASTRAL } from "../foundation/planes/planes.ts";
import { TripCompleted, TripStarted } from "../foundation/trips/events.ts";
import { AfflictionEnded, CharacterAfflicted, DetectionTried, SpellsRecovered } from "./events.ts";
import { planeOfItem } from "./items/carried.ts";
import { isCaptivity, type MagicWorld, planeUnder } from "./magic.ts";

/** Whatever can put a character or an item on another plane. */
const MOVES: readonly Pick<EventType, "type">[] = [
  TripStarted,
  TripCompleted,
  BodiesFormed,
  CordSevered,
  PartyFormed,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
  PartySplit,
  ItemGained,
  ItemGiven,
  StackGiven,
  ItemChanged,
  ItemRemoved,
];

export const evolveMagic: readonly Evolver<MagicWorld>[] = [
  on(CharacterAfflicted, (world, { casting: _, character, ...affliction }) => ({
    afflictions: [...world.afflictions, { character: character.id, ...affliction }],
  })),
  on(AfflictionEnded, (world, { character, kind }) => ({
    afflictions: world.afflictions.filter((each) => each.character !== character.id || each.kind !== kind),
  })),
  on(CharacterRemoved, (world, { character }) => ({
    afflictions: without(world.afflictions, (each) => each.character === character.id),
  })),
  on(DetectionTried, (world, { character, failures, learned }) => ({
    detectMagic: { ...world.detectMagic, [character.id]: learned ? ("learned" as const) : failures },
  })),
  on(SpellsRecovered, (world, { character }) => ({
    spellsRecovered: [...world.spellsRecovered, character.id],
  })),
  on(CordSevered, (world, { slain }) => ({
    afflictions: world.afflictions.filter(
      (each) => !isCaptivity(each) || slain.every(({ id }) => id !== each.character),
    ),
  })),
  on(StackGiven, ({ liftedCurses }, { item, stack }) => ({
    liftedCurses: liftedCurses.includes(item.id) ? [...liftedCurses, stack] : liftedCurses,
  })),
  ...MOVES.map(({ type }) => ({ type, apply: settle })),
];

function settle(world: MagicWorld): Partial<MagicWorld> {
  const lifted = world.items.filter((item) => {
    if (item.plus !== -1) return false;
    const { id, family } = planeOfItem(world, item);
    return id === ASTRAL || (family !== "prime" && world.liftedCurses.includes(item.id));
  });
  return {
    spellsRecovered: world.spellsRecovered.filter((id) => planeUnder(world, id).id === ASTRAL),
    liftedCurses: lifted.map(({ id }) => id),
  };
}
