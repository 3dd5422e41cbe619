import * as Struct from "effect/Struct";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { optional, text } from "../../engine/catalogue/fields.ts";
import type { Evolver } from "../../engine/log/evolve.ts";
import { on } from "../../engine/log/evolve.ts";
import type { Play } from "../../engine/play/play.ts";
import { without } from "../../engine/world/lists.ts";
import { PartyEnded, PartyMoved, PartySucceeded } from "../../tabletop/roster/implied.ts";
import { theParty } from "../../tabletop/roster/party-words.ts";
import { findParty, followParty, partyField } from "../../tabletop/roster/roster.ts";
import { hint, type Ref, refTo, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { PlaneRemoved } from "../foundation/planes/events.ts";
import { findPlane, thePlane } from "../foundation/planes/planes.ts";
import type { LeyWorld } from "./lines.ts";
import { type Baggage, tallied } from "./lines.ts";
import { BaggageMarked, BaggageMended } from "./ride-events.ts";

// Mounts and wagons have no sheets. They go by number, and are on record only once a mishap has touched them.

export const mendBaggage = defineCommand({
  name: "ley mend",
  summary: "Clear what ley mishaps did to a party's mounts and wagons, as when they are healed or replaced",
  role: "dm",
  positionals: ["party", "name"],
  fields: { party: partyField("Whose"), name: optional(text('Only this one, such as "mount 1"', 60)) },
  applies: (world: LeyWorld, id) => baggageOf(world, id).length > 0,
  run(play: Play<LeyWorld>, { party: id, name }) {
    const party = refTo(followParty(play, id));
    const all = baggageOf(play.world, id).map(({ who }) => who);
    const names = all.filter((who) => sameName(who, name ?? who));
    if (names.length === 0)
      refuse(
        `No ley mishap has touched ${name ? `"${name}"` : "a mount or wagon"} of ${theParty(party)}.${name ? hint(name, all) : ""}`,
      );
    play.emit(BaggageMended.make({ party, names }));
  },
});

export const evolveBaggage: readonly Evolver<LeyWorld>[] = [
  on(BaggageMarked, (world, { party, ...marks }) => ({
    leyBaggage: [...besides(world, party.id, [marks.who]), { party: party.id, ...marks }].filter(isMarked),
  })),
  on(BaggageMended, (world, { party, names }) => ({ leyBaggage: besides(world, party.id, names) })),
  // A party that comes to a plane finds what it left there.
  on(PartyMoved, ({ leyBaggage }, { party, plane }) => {
    const isFound = (each: Baggage): boolean => each.party === party && each.leftOn === plane;
    if (!leyBaggage.some(isFound)) return {};
    return {
      leyBaggage: leyBaggage
        .map((each) => (isFound(each) ? Struct.omit(each, ["leftOn"]) : each))
        .filter(isMarked),
    };
  }),
  on(PartySucceeded, (world, { party, by }) => {
    const taken = baggageOf(world, party);
    if (taken.length === 0) return {};
    const { plane } = findParty(world, by.id);
    const leyBaggage = world.leyBaggage.filter((each) => each.party !== party);
    for (const { leftOn, ...each } of taken) {
      const names = leyBaggage.filter((other) => other.party === by.id).map(({ who }) => who);
      const [who = each.who] = names.includes(each.who)
        ? numbered(each.who.replace(/ \d+$/, ""), 1, names)
        : [];
      leyBaggage.push({ ...each, party: by.id, who, ...(leftOn && leftOn !== plane && { leftOn }) });
    }
    return { leyBaggage: leyBaggage.filter(isMarked) };
  }),
  on(PartyEnded, ({ leyBaggage }, { party }) => ({
    leyBaggage: without(leyBaggage, (each) => each.party === party),
  })),
  on(PlaneRemoved, ({ leyBaggage }, { plane }) => ({
    leyBaggage: without(leyBaggage, ({ leftOn }) => leftOn === plane.id),
  })),
];

export function baggageOf(world: LeyWorld, party: string): Baggage[] {
  return world.leyBaggage.filter((each) => each.party === party);
}

/** The first so many of a party's mounts or wagons that are with it. */
export function baggageAtHand(world: LeyWorld, party: string, kind: string, count: number): string[] {
  return numbered(
    kind,
    count,
    baggageOf(world, party).flatMap(({ who, leftOn }) => (leftOn ? who : [])),
  );
}

/** Adds one mishap to a mount's or a wagon's record. `plane` is where it now is. */
export function markBaggage(
  play: Play<LeyWorld>,
  { id }: Ref,
  who: string,
  {
    damage = 0,
    condition,
    plane,
  }: { readonly damage?: number; readonly condition?: string; readonly plane: string },
): void {
  const party = findParty(play.world, id);
  const before = baggageOf(play.world, id).find((each) => each.who === who);
  const marks = {
    who,
    damage: (before?.damage ?? 0) + damage,
    conditions: [...(before?.conditions ?? []), ...(condition ? [condition] : [])],
    ...(plane !== party.plane && { leftOn: plane }),
  };
  if (isMarked(marks)) play.emit(BaggageMarked.make({ party: refTo(party), ...marks }));
}

/** "mount 1: 12 damage, crippled +1, left on Limbo". */
export function describeBaggage(world: LeyWorld, party: string): string[] {
  return baggageOf(world, party).map(({ who, damage, conditions, leftOn }) => {
    const marks = [
      damage > 0 && `${damage} damage`,
      ...tallied(conditions),
      leftOn && `left on ${thePlane(findPlane(world, leftOn))}`,
    ];
    return `${who}: ${marks.filter(Boolean).join(", ")}`;
  });
}

function numbered(kind: string, count: number, skipped: readonly string[]): string[] {
  const names = Array.from({ length: count + skipped.length }, (_, index) => `${kind} ${index + 1}`);
  return names.filter((name) => !skipped.includes(name)).slice(0, count);
}

function isMarked({ damage, conditions, leftOn }: Omit<Baggage, "party">): boolean {
  return damage > 0 || conditions.length > 0 || leftOn !== undefined;
}

function besides(world: LeyWorld, party: string, names: readonly string[]): readonly Baggage[] {
  return without(world.leyBaggage, (each) => each.party === party && names.includes(each.who));
}
