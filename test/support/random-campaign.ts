import { RandomCommands } from "@silvercord/core/testing/random-commands";
import fc from "fast-check";
import { type Api, type Extras, openApi, WARDENS } from "./api.ts";
import { HERALDS } from "./heralds.ts";

/** Two parties, a stormy Astral, and then whatever the catalogue offers. */
export async function randomCampaign(seed: number, commands = 30) {
  const api = openApi();
  const random = new RandomCommands(seed);
  await api.play([`init Veil --seed ${Math.abs(seed)}`, ...HERALDS, ...WARDENS, "option set wind-chance 50"]);
  await playAtRandom(api, random, commands);
  return { api, random };
}

export async function playAtRandom(api: Api, random: RandomCommands, commands: number, extras: Extras = {}) {
  for (let played = 0; played < commands; played++) {
    const { name, input } = random.next(await api.world(extras.timeline));
    await api.send(name, input, extras);
  }
}

export function forAllSeeds(property: (seed: number) => Promise<void>, numRuns = 12) {
  return fc.assert(fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), property), { seed: 67, numRuns });
}
