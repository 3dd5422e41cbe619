import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import { on } from "../../engine/log/evolve.ts";
import { defineEvent, ownRule } from "../../engine/log/fact.ts";
import type { Due, Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { TimePassed } from "../../engine/time/clocks.ts";
import { DAY } from "../../engine/time/game-time.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { Ref, refTo } from "../../text/names.ts";
import { counted } from "../../text/words.ts";
import { CharacterHealed } from "../roster/events.ts";
import { dateAfter, livedUntil, ownTimeAt } from "../roster/own-time.ts";
import {
  type Character,
  findCharacter,
  hitPointsOf,
  type Party,
  type RosterWorld,
  woundedIn,
} from "../roster/roster.ts";
import { roster } from "../roster/system.ts";

export const HealingSlice = Schema.Struct({
  /** By character id: how much of the day that their next hit point takes has gone by. */
  restSeconds: Schema.Record(Schema.String, Schema.Int),
});
export type HealingWorld = RosterWorld & typeof HealingSlice.Type;

/** What makes rest do more or less than a hit point a day. */
export interface HealingInfluence {
  /** The time that the party spends where it is does not count at all. */
  halts?(world: RosterWorld, party: Party): boolean;
  /** Against the usual rate. */
  rate?(world: RosterWorld, party: Party, time: number): number;
}

export const HEALING_INFLUENCES: Hook<HealingInfluence> = defineHook();

const DayRested = defineEvent("DayRested", Schema.Struct({ character: Schema.String }), { hidden: true });

/** Sums up a stretch of rest, whose single days the story passes over. */
export const WoundsMended = defineEvent(
  "WoundsMended",
  Schema.Struct({ character: Ref, hp: Schema.Int, whole: Schema.Boolean }),
  {
    tell: ({ character, hp, whole }) =>
      `${character.name} has healed ${whole ? "fully, " : ""}to ${counted(hp, "hit point")}`,
    rule: ownRule("A wounded character regains a hit point a day."),
  },
);

export const healing: RuleSystem<HealingWorld> = {
  name: "healing",
  needs: [roster],
  slice: defineSlice(HealingSlice, { version: 1, initial: { restSeconds: {} } }),
  events: [DayRested, WoundsMended],
  evolve: [
    on(TimePassed, (world: HealingWorld, { parties, to }) => {
      const rested = world.parties
        .filter(({ id }) => parties.includes(id))
        .flatMap((party) =>
          mendingIn(world, party).map(
            ({ id }) => [id, restOf(world, id) + livedUntil(world, party.id, to)] as const,
          ),
        );
      return rested.length > 0
        ? { restSeconds: { ...world.restSeconds, ...Object.fromEntries(rested) } }
        : {};
    }),
    on(DayRested, (world: HealingWorld, { character }) => ({
      restSeconds: Record.remove(world.restSeconds, character),
    })),
  ],
  due: (world) =>
    world.parties.flatMap((party) =>
      mendingIn(world, party).map((character) => nextHitPoint(world, party, character)),
    ),
};

/** Says how those who are still hurt have mended since an earlier world. */
export function tellOfMending(play: Play<HealingWorld>, before: HealingWorld): void {
  for (const character of play.world.characters) {
    const earlier = before.characters.find(({ id }) => id === character.id);
    if (character.wounds > 0 && character.wounds < (earlier?.wounds ?? 0)) noteMending(play, character);
  }
}

function nextHitPoint(world: HealingWorld, party: Party, { id }: Character): Due<HealingWorld> {
  const at = dateAfter(world, party.id, DAY - restOf(world, id));
  return {
    at,
    party: party.id,
    happen(play) {
      play.follow(party.id);
      play.emit(DayRested.make({ character: id }));
      const character = findCharacter(play.world, id);
      // At half the rate, it is every other day that counts.
      const [rate, day] = [
        rateFor(play.world, party, at - 1),
        Math.floor(ownTimeAt(play.world, party.id, at) / DAY),
      ];
      const amount = Math.min(character.wounds, Math.floor(rate * (day + 1)) - Math.floor(rate * day));
      if (amount === 0) return;
      const hp = (hitPointsOf(character) ?? 0) + amount;
      play.emit(CharacterHealed.make({ character: refTo(character), amount, hp, byRest: true, daily: true }));
      if (amount === character.wounds) noteMending(play, findCharacter(play.world, id));
    },
  };
}

function noteMending(play: Play, character: Character): void {
  const hp = hitPointsOf(character) ?? 0;
  play.emit(WoundsMended.make({ character: refTo(character), hp, whole: character.wounds === 0 }));
}

function mendingIn(world: HealingWorld, party: Party): Character[] {
  const wounded = woundedIn(world).filter(({ id }) => party.members.includes(id));
  return wounded.length > 0 && HEALING_INFLUENCES.in(world).some(({ halts }) => halts?.(world, party))
    ? []
    : wounded;
}

function rateFor(world: HealingWorld, party: Party, time: number): number {
  return HEALING_INFLUENCES.in(world).reduce(
    (product, { rate }) => product * (rate?.(world, party, time) ?? 1),
    1,
  );
}

function restOf(world: HealingWorld, character: string): number {
  return world.restSeconds[character] ?? 0;
}
