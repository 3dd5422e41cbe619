import type { Purpose } from "../../engine/play/rolls.ts";

export const EFFECT_TIME: Purpose = { name: "effect-time", about: "How long an effect lasts" };
export const EFFECT_NUMBER: Purpose = { name: "effect-number", about: "How many items or coins" };
export const EFFECT_PLACE: Purpose = { name: "effect-plane", about: "Where the party is moved to" };
