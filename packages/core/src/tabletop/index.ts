// The rule systems that any game needs.

export { EncounterState } from "./encounters/state.ts";
export { notes } from "./notes/system.ts";
export { findParty, followParty, partyField, type RosterWorld } from "./roster/roster.ts";
export { roster } from "./roster/system.ts";
export { tableFilesIn } from "./tables/importing.ts";
export { PUT_TABLES } from "./tables/keeping.ts";
