import * as Schema from "effect/Schema";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, integer, optional } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { inHundred, succeeds } from "../../engine/play/rolls.ts";
import { tableField } from "../../engine/tables/tables.ts";
import { Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { waitingOutHoldup } from "../effects/holdups.ts";
import { partyDoes } from "../roster/party-words.ts";
import { followParty, type Party, partyField } from "../roster/roster.ts";
import { BAND_FIELDS, chooseBand } from "./choosing.ts";
import {
  EncounterSetAside,
  type EncountersWorld,
  encounterOf,
  hasEncounter,
  type RolledBand,
} from "./encounters.ts";
import { meet, needEncounter, refuseWithoutTable } from "./meeting.ts";
import { findPrepared, PreparationRemoved, preparedField } from "./prepared.ts";
import { ENCOUNTER_CHECK } from "./purposes.ts";
import { groundOf, realmOf } from "./realm.ts";

/** A check that the DM called for is told even when it comes to nothing. */
export const NothingMet = defineEvent("NothingMet", Schema.Struct({ party: Ref }), {
  hidden: true,
  tell: ({ party }) => `${partyDoes(party, "meet")} nothing`,
});

const party = partyField("Which party");

const check = defineCommand({
  name: "encounter check",
  summary: "Make an encounter check now, where the party is",
  role: "dm",
  positionals: ["party"],
  fields: {
    party,
    chance: optional(integer("A percent chance, in place of the plane's own", 0, 100)),
    certain: flag("Skip the check: something is met"),
    table: optional(tableField("Use this table, in place of the plane's own")),
  },
  run(play: Play<EncountersWorld>, { party: id, chance, certain, table }) {
    if (certain && chance !== undefined) refuse("Give --certain or --chance, but not both.", "usage");
    const party = followParty(play, id);
    const realm = realmOf(play.world, party);
    const { tables, besidePrime, odds } = groundOf(realm, play.world, party);
    const setting = { tables: table ? [table] : tables, besidePrime };
    refuseWithoutTable(play.world, party, setting);
    const call = play.newId("encounter");
    const occasion = { subject: { id: call, party }, purpose: ENCOUNTER_CHECK };
    if (certain || succeeds(play, occasion, chance === undefined ? odds : inHundred(chance))) {
      setAside(play, party);
      waitingOutHoldup(play, id, () => meet(play, realm, { id: call, party, setting }));
    } else {
      play.emit(NothingMet.make({ party: refTo(party) }));
    }
  },
});

const reroll = defineCommand({
  name: "encounter reroll",
  summary: "Set an encounter aside and roll another. The first stays in the log",
  role: "dm",
  positionals: ["party"],
  fields: { party },
  applies: hasEncounter,
  run(play: Play<EncountersWorld>, input) {
    const party = followParty(play, input.party);
    needEncounter(play.world, party);
    waitingOutHoldup(play, party.id, () => meetAnew(play, party));
  },
});

const replace = defineCommand({
  name: "encounter replace",
  summary: "Say what the party meets, in place of any encounter that was rolled",
  role: "dm",
  positionals: ["party"],
  fields: { party, ...BAND_FIELDS },
  run(play: Play<EncountersWorld>, { party: id, ...given }) {
    const party = followParty(play, id);
    waitingOutHoldup(play, party.id, () =>
      meetAnew(play, party, (id) => chooseBand(play, { id, party }, given)),
    );
  },
});

const use = defineCommand({
  name: "encounter use",
  summary: "Have a party meet a prepared encounter, in place of any that was rolled",
  role: "dm",
  positionals: ["party", "prepared"],
  fields: { party, prepared: preparedField, keep: flag("Keep it, to use again") },
  run(play: Play<EncountersWorld>, input) {
    const { band, ...prepared } = findPrepared(play.world, input.prepared);
    const party = followParty(play, input.party);
    if (!input.keep) play.emit(PreparationRemoved.make({ prepared, used: true }));
    waitingOutHoldup(play, party.id, () => meetAnew(play, party, () => band));
  },
});

/** The commands by which a DM brings an encounter about, under the rules of wherever the party is. */
export const callingCommands: readonly Command<EncountersWorld>[] = [check, reroll, replace, use];

/** It takes the place of any encounter in hand. `id` is the address of its rolls. */
export function meetAnew(
  play: Play<EncountersWorld>,
  party: Party,
  choose?: (id: string) => RolledBand,
  id = play.newId("encounter"),
): void {
  const realm = realmOf(play.world, party);
  const { tables, besidePrime } = groundOf(realm, play.world, party);
  const setting = encounterOf(play.world, party.id)?.setting ?? { tables, besidePrime };
  setAside(play, party);
  meet(play, realm, { id, party, setting, ...(choose && { band: choose(id) }) });
}

/** Whatever the party had met gives way, on the record. */
function setAside(play: Play<EncountersWorld>, party: Party): void {
  const before = encounterOf(play.world, party.id);
  if (before) play.emit(EncounterSetAside.make({ party: before.party, description: before.description }));
}
