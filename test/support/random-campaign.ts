import { findCommand, type Input } from "@silvercord/core/engine";
import { IS_LONG, RandomCommands } from "@silvercord/core/testing";
import fc from "fast-check";
import { type Api, type Extras, openApi, WARDENS } from "./api.ts";
import { ARMS, HERALDS } from "./heralds.ts";
import { anySeed, listOf, notePlayed } from "./properties.ts";
import { ENGINE } from "./service.ts";

/** A step is passed over if the world accepts no input for its command, as happens to about half of them. */
const STEPS_FOR_A_COMMAND = 2.25;

/** A command that makes one day's rolls many thousand times over is left to the long form. */
const MOST_ROLLS = IS_LONG ? Number.POSITIVE_INFINITY : 500;
/** The rolls are counted with other dice, which may pause a flight at its start where the campaign's own do not. */
const MOST_LIGHT_YEARS = IS_LONG ? Number.POSITIVE_INFINITY : 10;

// Commands that send a party somewhere, and attacks, are the ones that make history.
const WEIGHTED = ENGINE.commands.flatMap(({ name, fields }) =>
  Array<string>("auto" in fields || name === "attack" ? 6 : 1).fill(name),
);

/** Each step has a seed of its own for its input, so taking one away does not reshuffle the rest. */
const anyStep = fc.record({ command: fc.noShrink(fc.constantFrom(...WEIGHTED)), seed: anySeed });

interface Play {
  readonly steps: readonly { readonly command: string; readonly seed: number }[];
}

/** Play of about this many commands, from whatever the catalogue offers. */
export function anyPlay(commands: number): fc.Arbitrary<Play> {
  return fc.record({
    steps: listOf(anyStep, Math.ceil(STEPS_FOR_A_COMMAND * commands)),
  });
}

export function anyCampaign(commands: number) {
  return fc.record({ seed: anySeed, play: anyPlay(commands) });
}

/** Two parties, a stormy Astral, and then the play. */
export async function openCampaign({ seed, play }: { seed: number; play: Play }, database?: string) {
  const api = openApi(database);
  await api.play([`init Veil --seed ${seed}`, ...HERALDS, ...ARMS, ...WARDENS, "option set wind-chance 50"]);
  await playOut(api, play);
  return api;
}

/** `adapt` may alter a command's input, or pass the command over. */
export async function playOut(
  api: Api,
  { steps }: Play,
  extras: Extras = {},
  adapt = (_command: string, input: Input): Input | undefined => input,
) {
  const random = new RandomCommands(0);
  let world = await api.world(extras.timeline);
  for (const { command, seed } of steps) {
    random.reseed(seed);
    const accepted = random.acceptedInputFor(findCommand(ENGINE, command), world, MOST_ROLLS);
    const input = accepted && adapt(command, accepted);
    if (!input || Number(input.lightYears) > MOST_LIGHT_YEARS) continue;
    notePlayed(`${command} ${JSON.stringify(input)}`);
    await api.send(command, input, extras);
    world = await api.world(extras.timeline);
  }
}
