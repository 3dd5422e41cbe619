import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { defineEvent } from "../../engine/log/fact.ts";
import { Ref } from "../../text/names.ts";
import { capitalised, counted } from "../../text/words.ts";
import { Band } from "../bestiary/band.ts";
import type { BestiaryWorld } from "../bestiary/creatures.ts";
import type { ConditionsWorld } from "../conditions/conditions.ts";
import { Befalling } from "../effects/befalling.ts";
import { partyDoes } from "../roster/party-words.ts";

/** What can be met at one place. */
export const Setting = Schema.Struct({
  /** Table ids. Where there are several, one is picked at even odds. */
  tables: Schema.Array(Schema.String),
  /** Monsters that stay on the Prime Material can reach the party here. */
  besidePrime: Schema.Boolean,
});
export type Setting = typeof Setting.Type;

export const Evasion = Schema.Struct({
  /** Null while a figure that settles it is missing. The reason then asks for it. */
  possible: Schema.NullOr(Schema.Boolean),
  reason: Schema.String,
});
export type Evasion = typeof Evasion.Type;

export const Reaction = Schema.Struct({
  attitude: Schema.Literals(["hostile", "neutral", "helpful"]),
  reason: Schema.String,
});
export type Reaction = typeof Reaction.Type;

export const Encounter = Schema.Struct({
  id: Schema.String,
  party: Ref,
  metAt: Schema.Int,
  setting: Setting,
  ...Band.fields,
  distanceYards: Schema.Int,
  surprised: Schema.Literals(["nobody", "party", "them", "both"]),
  evasion: Schema.optionalKey(Evasion),
  reaction: Schema.optionalKey(Reaction),
  /** What the players have been told, once they have. */
  shownAs: Schema.optionalKey(Schema.String),
});
export type Encounter = typeof Encounter.Type;

/** A band as a table gives it, with the effects of the rows that came up. */
export const RolledBand = Schema.Struct({
  ...Band.fields,
  befallings: Schema.optionalKey(Schema.Array(Befalling)),
  /** The row is something that happens, and there is nobody to meet. */
  isNobody: Schema.optionalKey(Schema.Boolean),
});
export type RolledBand = typeof RolledBand.Type;

export const Prepared = Schema.Struct({ ...Ref.fields, band: RolledBand });
export type Prepared = typeof Prepared.Type;

/** The DM's own table for a plane, and how often a party that stays there is checked. */
export const PlaneEncounters = Schema.Struct({
  plane: Ref,
  table: Schema.String,
  checks: Schema.optionalKey(Schema.Struct({ chance: Schema.Int, intervalSeconds: Schema.Int })),
});
export type PlaneEncounters = typeof PlaneEncounters.Type;

export const EncountersSlice = Schema.Struct({
  /** At most one for each party: the one that it has yet to get past. */
  encounters: Schema.Array(Encounter),
  prepared: Schema.Array(Prepared),
  planeEncounters: Schema.Array(PlaneEncounters),
});
export type EncountersWorld = ConditionsWorld & BestiaryWorld & typeof EncountersSlice.Type;

export const EncounterMet = defineEvent("EncounterMet", Encounter, {
  hidden: true,
  tell: (encounter) => ({
    text: [`Encounter: ${summaryOf(encounter)}`, ...detailsOf(encounter)].join("\n"),
    tone: "notable",
  }),
  subject: ({ id }) => id,
  met: ({ what }) => what,
  landmark: "encounter",
});

/** An encounter table has given a row that has effects, and nobody in it. */
export const EffectsMet = defineEvent(
  "EffectsMet",
  Schema.Struct({ party: Ref, ...Struct.pick(Band.fields, ["what", "description", "notes"]) }),
  {
    hidden: true,
    tell: ({ description, notes }) => ({ text: [description, ...notes].join("\n"), tone: "notable" }),
    met: ({ what }) => what,
    landmark: "peril",
  },
);

/** It names no encounter, because an encounter's id says where on a trip it fell. */
export const EncounterShown = defineEvent(
  "EncounterShown",
  Schema.Struct({ party: Ref, description: Schema.String }),
  {
    tell: ({ party, description }) => ({
      text: `${partyDoes(party, "see")}: ${description}`,
      tone: "notable",
    }),
  },
);

export const ReactionChanged = defineEvent(
  "ReactionChanged",
  Schema.Struct({ party: Ref, reaction: Reaction }),
  {
    hidden: true,
    tell: ({ reaction }) => ({
      text: `The reaction is ${reaction.attitude}\n${reaction.reason}`,
      tone: "notable",
    }),
    outcome: ({ reaction }) => capitalised(reaction.attitude),
  },
);

export const OUTCOMES = {
  fought: "in a fight",
  parleyed: "in talk",
  evaded: "with the party getting away",
  fled: "with the other side in flight",
  passed: "with each going its own way",
} as const;

/** Without an outcome, the party has simply moved on. It is open only if the players were shown the encounter. */
export const EncounterEnded = defineEvent(
  "EncounterEnded",
  Schema.Struct({
    party: Ref,
    outcome: Schema.optionalKey(Schema.Literals(["fought", "parleyed", "evaded", "fled", "passed"])),
    note: Schema.optionalKey(Schema.String),
  }),
  {
    hidden: true,
    tell: ({ outcome, note }) =>
      outcome && `The encounter ends ${OUTCOMES[outcome]}${note ? `: ${note}` : ""}`,
  },
);

export const EncounterSetAside = defineEvent(
  "EncounterSetAside",
  Schema.Struct({ party: Ref, description: Schema.String }),
  {
    hidden: true,
    tell: ({ description }) => ({ text: `Set aside by the DM: ${description}`, tone: "quiet" }),
  },
);

export function encounterOf(world: EncountersWorld, party: string): Encounter | undefined {
  return world.encounters.find((encounter) => encounter.party.id === party);
}

export function hasEncounter(world: EncountersWorld, party: string): boolean {
  return encounterOf(world, party) !== undefined;
}

/** "3 night hags, 140 yards off; the party is surprised; no evading". */
export function summaryOf({ description, distanceYards, surprised, reaction, evasion }: Encounter): string {
  const surprise = {
    nobody: undefined,
    party: "the party is surprised",
    them: "the other side is surprised",
    both: "both sides are surprised",
  }[surprised];
  const evading =
    evasion && evasion.possible !== null && (evasion.possible ? "the party can evade" : "no evading");
  const parts = [
    `${description}, ${counted(distanceYards, "yard")} off`,
    surprise,
    reaction?.attitude,
    evading,
  ];
  return parts.filter(Boolean).join("; ");
}

export function detailsOf({ notes, reaction, evasion }: Encounter): string[] {
  return [...notes, ...[reaction, evasion].flatMap((judged) => judged?.reason ?? [])];
}
