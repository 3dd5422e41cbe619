import * as Struct from "effect/Struct";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import { choice, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { paragraph } from "../../text/display.ts";
import { refuse } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { findParty, followParty, partyField } from "../roster/roster.ts";
import {
  EncounterEnded,
  EncounterShown,
  type EncountersWorld,
  Evasion,
  hasEncounter,
  OUTCOMES,
} from "./encounters.ts";
import { needEncounter } from "./meeting.ts";
import { evasionOf, realmOf } from "./realm.ts";

const party = partyField("Which party");

export const showEncounter = defineCommand({
  name: "encounter show",
  summary: "Show the players what their party has met",
  role: "dm",
  positionals: ["party"],
  fields: { party, as: optional(text("What they see, if not the plain truth", 1000)) },
  applies: hasEncounter,
  run(play: Play<EncountersWorld>, input) {
    const { party, description, distanceYards } = needEncounter(play.world, followParty(play, input.party));
    const seen = input.as ?? `${description}, ${counted(distanceYards, "yard")} off`;
    play.emit(EncounterShown.make({ party, description: seen }));
  },
});

export const endEncounter = defineCommand({
  name: "encounter end",
  summary: "Record how an encounter ended",
  role: "dm",
  positionals: ["party", "outcome"],
  fields: {
    party,
    outcome: optional(choice("How it ended; by default passed", Struct.keys(OUTCOMES))),
    note: optional(text("What came of it. The players read this if they were shown the encounter", 2000)),
  },
  applies: hasEncounter,
  run(play: Play<EncountersWorld>, { party: id, outcome = "passed", note }) {
    const { party, shownAs } = needEncounter(play.world, followParty(play, id));
    play.emit(
      EncounterEnded.make({ party, outcome, ...(note && { note }) }, { hidden: shownAs === undefined }),
    );
  },
});

export const evade = defineCommand({
  name: "encounter evade",
  summary: "Have the party get away from an encounter, if the rules let it",
  role: "dm",
  positionals: ["party"],
  fields: { party },
  applies: hasEncounter,
  run(play: Play<EncountersWorld>, input) {
    const { party, shownAs } = needEncounter(play.world, followParty(play, input.party));
    const { possible, reason } = judge(play.world, party.id);
    if (possible === null) refuse(reason);
    if (!possible) refuse(`There is no getting away. ${reason}`);
    play.emit(EncounterEnded.make({ party, outcome: "evaded" }, { hidden: shownAs === undefined }));
  },
});

export const lookUpEvasion = defineQuery({
  name: "lookup evasion",
  summary: "Work out whether a party can get away from its encounter",
  role: "dm",
  positionals: ["party"],
  fields: { party },
  answer: Evasion,
  run: (world: EncountersWorld, input) => judge(world, input.party),
  display: ({ possible, reason }) => [
    paragraph(reason),
    ...(possible === null
      ? []
      : [paragraph(`The party ${possible ? "can" : "cannot"} get away.`, "notable")]),
  ],
});

/** Evasion is judged afresh, so that dropping a load or filling in a sheet counts. */
function judge(world: EncountersWorld, id: string): Evasion {
  const party = findParty(world, id);
  const encounter = needEncounter(world, party);
  if (encounter.relic) return { possible: true, reason: "It does not give chase." };
  return evasionOf(realmOf(world, party), world, party, encounter);
}
