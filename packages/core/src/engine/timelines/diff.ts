import * as Equal from "effect/Equal";
import * as Struct from "effect/Struct";
import { isAtLeast, type Role } from "../campaign/roles.ts";
import type { Engine } from "../engine.ts";
import type { Scope } from "../game-sessions/scope.ts";
import type { Draft } from "../log/event.ts";
import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { groupedBy } from "../world/lists.ts";
import type { World } from "../world/world.ts";
import type { Attribute } from "./attributes.ts";
import type { Difference } from "./report-schema.ts";

/** How two worlds differ, as far as someone may see. */
export function differencesBetween(
  engine: Engine,
  a: World,
  b: World,
  role: Role = "dm",
  scope?: Scope,
): Difference[] {
  const [inA, inB] = [attributesIn(engine, a, role, scope), attributesIn(engine, b, role, scope)];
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

/** The ids of the things that stand differently in two worlds. */
export function thingsThatDiffer(engine: Engine, a: World, b: World): string[] {
  const [inA, inB] = [attributesIn(engine, a, "dm"), attributesIn(engine, b, "dm")];
  return [...new Set([...inA.keys(), ...inB.keys()])].filter((id) => !Equal.equals(inA.get(id), inB.get(id)));
}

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

/** By the id of their subject. */
function attributesIn(
  { systems, worldFor }: Engine,
  world: World,
  role: Role,
  scope?: Scope,
): Map<string, Attribute[]> {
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
