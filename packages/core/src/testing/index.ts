// Helpers for tests.

export { cases, IS_LONG, SEED, tallyFuzz } from "./fault-run.ts";
export { givenOn } from "./given.ts";
export { RandomCommands } from "./random-commands.ts";
