import * as Schema from "effect/Schema";
import { type Field, field, nameOf } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { findNamed, lookUp } from "../../text/names.ts";
import { followOwnCharacter, followOwnParty } from "../roster/players.ts";
import { refuseUnlessFreeTo } from "../roster/restraints.ts";
import { type Character, type Party, partyOf, type RosterWorld } from "../roster/roster.ts";

/** A party's own items are its pack. */
export type Owner = Character | Party;

export function isParty(owner: Owner): owner is Party {
  return "members" in owner;
}

/** Where a character and a party have one name, the character is meant. */
export function findOwner({ characters, parties }: RosterWorld, name: string): Owner {
  return (
    lookUp(characters, name) ?? findNamed<Owner>("character or party", [...characters, ...parties], name)
  );
}

export function ownerField(help: string): Field<Schema.String, RosterWorld> {
  const { form, read, spell } = nameOf("character or party", findOwner, help);
  return field(Schema.String, { ...form, of: "character", or: "party" }, read, spell);
}

/** The party that an owner is, or is in. */
export function partyWith(world: RosterWorld, owner: string): Party | undefined {
  return partyOf(world, owner) ?? world.parties.find(({ id }) => id === owner);
}

/** A DM handles anyone's items, and a player their own characters' and their party's pack. */
export function followOwner(play: Play<RosterWorld>, id: string): Owner {
  const owner = findOwner(play.world, id);
  if (isParty(owner)) followOwnParty(play, id);
  else followOwnCharacter(play, id);
  return owner;
}

export function refuseIfPackIsAway(world: RosterWorld, owner: Owner): void {
  if (isParty(owner)) refuseUnlessFreeTo(world, owner, "open-pack");
}
