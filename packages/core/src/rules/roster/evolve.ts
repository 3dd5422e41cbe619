import * as Record from "effect/Record";
import { type Evolver, on } from "../../log/fact.ts";
import { clockOf } from "../../play/world.ts";
import * as Events from "./events.ts";
import { type Character, changed, findParty, type Party, partyOf, type RosterWorld } from "./roster.ts";

type Change = Partial<RosterWorld>;

export const evolveRoster: readonly Evolver<RosterWorld>[] = [
  on(Events.CharacterAdded, (world, { character, sheet }) => ({
    characters: [...world.characters, { ...character, sheet, wounds: 0, status: "alive", leftAt: 0 }],
  })),
  on(Events.SheetChanged, (world, { character, changes }) =>
    changeCharacter(world, character.id, ({ sheet }) => ({ sheet: { ...sheet, ...changes } })),
  ),
  on(Events.CharacterRenamed, (world, { character, name }) =>
    changeCharacter(world, character.id, () => ({ name })),
  ),
  on(Events.CharacterDamaged, (world, { character, amount }) =>
    changeCharacter(world, character.id, ({ wounds }) => ({ wounds: wounds + amount })),
  ),
  on(Events.CharacterHealed, (world, { character, amount }) =>
    changeCharacter(world, character.id, ({ wounds }) => ({ wounds: wounds - amount })),
  ),
  on(Events.CharacterSlain, (world, { character }) =>
    changeCharacter(world, character.id, () => ({ status: "dead" })),
  ),
  on(Events.CharacterRevived, (world, { character, wounds }) =>
    changeCharacter(world, character.id, () => ({ status: "alive", wounds })),
  ),
  on(Events.PartyFormed, (world, { party, members, plane, clock, dm }) =>
    addParty(world, { ...party, members: members.map(({ id }) => id), plane: plane.id, dm }, clock),
  ),
  on(Events.PartyRenamed, (world, { party, name }) => changeParty(world, party.id, () => ({ name }))),
  on(Events.PartyHandedOver, (world, { party, dm }) => changeParty(world, party.id, () => ({ dm }))),
  on(Events.PartyPlaced, (world, { party, plane }) => placeParty(world, party.id, plane.id)),
  on(Events.LeaderChosen, (world, { party, character }) =>
    changeParty(world, party.id, ({ members }) => ({
      members: [character.id, ...members.filter((id) => id !== character.id)],
    })),
  ),
  on(Events.PartyJoined, (world, { party, character }) =>
    changeParty(world, party.id, ({ members }) => ({ members: [...members, character.id] })),
  ),
  on(Events.PartyLeft, (world, { character }) => withoutMember(world, character.id)),
  on(Events.CharacterSeparated, (world, { character, from, party, plane }) => {
    const parted = withoutMember(world, character.id);
    const alone = { ...party, members: [character.id], plane: plane.id, dm: findParty(world, from.id).dm };
    return { ...parted, ...addParty({ ...world, ...parted }, alone, clockOf(world, from.id)) };
  }),
];

export function changeCharacter(
  world: RosterWorld,
  id: string,
  change: (character: Character) => Partial<Character>,
): Change {
  return { characters: changed(world.characters, id, change) };
}

export function placeParty(world: RosterWorld, id: string, plane: string): Change {
  return changeParty(world, id, () => ({ plane }));
}

function changeParty(world: RosterWorld, id: string, change: (party: Party) => Partial<Party>): Change {
  return { parties: changed(world.parties, id, change) };
}

function addParty(world: RosterWorld, party: Party, clock: number): Change {
  return { parties: [...world.parties, party], clocks: { ...world.clocks, [party.id]: clock } };
}

/** A party ends when its last member leaves. */
function withoutMember(world: RosterWorld, character: string): Change {
  const party = partyOf(world, character);
  if (!party) return {};
  const members = party.members.filter((id) => id !== character);
  const dated = changeCharacter(world, character, () => ({ leftAt: clockOf(world, party.id) }));
  if (members.length > 0) return { ...dated, ...changeParty(world, party.id, () => ({ members })) };
  return {
    ...dated,
    parties: world.parties.filter(({ id }) => id !== party.id),
    clocks: Record.remove(world.clocks, party.id),
  };
}
