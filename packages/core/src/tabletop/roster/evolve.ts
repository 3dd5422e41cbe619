import * as Struct from "effect/Struct";
import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import type { Fact } from "../../engine/log/fact.ts";
import { ClockStarted, ClockStopped, clockOf } from "../../engine/time/clocks.ts";
import { changed, without } from "../../engine/world/lists.ts";
import type { Ref } from "../../text/names.ts";
import * as Events from "./events.ts";
import { HealthChanged, PartyEnded, PartyMoved, PartySucceeded, StayRenewed } from "./implied.ts";
import { type Character, findParty, type Party, type RosterWorld } from "./roster.ts";

type Change = Partial<RosterWorld>;

export const evolveRoster: readonly Evolver<RosterWorld>[] = [
  on(Events.CharacterAdded, (world, { character, sheet }) => ({
    characters: [...world.characters, { ...character, sheet, wounds: 0, status: "alive", leftAt: 0 }],
  })),
  on(Events.SheetChanged, (world, { character, changes, unset = [] }) =>
    changeCharacter(world, character.id, ({ sheet }) => ({
      sheet: { ...Struct.omit(sheet, unset), ...changes },
      // Wounds are counted against hit points, and mean nothing without them.
      ...(unset.includes("hp") && { wounds: 0 }),
    })),
  ),
  on(Events.CharacterRenamed, (world, { character, name }) =>
    changeCharacter(world, character.id, () => ({ name })),
  ),
  on(Events.CharacterRemoved, (world, { character }) => ({
    characters: without(world.characters, ({ id }) => id === character.id),
  })),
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
  on(HealthChanged, (world, { character, ...health }) => changeCharacter(world, character, () => health)),
  on(Events.PartyFormed, (world, { party, members, plane, clock, dm }) =>
    addParty(world, { ...party, members: members.map(({ id }) => id), plane: plane.id, dm }, clock),
  ),
  implies(Events.PartyFormed, (_world, { party, clock }) => [
    ClockStarted.make({ party: party.id, at: clock }),
  ]),
  on(Events.PartyRenamed, (world, { party, name }) => changeParty(world, party.id, () => ({ name }))),
  on(Events.PartyHandedOver, (world, { party, dm }) =>
    changeParty(world, party.id, () => ({ dm, handedOver: true })),
  ),
  implies(Events.PartyPlaced, (_world, { party, plane }) => [
    PartyMoved.make({ party: party.id, plane: plane.id }),
  ]),
  on(PartyMoved, (world, { party, plane }) =>
    changeParty(world, party, () => ({ plane, since: clockOf(world, party), stranded: false })),
  ),
  on(StayRenewed, (world, { party, since }) => changeParty(world, party, () => ({ since }))),
  on(Events.PartyStranded, (world, { party }) => changeParty(world, party.id, () => ({ stranded: true }))),
  on(Events.PartyRescued, (world, { party }) => changeParty(world, party.id, () => ({ stranded: false }))),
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
  implies(Events.PartyLeft, (world, { party }) => endingIfEmptied(world, party)),
  implies(Events.PartiesMerged, (world, { party, into }) => endingIfEmptied(world, party, into)),
  implies(Events.PartySplit, (world, { from, party }) => [
    ClockStarted.make({ party: party.id, at: clockOf(world, from.id) }),
    ...endingIfEmptied(world, from, party),
  ]),
];

function changeCharacter(
  world: RosterWorld,
  id: string,
  change: (character: Character) => Partial<Character>,
): Change {
  return { characters: changed(world.characters, id, change) };
}

function changeParty(world: RosterWorld, id: string, change: (party: Party) => Partial<Party>): Change {
  return { parties: changed(world.parties, id, change) };
}

function addParty(world: RosterWorld, party: Omit<Party, "since" | "stranded">, clock: number): Change {
  return { parties: [...world.parties, { ...party, since: clock, stranded: false }] };
}

/** A party ends when its last member leaves. */
function withoutMembers(world: RosterWorld, party: string, leaving: readonly string[]): Change {
  const members = findParty(world, party).members.filter((id) => !leaving.includes(id));
  const leftAt = clockOf(world, party);
  const left = { party, leftAt: members.length > 0 ? leftAt : null };
  const characters = world.characters.map((each) => {
    const earlier = (each.formerParties ?? []).filter((former) => former.party !== party);
    return leaving.includes(each.id) ? { ...each, leftAt, formerParties: [...earlier, left] } : each;
  });
  if (members.length > 0) return { characters, ...changeParty(world, party, () => ({ members })) };
  return { characters, parties: world.parties.filter(({ id }) => id !== party) };
}

function endingIfEmptied({ parties }: RosterWorld, { id: party }: Ref, by?: Ref): Fact[] {
  return parties.some(({ id }) => id === party)
    ? []
    : [
        ...(by ? [PartySucceeded.make({ party, by })] : []),
        PartyEnded.make({ party }),
        ClockStopped.make({ party }),
      ];
}
