import type * as Schema from "effect/Schema";
import type { Role } from "../../engine/campaign/roles.ts";
import { describeMoons, formatDateWithWeekday } from "../../engine/time/almanac.ts";
import { clockOf, earliestClock } from "../../engine/time/clocks.ts";
import { formatDate, spokenDuration } from "../../engine/time/game-time.ts";
import {
  type Joined,
  joined,
  listOfAll,
  type Outline,
  type Part,
  type View,
} from "../../engine/views/view.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { type Block, grid, headedRows, heading, paragraph, suggestion } from "../../text/display.ts";
import { findPlace } from "../places/places.ts";
import { saveAgainst } from "./prowess.ts";
import { type Character, hitPointsOf, type Party, partyOf, type RosterWorld } from "./roster.ts";
import { CharacterBasics, FurthestBehind, PartyBasics } from "./state.ts";

/** The order in which what is said of a party is laid out. */
const SECTIONS = [
  "date",
  "place",
  "around",
  "way",
  "tether",
  "encounter",
  "fight",
  "members",
  "gear",
  "next",
] as const;

/** What a rule system adds to each party in `state`. */
export interface PartyView {
  readonly fields: Schema.Struct.Fields;
  show(world: RosterWorld, party: Party, role: Role): ShownOfParty;
}

export interface ShownOfParty extends Part<(typeof SECTIONS)[number]> {
  /** Follows the name of its place in its heading. */
  readonly place?: string | undefined;
  /** For its line at the end of a recap. */
  readonly summary?: string | undefined;
}

/** What a rule system adds to each character in `state`. */
export interface CharacterView {
  readonly fields?: Schema.Struct.Fields;
  show(world: RosterWorld, character: Character): ShownOfCharacter;
}

export interface ShownOfCharacter {
  readonly state?: object;
  readonly conditions?: readonly string[];
  /** The same as the character's row tells them, if it says more than their names. */
  readonly conditionsTold?: readonly string[];
  /** These follow the conditions in the character's row. */
  readonly remarks?: readonly string[];
  /** These stand under the party's members. */
  readonly gear?: readonly Block[];
  /** For their line at the end of a recap. */
  readonly summary?: readonly string[];
}

export const PARTY_VIEWS: Hook<PartyView> = defineHook();
export const CHARACTER_VIEWS: Hook<CharacterView> = defineHook();

interface Member {
  readonly state: typeof CharacterBasics.Type;
  readonly row: readonly string[];
  readonly gear: readonly Block[];
  readonly summary: readonly string[];
}

const NOBODY = paragraph("There is nobody here that you can see.", "quiet");
const START = suggestion(
  "Nobody is here yet. Start with:",
  ..."character add NAME --hp 20 --save-magic 12".split(" "),
);

export const rosterView: View<RosterWorld> = {
  fields: (rules) => ({
    characters: listOfAll(CharacterBasics, CHARACTER_VIEWS.in({ rules })),
    parties: listOfAll(PartyBasics, PARTY_VIEWS.in({ rules })),
    ...FurthestBehind.fields,
  }),
  show(world, role) {
    const showsAc = world.characters.some(({ sheet }) => "ac" in sheet);
    const characters = new Map(
      world.characters.map((each) => [each.id, showCharacter(world, each, showsAc)]),
    );
    const parties = world.parties.map((party) =>
      showParty(
        world,
        party,
        role,
        party.members.flatMap((id) => characters.get(id) ?? []),
      ),
    );
    const unattached = [...characters.values()].filter(({ state }) => state.party === null);
    return {
      state: {
        characters: [...characters.values()].map(({ state }) => state),
        parties: parties.map(({ state }) => state),
        furthestBehind: furthestBehind(world)?.name ?? null,
      },
      blocks: {
        cast: [
          ...parties.flatMap(({ blocks }) => blocks),
          ...headedRows(
            "In no party",
            unattached.map(({ row }) => row),
          ),
        ],
        closing: characters.size === 0 ? [role === "observer" ? NOBODY : START] : [],
      },
      outlines: parties.map(({ outline }) => outline),
    };
  },
};

function showCharacter(world: RosterWorld, character: Character, showsAc: boolean): Member {
  const { id, name, status, sheet } = character;
  const parts = CHARACTER_VIEWS.in(world).map((view) => view.show(world, character));
  const conditions = parts.flatMap((part) => part.conditions ?? []);
  const told = parts.flatMap((part) => part.conditionsTold ?? part.conditions ?? []);
  const [hp = null, maxHp = null] = [hitPointsOf(character), sheet.hp];
  const basics = { id, name, hp, maxHp, status, party: partyOf(world, id)?.name ?? null, conditions, sheet };
  const save = saveAgainst(sheet, "magic");
  return {
    state: Object.assign(basics, ...parts.map(({ state }) => state)),
    row: [
      name,
      [sheet.class, sheet.level].filter((part) => part !== undefined).join(" "),
      hp === null ? "" : `${hp}/${maxHp} hp`,
      ...(showsAc ? [sheet.ac === undefined ? "" : `AC ${sheet.ac}`] : []),
      sheet.int === undefined ? "" : `Int ${sheet.int}`,
      save === undefined ? "" : `save ${save}`,
      [status, ...told, ...parts.flatMap(({ remarks = [] }) => remarks)].join(", "),
    ],
    gear: parts.flatMap(({ gear = [] }) => gear),
    summary: parts.flatMap(({ summary = [] }) => summary),
  };
}

function showParty(
  world: RosterWorld,
  party: Party,
  role: Role,
  members: readonly Member[],
): Joined & { readonly outline: Outline } {
  const { id, name, dm, stranded } = party;
  const clock = clockOf(world, id);
  const [plane, date] = [findPlace(world, party.plane).name, formatDate(clock, world.calendar)];
  const names = members.map(({ state }) => state.name);
  const own: ShownOfParty = {
    state: { id, name, plane, dm, stranded, clock, date, behindSeconds: world.now - clock, members: names },
    blocks: {
      date: [
        ...(world.parties.some((other) => other.dm !== dm) ? [paragraph(`Run by ${dm}`, "quiet")] : []),
        ...displayLag(world, party),
      ],
      way: stranded ? [paragraph("Stranded: it cannot leave without help", "danger")] : [],
      members: [
        grid(
          [],
          members.map(({ row }) => row),
        ),
      ],
      gear: members.flatMap(({ gear }) => gear),
    },
  };
  const parts = [own, ...PARTY_VIEWS.in(world).map((view) => view.show(world, party, role))];
  const { state, blocks } = joined(parts, SECTIONS);
  const where = [plane, ...parts.flatMap(({ place }) => place ?? [])].join(", ");
  const text = [plane, date, ...parts.flatMap(({ summary }) => summary ?? [])].join("; ");
  return {
    state,
    blocks: [heading(`${name} · ${where} · ${formatDateWithWeekday(clock, world.calendar)}`), ...blocks],
    outline: {
      name,
      text,
      details: world.characters
        .flatMap((each) => members.filter(({ state }) => state.id === each.id))
        .map(describeHealth),
    },
  };
}

function displayLag(world: RosterWorld, party: Party): Block[] {
  const seconds = world.now - clockOf(world, party.id);
  if (seconds === 0) return [];
  const lag = `${spokenDuration(seconds)} behind the campaign`;
  const sky = describeMoons(clockOf(world, party.id), world.calendar).join(" · ");
  const isFurthest = furthestBehind(world) === party && world.parties.length > 1;
  return [
    isFurthest ? paragraph(`${lag}, and the furthest behind`, "notable") : paragraph(lag, "quiet"),
    ...(sky ? [paragraph(sky, "quiet")] : []),
  ];
}

function furthestBehind(world: RosterWorld): Party | undefined {
  const earliest = earliestClock(world);
  return world.parties.find(({ id }) => earliest < world.now && clockOf(world, id) === earliest);
}

function describeHealth({ state: { name, status, hp, maxHp, conditions }, summary }: Member): string {
  const health = status === "alive" && hp !== null ? `${hp} of ${maxHp} hit points` : status;
  return `${name}: ${[health, ...conditions, ...summary].join(", ")}`;
}
