import type { RuleSystem } from "../../../engine/rule-system.ts";
import { bestiary } from "../../../tabletop/bestiary/system.ts";
import { type Particulars, ROW_RULES } from "../../../tabletop/encounters/bands.ts";
import { deviceTravellers, psionicTravellers, spellTravellers, strandedTraveller } from "./astral-groups.ts";
import { escortedParty, humanParty } from "./human-parties.ts";
import * as Purposes from "./purposes.ts";
import { CLASSES, DEVICES, PSIONIC_RACES, SPELL_USERS, STRANDINGS, TRAVEL_METHODS } from "./tables.ts";

/** By the effect key of the row that was rolled. Each table's people are made by that table's own rule. */
const TRAVELLER_PARTICULARS: Readonly<Record<string, Particulars>> = {
  "spell-travellers": spellTravellers,
  "device-travellers": deviceTravellers,
  "psionic-travellers": psionicTravellers,
  "stranded-traveller": strandedTraveller,
  "human-party": humanParty,
  "escorted-party": escortedParty,
};

export const travellers: RuleSystem<unknown> = {
  name: "travellers",
  needs: [bestiary],
  purposes: Object.values(Purposes),
  tables: [TRAVEL_METHODS, SPELL_USERS, DEVICES, PSIONIC_RACES, STRANDINGS, CLASSES],
  hooks: Object.entries(TRAVELLER_PARTICULARS).map(([key, particulars]) =>
    ROW_RULES.provide({ key, particulars }),
  ),
};
