import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import { type Evolver, on } from "../../../engine/log/evolve.ts";
import { defineEvent, ownRule } from "../../../engine/log/fact.ts";
import type { Due } from "../../../engine/play/play.ts";
import { TimePassed } from "../../../engine/time/clocks.ts";
import { MINUTE } from "../../../engine/time/game-time.ts";
import { isFighting } from "../../../tabletop/fights/fights.ts";
import { carriedBy } from "../../../tabletop/items/items.ts";
import { CharacterHealed } from "../../../tabletop/roster/events.ts";
import { dateAfter, livedUntil } from "../../../tabletop/roster/own-time.ts";
import {
  type Character,
  findCharacter,
  hitPointsOf,
  partyOf,
  woundedIn,
} from "../../../tabletop/roster/roster.ts";
import { Ref, refTo } from "../../../text/names.ts";
import { counted } from "../../../text/words.ts";
import { isMagicDeadFor } from "../leaks.ts";
import { type MagicWorld, planeUnder } from "../magic.ts";
import { scaleOf } from "../ruling.ts";
import { thingOf } from "./carried.ts";
import { thingOn } from "./on-planes.ts";

const TURN = 10 * MINUTE;

/** `whole` is the hit points, where this one is the last. */
export const Regenerated = defineEvent(
  "Regenerated",
  Schema.Struct({ character: Ref, whole: Schema.optionalKey(Schema.Int) }),
  {
    hidden: true,
    tell: ({ character, whole }) =>
      whole === undefined
        ? undefined
        : `${character.name} has regenerated fully, to ${counted(whole, "hit point")}`,
    rule: ownRule(
      "A Ring of Regeneration restores a hit point each ten minutes, at the rate that Chart J gives.",
    ),
  },
);

export const evolveRegrowth: readonly Evolver<MagicWorld>[] = [
  on(TimePassed, (world: MagicWorld, { parties, to }) => {
    const grown = regenerating(world)
      .filter(({ party }) => parties.includes(party))
      .map(({ id, party, rate }) => [id, grownOf(world, id) + rate * livedUntil(world, party, to)] as const);
    return grown.length > 0
      ? { regrowthSeconds: { ...world.regrowthSeconds, ...Object.fromEntries(grown) } }
      : {};
  }),
  on(Regenerated, ({ regrowthSeconds }: MagicWorld, { character }) => ({
    regrowthSeconds: Record.remove(regrowthSeconds, character.id),
  })),
];

export function regrowthDue(world: MagicWorld): Due<MagicWorld>[] {
  return regenerating(world).map(({ id, party, rate }) => ({
    at: dateAfter(world, party, Math.max(0, Math.ceil((TURN - grownOf(world, id)) / rate))),
    party,
    happen(play) {
      play.follow(party);
      const wearer = findCharacter(play.world, id);
      const [character, hp, isWhole] = [refTo(wearer), (hitPointsOf(wearer) ?? 0) + 1, wearer.wounds === 1];
      const isTold = isFighting(play.world, party);
      play.emit(CharacterHealed.make({ character, amount: 1, hp, ...(!isTold && { daily: true }) }));
      play.emit(Regenerated.make({ character, ...(isWhole && { whole: hp }) }, { hidden: !isWhole }));
    },
  }));
}

function regenerating(world: MagicWorld): { id: string; party: string; rate: number }[] {
  return woundedIn(world).flatMap((character) => {
    const party = partyOf(world, character.id);
    const rate = party && rateFor(world, character);
    return party && rate ? { id: character.id, party: party.id, rate } : [];
  });
}

function rateFor(world: MagicWorld, { id }: Character): number | undefined {
  const ring = carriedBy(world, id)
    .filter(({ magical }) => magical)
    .map((item) => thingOf(world, item))
    .find(({ kind }) => kind?.rows?.includes("regeneration"));
  return ring && !isMagicDeadFor(world, id) ? scaleOf(thingOn(ring, planeUnder(world, id), {})) : undefined;
}

function grownOf({ regrowthSeconds }: MagicWorld, id: string): number {
  return regrowthSeconds[id] ?? 0;
}
