import {
  clockOf,
  type Decision,
  type Entry,
  type Input,
  idsNamedBy,
  isAtLeast,
  MEMBER,
  partiesAmong,
  partiesIn,
  Role,
  roleWithArticle,
  runnerOf,
  spokenDuration,
  valuesOf,
  type World,
} from "@silvercord/core/engine";
import { hint, listOf, sameName } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import type { WriteCall } from "../operation.ts";

// What is allowed, but is more often a slip than meant.

/** A name that is no member's gives a sheet or a party to nobody. */
export function strangersIn({ writer }: WriteCall, { fields }: Entry<never>, input: Input): string[] {
  const { members } = writer.campaign;
  const doubtsAbout = (name: string, key: string): string[] => {
    const member = members.find((each) => sameName(each.name, name));
    if (!member) {
      const near = hint(
        name,
        members.map((each) => each.name),
      );
      return [`${name} is not a member, so nobody can play under that name until they are invited.${near}`];
    }
    // Such a field is named for the role that it takes.
    return Schema.is(Role)(key) && !isAtLeast(member.role, key)
      ? [`${member.name} is ${roleWithArticle(member.role)}, so cannot act as ${roleWithArticle(key)}.`]
      : [];
  };
  return Object.entries(fields).flatMap(([key, { form }]) =>
    form.of === MEMBER ? valuesOf(input[key]).flatMap((name) => doubtsAbout(String(name), key)) : [],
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
        `${party.name} (${runnerOf(before, party)}) by ${spokenDuration(clockOf(world, party.id) - clockOf(before, party.id))}`,
    );
  return moved.length > 0 ? [`This moves on the parties of other DMs too: ${listOf(moved)}.`] : [];
}

/** A player with characters in several parties has not said which this is for. */
export function tableInDoubt({ actor }: WriteCall, { drafts: [given], world }: Decision): string[] {
  const parties = partiesIn(world).filter(({ id }) => given?.parties?.includes(id));
  const isMissed = given?.gameSession === undefined && world.openGameSessions.length > 0;
  return actor.role === "player" && parties.length > 1 && isMissed
    ? [
        `You play in ${listOf(parties.map(({ name }) => name))}. Without --party, this goes in the story of each, and in no game session.`,
      ]
    : [];
}
