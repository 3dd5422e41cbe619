import * as Equal from "effect/Equal";
import * as Struct from "effect/Struct";
import { SYSTEMS } from "../../planar/systems.ts";
import type { World } from "../../world.ts";
import { isAtLeast, type Role } from "../campaign/roles.ts";
import type { Draft } from "../log/event.ts";
import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { type Attribute, attributesOf } from "../rule-system.ts";
import { stateOf } from "../views/state.ts";
import type { State } from "../views/state-schema.ts";
import type { Difference } from "./report-schema.ts";

/** How two worlds differ, as far as someone may see. */
export function differencesBetween(a: World, b: World, role: Role = "dm"): Difference[] {
  const [inA, inB] = [attributesIn(a, role), attributesIn(b, role)];
  const differences = [...new Set([...inA.keys(), ...inB.keys()])].flatMap((key) => {
    const [ours, theirs] = [inA.get(key), inB.get(key)];
    const sample = ours?.[0] ?? theirs?.[0];
    if (!sample) return [];
    const { subject } = sample;
    // Something that only one world has is one difference, not one for each of its aspects.
    const aspects = ours && theirs ? [...ours, ...theirs].map(({ aspect }) => aspect) : [sample.aspect];
    return [...new Set(aspects)].map((aspect) => ({
      subject,
      aspect,
      a: textOf(ours, aspect),
      b: textOf(theirs, aspect),
    }));
  });
  return differences.filter((difference) => difference.a !== difference.b);
}

/** Whether two events say the same, whichever line they are on and wherever their faces came from. */
export function saysTheSame(one: Draft, other: Draft): boolean {
  return (
    one.type === other.type && one.gameTime === other.gameTime && Equal.equals(gistOf(one), gistOf(other))
  );
}

function gistOf(event: Draft): unknown {
  if (DiceRolled.is(event)) return Struct.omit(event.data, ["source", "key", "original", "originalSource"]);
  return CommandGiven.is(event) ? Struct.pick(event.data, ["name", "input"]) : event.data;
}

function attributesIn(world: World, role: Role): Map<string, Attribute[]> {
  const attributes = isAtLeast(role, "dm")
    ? SYSTEMS.flatMap((system) => system.attributes?.(world) ?? [])
    : openStandings(stateOf(world, role));
  const bySubject = new Map<string, Attribute[]>();
  for (const attribute of attributes) {
    bySubject.set(attribute.id, [...(bySubject.get(attribute.id) ?? []), attribute]);
  }
  return bySubject;
}

/** The rule systems' attributes hold secrets, so a player's come from the state that a player is shown. */
function openStandings({ characters, parties, breaches, leyLines }: State): Attribute[] {
  return [
    ...characters.flatMap((each) =>
      attributesOf(each, {
        life: each.status,
        "hit points": each.hp?.toString(),
        party: each.party ?? undefined,
      }),
    ),
    ...parties.flatMap((each) =>
      attributesOf(each, {
        plane: each.plane,
        date: each.date,
        trip: each.trip?.description,
        "silver cord": each.cord?.description,
        site: each.site ?? undefined,
        "ley line": each.ley?.description,
      }),
    ),
    ...breaches.flatMap(({ id, site, description, open }) =>
      attributesOf({ id, name: site }, { breach: `${description}${open ? "" : "; closed"}` }),
    ),
    ...leyLines.flatMap((each) => attributesOf(each, { "ley line": each.description })),
  ];
}

function textOf(attributes: readonly Attribute[] | undefined, aspect: string): string | null {
  return attributes?.find((attribute) => attribute.aspect === aspect)?.text ?? null;
}
