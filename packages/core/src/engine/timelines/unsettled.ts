import { idsIn, idsNamedBy, partiesAmong, partiesIn, partiesOf } from "../game-sessions/parties.ts";
import { CommandGiven } from "../play/command-given.ts";
import type { Narrator } from "../views/story.ts";
import type { World } from "../world/world.ts";
import { outcomesOf } from "./outcomes.ts";
import type { PlayedAgain, Retelling, Retold } from "./retelling.ts";

/**
 * Which commands of a rehearsal wait on dice that have not been rolled: those that roll afresh; those that name, or are
 * about, anything that such a command may change; and those that come out otherwise in other rehearsals.
 */
export function waitingOnDice(
  narrator: Narrator,
  played: World,
  rehearsal: Retelling,
  others: readonly Retelling[],
): Set<PlayedAgain> {
  const parties = [played, rehearsal.world].flatMap(partiesIn);
  const alternatives = others.map(commandsOf);
  const waiting = new Set<PlayedAgain>();
  const inDoubt = new Set<string>();
  for (const [index, command] of commandsOf(rehearsal).entries()) {
    const tellings = [command, ...alternatives.flatMap((each) => each[index] ?? [])];
    const given = [
      ...(command.recorded ? [command.recorded.given] : []),
      ...command.drafts.filter(CommandGiven.is),
    ];
    const concerns = given.flatMap((each) => [...idsIn(each.data.input), ...partiesOf(each, parties)]);
    const rolls = tellings.flatMap(({ freshRolls }) => freshRolls);
    const varies = (): boolean => new Set(tellings.map((each) => gistOf(narrator, each))).size > 1;
    const isInDoubt = concerns.some((id) => inDoubt.has(id));
    if (!isInDoubt && rolls.length === 0 && !(waiting.size > 0 && varies())) continue;
    waiting.add(command);
    // A note is in a party's story, and changes nothing about the party.
    const named = [...given, ...command.drafts, ...(command.recorded?.events ?? [])].flatMap(idsNamedBy);
    for (const id of [
      ...named,
      ...partiesAmong(parties, named),
      ...rolls.map(({ address }) => address.split("/", 1).join("")),
    ])
      inDoubt.add(id);
  }
  return waiting;
}

function commandsOf({ inserted, retold }: Retelling): (PlayedAgain & Partial<Retold>)[] {
  return [...(inserted ? [inserted] : []), ...retold];
}

function gistOf(narrator: Narrator, { drafts, refusal }: PlayedAgain & Partial<Retold>): string {
  return JSON.stringify([refusal?.message, outcomesOf(drafts, narrator)]);
}
