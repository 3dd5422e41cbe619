import * as Schema from "effect/Schema";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { nameOf, newName } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { findNamed, Ref, refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { describeMembers } from "../bestiary/band.ts";
import { BAND_FIELDS, chooseBand } from "./choosing.ts";
import { type EncountersWorld, Prepared } from "./encounters.ts";

const MAX_PREPARED = 500;

export const EncounterPrepared = defineEvent("EncounterPrepared", Prepared, {
  hidden: true,
  upkeep: true,
  tell: ({ name, band: { description, members, notes } }) =>
    [
      `"${name}" is ready: ${description}`,
      ...(members.length > 0 ? [describeMembers(members)] : []),
      ...notes,
    ].join("\n"),
});

export const PreparationRemoved = defineEvent(
  "PreparationRemoved",
  Schema.Struct({ prepared: Ref, used: Schema.Boolean }),
  {
    hidden: true,
    upkeep: true,
    tell: ({ prepared, used }) => ({
      text: `"${prepared.name}" is ${used ? "brought into play" : "discarded"}`,
      tone: "quiet",
    }),
  },
);

export const preparedField = nameOf("prepared encounter", findPrepared, "The prepared encounter");

export const prepareEncounter = defineCommand({
  name: "encounter prepare",
  summary: "Make up or roll a named encounter in secret, to use later",
  role: "dm",
  positionals: ["name"],
  fields: { name: newName("What to call it"), ...BAND_FIELDS },
  run(play: Play<EncountersWorld>, { name, ...given }) {
    refuseTakenName("prepared encounter", play.world.prepared, name);
    if (play.world.prepared.length >= MAX_PREPARED) {
      refuse(`At most ${MAX_PREPARED} encounters can wait. Discard some first.`, "too-large");
    }
    const id = play.newId("prepared");
    play.emit(EncounterPrepared.make({ id, name, band: chooseBand(play, { id }, given) }));
  },
});

export const discardEncounter = defineCommand({
  name: "encounter discard",
  summary: "Throw a prepared encounter away",
  role: "dm",
  positionals: ["prepared"],
  fields: { prepared: preparedField },
  run(play: Play<EncountersWorld>, { prepared }) {
    play.emit(PreparationRemoved.make({ prepared: refTo(findPrepared(play.world, prepared)), used: false }));
  },
});

export function findPrepared(world: EncountersWorld, name: string): Prepared {
  return findNamed("prepared encounter", world.prepared, name);
}
