import type { FaceSource } from "./roll.ts";
import { unbiasedFaces } from "./unbiased-faces.ts";

/** Faces for forecasts and previews, from any safe integer as seed. They are predictable, so never log them. */
export function fastFaces(seed: number): FaceSource {
  const nextWord = sfc32(seed >>> 0, Math.floor(seed / 2 ** 32) >>> 0);
  for (let round = 0; round < WARM_UP_ROUNDS; round += 1) nextWord();
  return unbiasedFaces(nextWord);
}

/** Enough mixing for neighbouring seeds, such as the runs of one forecast, to give unrelated faces. */
const WARM_UP_ROUNDS = 16;

/** Chris Doty-Humphrey's Small Fast Counting generator. Its counter rules out short cycles for every seed. */
function sfc32(seedLow: number, seedHigh: number): () => number {
  let a = 0;
  let b = seedLow | 0;
  let c = seedHigh | 0;
  let counter = 1;
  return (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
}
