import type { RuleSystem } from "../engine/rule-system.ts";
import { ROUTINE } from "../engine/views/recap.ts";
import type { World } from "../engine/world/world.ts";
import { MagicResolved } from "./magic/events.ts";

/** A recap's headings give the date, and nobody recalls who won the initiative or what each kilometre's difficulty was. */
export const ROUTINE_TYPES = ["TimeAdvanced", "PartyWaited", "RoundBegan", "TripResumed", "ControlKept"];

export const recaps: RuleSystem<World> = {
  name: "recaps",
  hooks: [
    ROUTINE.provide(({ type }) => ROUTINE_TYPES.includes(type)),
    // It only quotes the rule. What the spell did has lines of its own.
    ROUTINE.provide((event) => MagicResolved.is(event) && event.data.result === "works"),
  ],
};
