import type { PartyState } from "@silvercord/core/planar";
import { sameName } from "@silvercord/core/text";
import type { Values } from "../api/requests.ts";
import { address } from "../app/address.ts";
import { hasRole, membership, state } from "../app/known.ts";

/** What the story is asked for with. A party, character or game session is told whole, whoever's table it is at. */
export function storyFilters(): Values {
  const { party, character, session } = address.filter;
  return { party, character, session, dm: showsOwnTable() ? membership()?.member : undefined };
}

export function isNarrowed(): boolean {
  const { party, character, session } = address.filter;
  return (party ?? character ?? session) !== undefined;
}

/** Whether the user runs some of the parties, and other DMs the rest. */
export function hasOwnTable(): boolean {
  const parties = state.value?.parties ?? [];
  return hasRole("dm") && parties.some(isOwn) && !parties.every(isOwn);
}

export function showsOwnTable(): boolean {
  return hasOwnTable() && address.filter.tables === undefined && !isNarrowed();
}

/** Whether a party's story is left out of what the user is reading, as another DM's. */
export function isAtAnotherTable(party: string): boolean {
  return showsOwnTable() && !state.value?.parties.some((each) => sameName(each.name, party) && isOwn(each));
}

/** The party that the story is narrowed to, then the user's own, then the rest. */
export function nearestFirst(parties: readonly PartyState[]): PartyState[] {
  const nearness = (party: PartyState): number => 2 * Number(isFollowed(party)) + Number(isOwn(party));
  return parties.toSorted((one, other) => nearness(other) - nearness(one));
}

/** The parties that the user may roll and write for. */
export function playableParties(): PartyState[] {
  return nearestFirst(state.value?.parties ?? []).filter((party) => hasRole("dm") || isOwn(party));
}

/** The party that a roll, note or game session is for, unless the user says otherwise. */
export function followedParty(): string | undefined {
  return playableParties().find(isFollowed)?.name;
}

function isFollowed({ name }: PartyState): boolean {
  return sameName(name, address.filter.party ?? "");
}

function isOwn({ id, name, dm }: PartyState): boolean {
  const { characters = [], gameSessions = [] } = state.value ?? {};
  const isUser = (member: unknown): boolean =>
    typeof member === "string" && sameName(member, membership()?.member ?? "");
  return hasRole("dm")
    ? isUser(dm) || gameSessions.some((open) => open.party?.id === id && isUser(open.dm))
    : characters.some(({ party, sheet }) => party === name && isUser(sheet.player));
}
