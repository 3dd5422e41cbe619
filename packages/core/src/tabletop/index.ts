// The rule systems that any game needs.

export { hasBestiary } from "./bestiary/creatures.ts";
export { PUT_CREATURES } from "./bestiary/system.ts";
export { displayCalendar } from "./calendar/showing.ts";
export { PUT_CALENDAR } from "./calendar/system.ts";
export { EncounterState } from "./encounters/state.ts";
export { notes } from "./notes/system.ts";
export { PUT_CHARACTERS } from "./roster/putting.ts";
export { findParty, followParty, hasRoster, partyField, type RosterWorld } from "./roster/roster.ts";
export { roster } from "./roster/system.ts";
export { tableFilesIn } from "./tables/importing.ts";
export { PUT_TABLES } from "./tables/keeping.ts";
