import * as Equal from "effect/Equal";
import * as Struct from "effect/Struct";
import { isAtLeast, type Role } from "../base/roles.ts";
import { SYSTEMS } from "../engine.ts";
import type { Draft } from "../log/event.ts";
import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { type Standing, standingsOf } from "../play/rule-system.ts";
import { stateOf } from "../views/state.ts";
import type { State } from "../views/state-schema.ts";
import type { World } from "../world.ts";
import type { Difference } from "./report-schema.ts";

/** How two worlds differ, as far as someone may see. */
export function differencesBetween(a: World, b: World, role: Role = "dm"): Difference[] {
  const [inA, inB] = [standingsIn(a, role), standingsIn(b, role)];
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

function standingsIn(world: World, role: Role): Map<string, Standing[]> {
  const standings = isAtLeast(role, "dm")
    ? SYSTEMS.flatMap((system) => system.standings?.(world) ?? [])
    : openStandings(stateOf(world, role));
  const bySubject = new Map<string, Standing[]>();
  for (const standing of standings) {
    bySubject.set(standing.id, [...(bySubject.get(standing.id) ?? []), standing]);
  }
  return bySubject;
}

/** The rule systems' standings hold secrets, so a player's come from the state that a player is shown. */
function openStandings({ characters, parties, breaches, leyLines }: State): Standing[] {
  return [
    ...characters.flatMap((each) =>
      standingsOf(each, {
        life: each.status,
        "hit points": each.hp?.toString(),
        party: each.party ?? undefined,
      }),
    ),
    ...parties.flatMap((each) =>
      standingsOf(each, {
        plane: each.plane,
        date: each.date,
        trip: each.trip?.description,
        "silver cord": each.cord?.description,
        site: each.site ?? undefined,
        "ley line": each.ley?.description,
      }),
    ),
    ...breaches.flatMap(({ id, site, description, open }) =>
      standingsOf({ id, name: site }, { breach: `${description}${open ? "" : "; closed"}` }),
    ),
    ...leyLines.flatMap((each) => standingsOf(each, { "ley line": each.description })),
  ];
}

function textOf(standings: readonly Standing[] | undefined, aspect: string): string | null {
  return standings?.find((standing) => standing.aspect === aspect)?.text ?? null;
}
