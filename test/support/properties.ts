import { IS_LONG, SEED } from "@silvercord/core/testing";
import fc from "fast-check";
import { TestRunner } from "vitest";

/** A smaller seed is no simpler, so it does not shrink. */
export const anySeed = fc.noShrink(fc.nat());

/** A choice among things that are not known until the test runs. It shrinks towards the first of them. */
export const anyChoice = fc.nat(9999);

export function chosen<T>(things: ArrayLike<T>, choice: number): T {
  return things[choice % things.length];
}

/** Lists of just this length, which shrink to any shorter one. `fc.array` never shrinks below its least length. */
export function listOf<T>(item: fc.Arbitrary<T>, length: number): fc.Arbitrary<T[]> {
  const full = fc.array(item, { minLength: length, maxLength: length });
  const shorter = fc.array(item, { maxLength: length });
  return new (class extends fc.Arbitrary<T[]> {
    generate = full.generate.bind(full);
    shrink = shorter.shrink.bind(shorter);
    canShrinkWithoutContext = shorter.canShrinkWithoutContext.bind(shorter);
  })();
}

// `fc.context()` would do this, but when fast-check shrinks a record that holds one, it loses the fields after it.
let played: string[] = [];

/** Notes what a case came to, for a counterexample to show. */
export function notePlayed(line: string): void {
  played.push(line);
}

/** Checks a property on a few costly cases. They are too few to spend any on fast-check's bias towards small values. */
export function forAll<T>(
  arbitrary: fc.Arbitrary<T>,
  property: (value: T) => Promise<void>,
  numRuns = IS_LONG ? 25 : 6,
) {
  const noting = (value: T) => {
    played = [];
    return property(value).catch((cause) => {
      throw new Error(["After playing:", ...played].join("\n"), { cause });
    });
  };
  return fc.assert(fc.asyncProperty(arbitrary, noting), {
    seed: SEED,
    numRuns,
    unbiased: true,
    // Shrinking stops short of the test's timeout, which would lose the smallest counterexample so far.
    interruptAfterTimeLimit: 0.9 * TestRunner.getCurrentTest().timeout,
    markInterruptAsFailure: true,
  });
}
