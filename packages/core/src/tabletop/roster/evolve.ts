import * as Record from "effect/Record";
import { type Evolver, on } from "../../engine/log/fact.ts";
import { changed } from "../../engine/world/lists.ts";
import { clockOf } from "../../engine/world/world.ts";
import * as Events from "./events.ts";
import { type Character, findParty, type Party, type RosterWorld } from "./roster.ts";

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
  on(Events.PartyLeft, (world, { party, character }) => withoutMembers(world, party.id, [character.id])),
  on(Events.PartySplit, (world, { characters, from, party, plane }) => {
    const members = characters.map(({ id }) => id);
    const parted = withoutMembers(world, from.id, members);
    const apart = { ...party, members, plane: plane.id, dm: findParty(world, from.id).dm };
    return { ...parted, ...addParty({ ...world, ...parted }, apart, clockOf(world, from.id)) };
  }),
  on(Events.PartiesMerged, (world, { party, into }) => {
    const joining = findParty(world, party.id).members;
    const emptied = withoutMembers(world, party.id, joining);
    const grown = ({ members }: Party): Partial<Party> => ({ members: [...members, ...joining] });
    return { ...emptied, ...changeParty({ ...world, ...emptied }, into.id, grown) };
  }),
];

export function changeCharacter(
  world: RosterWorld,
  id: string,
  change: (character: Character) => Partial<Character>,
): Change {
  return { characters: changed(world.characters, id, change) };
}

export function changeParty(
  world: RosterWorld,
  id: string,
  change: (party: Party) => Partial<Party>,
): Change {
  return { parties: changed(world.parties, id, change) };
}

/** A party that has been moved is no longer stranded. */
export function placeParty(world: RosterWorld, id: string, plane: string): Change {
  return changeParty(world, id, () => ({ plane, since: clockOf(world, id), stranded: false }));
}

/** Evolvers for a slice that keeps something for each party, so that it ends when the party does. */
export function whenPartiesEnd<W extends RosterWorld>(
  forget: (world: W, party: string) => Partial<W>,
): Evolver<W>[] {
  return [
    on(Events.PartyLeft, (world: W, { party }) =>
      world.parties.some(({ id }) => id === party.id) ? {} : forget(world, party.id),
    ),
    on(Events.PartiesMerged, (world: W, { party }) => forget(world, party.id)),
  ];
}

function addParty(world: RosterWorld, party: Omit<Party, "since" | "stranded">, clock: number): Change {
  return {
    parties: [...world.parties, { ...party, since: clock, stranded: false }],
    clocks: { ...world.clocks, [party.id]: clock },
  };
}

/** A party ends when its last member leaves. */
function withoutMembers(world: RosterWorld, party: string, leaving: readonly string[]): Change {
  const members = findParty(world, party).members.filter((id) => !leaving.includes(id));
  const leftAt = clockOf(world, party);
  const characters = world.characters.map((each) => (leaving.includes(each.id) ? { ...each, leftAt } : each));
  if (members.length > 0) return { characters, ...changeParty(world, party, () => ({ members })) };
  return {
    characters,
    parties: world.parties.filter(({ id }) => id !== party),
    clocks: Record.remove(world.clocks, party),
  };
}
