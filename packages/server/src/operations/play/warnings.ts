import {
  clockOf,
  type Decision,
  type Entry,
  formatDuration,
  type Input,
  idsNamedBy,
  MEMBER,
  partiesAmong,
  partiesIn,
  runnerOf,
  valuesOf,
  type World,
} from "@silvercord/core/engine";
import { hint, listOf, sameName } from "@silvercord/core/text";
import type { WriteCall } from "../operation.ts";

// What is allowed, but is more often a slip than meant.

/** A name that is no member's gives a sheet or a party to nobody. */
export function strangersIn({ writer }: WriteCall, { fields }: Entry<never>, input: Input): string[] {
  const members = writer.campaign.members.map(({ name }) => name);
  return Object.entries(fields)
    .flatMap(([key, { form }]) => (form.of === MEMBER ? valuesOf(input[key]).map(String) : []))
    .filter((name) => !members.some((member) => sameName(member, name)))
    .map(
      (name) =>
        `${name} is not a member, so nobody can play under that name until they are invited.${hint(name, members)}`,
    );
}

/** Time that passes for other DMs' parties, which the command did not name. */
export function othersPartiesMoved(
  { actor }: WriteCall,
  before: World,
  { drafts, world }: Decision,
): string[] {
  if (world.clocks === before.clocks) return [];
  const parties = partiesIn(before);
  const named = partiesAmong(parties, drafts.slice(0, 1).flatMap(idsNamedBy));
  const moved = parties
    .filter(({ id }) => id in world.clocks && clockOf(world, id) > clockOf(before, id) && !named.includes(id))
    .filter((party) => !sameName(runnerOf(before, party), actor.name))
    .map(
      (party) =>
        `${party.name} (${runnerOf(before, party)}) by ${formatDuration(clockOf(world, party.id) - clockOf(before, party.id))}`,
    );
  return moved.length > 0 ? [`This moves on the parties of other DMs too: ${listOf(moved)}.`] : [];
}
