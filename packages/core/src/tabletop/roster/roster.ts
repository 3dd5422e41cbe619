import * as Schema from "effect/Schema";
import { type Field, list, nameOf, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Subject } from "../../engine/play/rolls.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { onceFor } from "../../engine/world/lists.ts";
import type { World } from "../../engine/world/world.ts";
import { findNamed, lookUp, Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { findPlace } from "../places/places.ts";
import { theParty } from "./party-words.ts";
import { Sheet } from "./sheet.ts";

export const Status = Schema.Literals(["alive", "comatose", "dead"]);
export type Status = typeof Status.Type;

export const Character = Schema.Struct({
  ...Ref.fields,
  sheet: Sheet,
  /** Damage taken. It is kept apart from the sheet, so that correcting hit points neither heals nor hurts. */
  wounds: Schema.Int,
  status: Status,
  /** The date on which they last left a party. They cannot join one that is earlier. */
  leftAt: Schema.Int,
  /** Their player may go on reading those parties' stories up to then. The date is null for a party that ended. */
  formerParties: Schema.optionalKey(
    Schema.Array(Schema.Struct({ party: Schema.String, leftAt: Schema.NullOr(Schema.Int) })),
  ),
});
export type Character = typeof Character.Type;

export const Party = Schema.Struct({
  ...Ref.fields,
  /** Character ids. The first one leads. */
  members: Schema.Array(Schema.String),
  plane: Schema.String,
  /** Who runs it. Its players' commands belong to this DM's game session. */
  dm: Schema.String,
  /** It was given to its DM, who did not merely form it. */
  handedOver: Schema.optionalKey(Schema.Boolean),
  /** When it came to this plane, or was last checked for encounters while staying there. */
  since: Schema.Int,
  /** It cannot leave its plane without help. */
  stranded: Schema.Boolean,
});
export type Party = typeof Party.Type;

export const RosterSlice = Schema.Struct({
  characters: Schema.Array(Character),
  parties: Schema.Array(Party),
});
export type RosterWorld = World & typeof RosterSlice.Type;

export function hasRoster(world: World): world is RosterWorld {
  return "characters" in world;
}

export function findCharacter(world: RosterWorld, name: string): Character {
  return findNamed("character", world.characters, name);
}

/** A party of one also answers to its character's name. */
export function findParty(world: RosterWorld, name: string): Party {
  const named = lookUp(world.parties, name);
  if (named) return named;
  const character = lookUp(world.characters, name);
  const own = character && partyOf(world, character.id);
  return own?.members.length === 1 ? own : findNamed("party", world.parties, name);
}

export function characterField(help: string): Field<Schema.String, RosterWorld> {
  return nameOf("character", findCharacter, help);
}

export function partyField(help: string): Field<Schema.String, RosterWorld> {
  return nameOf("party", findParty, help);
}

/** Finds a party, and tells what follows on its clock. */
export function followParty(play: Play<RosterWorld>, name: string): Party {
  const party = findParty(play.world, name);
  play.follow(party.id);
  return party;
}

/** Finds a character, and tells what follows on their party's clock. */
export function followCharacter(play: Play<RosterWorld>, name: string): Character {
  const character = findCharacter(play.world, name);
  const party = partyOf(play.world, character.id);
  if (party) play.follow(party.id);
  return character;
}

export function partyOf(world: RosterWorld, character: string): Party | undefined {
  return world.parties.find(({ members }) => members.includes(character));
}

export function isNotDead(world: RosterWorld, character: string): boolean {
  return findCharacter(world, character).status !== "dead";
}

export function isAliveOn(world: RosterWorld, character: string, plane: string): boolean {
  return isNotDead(world, character) && partyOf(world, character)?.plane === plane;
}

export function membersOf(world: RosterWorld, party: Party): Character[] {
  return party.members.map((id) => findCharacter(world, id));
}

export function livingMembersOf(world: RosterWorld, party: Party): Character[] {
  return membersOf(world, party).filter(({ status }) => status === "alive");
}

export function needMember(world: RosterWorld, party: Party, id: string): Character {
  const character = findCharacter(world, id);
  return party.members.includes(id) ? character : refuse(`${character.name} is not in ${theParty(party)}.`);
}

/** A coma runs on the clock of the sleeper's party, so they stay in it. */
export function refuseIfComatose({ name, status }: Character): void {
  if (status === "comatose") refuse(`${name} is in a coma. Let time pass for them first.`);
}

export function leaderOf(world: RosterWorld, party: Party): Character {
  return findCharacter(world, party.members[0] ?? "");
}

/** Where a party is now, however old the mention of it. */
export function placeOf(world: RosterWorld, party: Ref): Ref {
  return findPlace(world, findParty(world, party.id).plane);
}

/** A character as the one whom a roll concerns. `id` names the thing rolled for. */
export function concerning(world: RosterWorld, id: string, character: Character): Subject {
  const party = partyOf(world, character.id);
  return { id, character, ...(party && { party }) };
}

/** Undefined when the sheet gives none. */
export function hitPointsOf({ sheet, wounds }: Character): number | undefined {
  return sheet.hp === undefined ? undefined : sheet.hp - wounds;
}

/** The latest date that a character has lived through. */
export function dateOf(world: RosterWorld, character: Character): number {
  const party = partyOf(world, character.id);
  return party ? clockOf(world, party.id) : character.leftAt;
}

export const whoField = optional(list(characterField("Only this member; repeat it for others")));

/** The members whom the DM named, or else all of them. */
export function chosenMembers(world: RosterWorld, party: Party, who = party.members): Character[] {
  return [...new Set(who)].map((id) => needMember(world, party, id));
}

const woundedAmong = onceFor((characters: readonly Character[]) =>
  characters.filter(({ wounds, status }) => wounds > 0 && status === "alive"),
);

/** The living who have hit points to regain. */
export function woundedIn(world: RosterWorld): readonly Character[] {
  return woundedAmong(world.characters);
}
