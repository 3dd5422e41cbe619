import * as Struct from "effect/Struct";
import type { RollEvent } from "../audit/causes.ts";
import type { Engine } from "../engine.ts";
import { firstThrowOf } from "../log/refs.ts";
import { firstSourceOf, type Roll, type Throw } from "../play/dice-rolled.ts";
import { type Call, type GivenDice, givenDice, type Roller, thrown } from "../play/rollers.ts";
import { extended } from "../world/lists.ts";
import { type Recorded, rollsOf } from "./recorded.ts";
import type { Change } from "./retelling.ts";

export interface RetellingRollers {
  /** A roll keeps its faces if one with the same address and the same dice was made the first time. */
  readonly carrying: Roller;
  /** For the amended command, whose given dice take the place of its rolls. */
  readonly correcting: Roller;
  readonly unused: GivenDice["unused"];
}

export function retellingRollers(
  { rules }: Engine,
  commands: readonly Recorded[],
  { amended, replaced, isWhatIf, merged }: Change,
  fresh: Roller,
): RetellingRollers {
  const rolls = merged?.rolls ?? rollsOf(commands);
  const byCall = new Map(rolls.map((roll) => [callOf(roll.data), roll]));
  const originalOf = ({ address, dice }: Call): RollEvent | undefined =>
    byCall.get(callOf({ address, dice: dice.text }));
  // Only real dice can have been misread. Faces that are put in place of any others are the DM's own.
  const inPlaceOf = ({ position, data }: RollEvent): Pick<Throw, "source" | "original"> => {
    const correction = firstSourceOf(data) === "physical" ? "physical" : "corrected";
    return { source: isWhatIf ? "what-if" : correction, original: position };
  };

  const carrying: Roller = (call) => {
    const original = originalOf(call);
    if (!original) return fresh(call);
    if (replaced?.address === call.address)
      return { ...thrown(replaced.rolled, "physical"), ...inPlaceOf(original) };
    return extended(Struct.pick(original.data, ["faces", "dropped", "total", "merged"]), {
      source: "carried",
      original: firstThrowOf(original),
      originalSource: firstSourceOf(original.data),
    } as const);
  };
  const given = givenDice(amended?.dice ?? [], rules.purposes, carrying, fresh);
  const correcting: Roller = (call) => {
    const [faces, original] = [given.roller(call), originalOf(call)];
    return original && faces.source === "physical" ? { ...faces, ...inPlaceOf(original) } : faces;
  };
  return { carrying, correcting, unused: given.unused };
}

/** What two rolls must have in common for one's faces to do for the other. */
export function callOf({ address, dice }: Pick<Roll, "address" | "dice">): string {
  return `${address} ${dice}`;
}
