import type { FaceSource } from "./roll.ts";

/** Turns uniform 32-bit words into fair faces. */
export function unbiasedFaces(nextWord: () => number): FaceSource {
  return (sides: number): number => {
    // The words from here up are too few to go round every face, and would favour the low ones.
    const limit = WORD_COUNT - (WORD_COUNT % sides);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return (word % sides) + 1;
  };
}

const WORD_COUNT = 2 ** 32;
