import type { RuleSystem } from "../engine/rule-system.ts";
import { ROUTINE } from "../engine/views/recap.ts";
import type { World } from "../engine/world/world.ts";

/** A recap's headings give the date, and nobody recalls who won the initiative or what each kilometre's difficulty was. */
export const recaps: RuleSystem<World> = {
  name: "recaps",
  hooks: ["TimeAdvanced", "PartyWaited", "RoundBegan", "TripResumed", "ControlKept"].map(ROUTINE.provide),
};
