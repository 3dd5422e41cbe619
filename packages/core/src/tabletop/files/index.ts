// The readers and writers of rosters, bestiaries and calendars. They are large, so load them only when they are used.

export { readCalendarFile } from "../calendar/files/read-calendar.ts";
export { planCharacters, writeCharacters } from "../sheet-files/characters.ts";
export { planCreatures, writeCreatures } from "../sheet-files/creatures.ts";
export type { SheetPlan } from "../sheet-files/plan.ts";
