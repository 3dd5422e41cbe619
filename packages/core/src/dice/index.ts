// Notation, rolling and exact odds.

export { fastFaces } from "./fast-faces.ts";
export { readGiven } from "./given.ts";
export { parseDice } from "./notation.ts";
export { OddsAnswer, remarksOn } from "./odds-answer.ts";
export { rollDice } from "./roll.ts";
