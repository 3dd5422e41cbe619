import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import { defineEvent, on } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Due, RuleSystem } from "../../engine/rule-system.ts";
import { DAY } from "../../engine/time/game-time.ts";
import { clockOf, TimePassed } from "../../engine/world/world.ts";
import type { BreachesWorld } from "../../planar/breaches/breaches.ts";
import { healingRateFor } from "../../planar/breaches/effects.ts";
import { ownRule } from "../../planar/foundation/credits.ts";
import { ASTRAL } from "../../planar/foundation/planes/planes.ts";
import { Ref, refTo } from "../../text/names.ts";
import { counted } from "../../text/words.ts";
import { CharacterHealed } from "../roster/events.ts";
import { type Character, findCharacter, hitPointsOf, type Party } from "../roster/roster.ts";

export const HealingSlice = Schema.Struct({
  /** By character id: how much of the day that their next hit point takes has gone by. */
  restSeconds: Schema.Record(Schema.String, Schema.Int),
});
export type HealingWorld = BreachesWorld & typeof HealingSlice.Type;

const DayRested = defineEvent("DayRested", Schema.Struct({ character: Schema.String }), { hidden: true });

/** Sums up a stretch of rest, whose single days the story passes over. */
const WoundsMended = defineEvent(
  "WoundsMended",
  Schema.Struct({ character: Ref, hp: Schema.Int, whole: Schema.Boolean }),
  {
    tell: ({ character, hp, whole }) =>
      `${character.name} has healed ${whole ? "fully, " : ""}to ${counted(hp, "hit point")}`,
    rule: ownRule("A wounded character regains a hit point a day, anywhere but on the Astral."),
  },
);

export const healing: RuleSystem<HealingWorld> = {
  events: [DayRested, WoundsMended],
  evolve: [
    on(TimePassed, (world: HealingWorld, { parties, to }) => {
      const rested = world.parties
        .filter(({ id }) => parties.includes(id))
        .flatMap((party) =>
          mendingIn(world, party).map(
            ({ id }) => [id, restOf(world, id) + to - clockOf(world, party.id)] as const,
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
  const at = clockOf(world, party.id) + DAY - restOf(world, id);
  return {
    at,
    party: party.id,
    happen(play) {
      play.follow(party.id);
      play.emit(DayRested.make({ character: id }));
      const character = findCharacter(play.world, id);
      // At half the rate, it is every other day that counts.
      const [rate, day] = [healingRateFor(play.world, party, at - 1), Math.floor(at / DAY)];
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
  if (party.plane === ASTRAL) return [];
  return world.characters.filter(
    ({ id, wounds, status }) => wounds > 0 && status === "alive" && party.members.includes(id),
  );
}

function restOf(world: HealingWorld, character: string): number {
  return world.restSeconds[character] ?? 0;
}
