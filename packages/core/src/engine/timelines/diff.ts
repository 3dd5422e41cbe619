import * as Arr from "effect/Array";
import * as Equal from "effect/Equal";
import * as Struct from "effect/Struct";
import { isAtLeast, type Role } from "../campaign/roles.ts";
import type { Engine } from "../engine.ts";
import type { Scope } from "../game-sessions/scope.ts";
import type { Draft } from "../log/event.ts";
import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { groupedBy, onceFor } from "../world/lists.ts";
import { isSameWorld } from "../world/snapshot.ts";
import type { World } from "../world/world.ts";
import type { Attribute } from "./attributes.ts";
import type { Difference } from "./report-schema.ts";

/** Compares worlds as far as someone may see, and describes each of them only once. */
export interface Comparer {
  readonly differences: (a: World, b: World) => Difference[];
  /** The ids of the things that stand differently. */
  readonly things: (a: World, b: World) => string[];
}

/** By the id of their subject. */
type Attributes = ReadonlyMap<string, readonly Attribute[]>;

export function comparer(engine: Engine, role: Role = "dm", scope?: Scope): Comparer {
  const described = onceFor((world: World) => attributesIn(engine, world, role, scope));
  return {
    differences: (a, b) => (isSameWorld(engine, a, b) ? [] : differencesBetween(described(a), described(b))),
    things: (a, b) => (isSameWorld(engine, a, b) ? [] : thingsThatDiffer(described(a), described(b))),
  };
}

function differencesBetween(inA: Attributes, inB: Attributes): Difference[] {
  const differences = thingsThatDiffer(inA, inB).flatMap((key) => {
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

function thingsThatDiffer(inA: Attributes, inB: Attributes): string[] {
  const ids = new Set([...inA.keys(), ...inB.keys()]);
  return [...ids].filter((id) => !areAlike(inA.get(id) ?? [], inB.get(id) ?? []));
}

const areAlike = Arr.makeEquivalence<Attribute>(
  (one, other) => one.subject === other.subject && one.aspect === other.aspect && one.text === other.text,
);

/** Whether two events say the same, whichever line they are on and wherever their faces came from. */
export function saysTheSame(one: Draft, other: Draft): boolean {
  return (
    one.type === other.type && one.gameTime === other.gameTime && Equal.equals(gistOf(one), gistOf(other))
  );
}

function gistOf(event: Draft): unknown {
  if (DiceRolled.is(event))
    return Struct.omit(event.data, ["source", "key", "original", "originalSource", "merged"]);
  return CommandGiven.is(event) ? Struct.pick(event.data, ["name", "input"]) : event.data;
}

function attributesIn({ systems, worldFor }: Engine, world: World, role: Role, scope?: Scope): Attributes {
  const known = worldFor(world, role, scope);
  const part = isAtLeast(role, "dm") ? "attributes" : "playersAttributes";
  return groupedBy(
    systems.flatMap((system) => system[part]?.(known) ?? []),
    ({ id }) => id,
  );
}

function textOf(attributes: readonly Attribute[] | undefined, aspect: string): string | null {
  return attributes?.find((attribute) => attribute.aspect === aspect)?.text ?? null;
}
