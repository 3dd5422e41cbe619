import type { RollEvent } from "../audit/causes.ts";
import type { Event } from "../log/event.ts";
import type { Fact } from "../log/fact.ts";
import { CommandGiven, type GivenCommand } from "../play/command-given.ts";
import { DiceRolled } from "../play/dice-rolled.ts";

/** A command as the log has it. */
export interface Recorded {
  readonly given: Event & Fact<GivenCommand>;
  /** The events that it caused. */
  readonly events: readonly Event[];
}

export function commandsIn(events: readonly Event[]): Recorded[] {
  const commands: { given: Recorded["given"]; events: Event[] }[] = [];
  for (const event of events) {
    if (CommandGiven.is(event)) commands.push({ given: event, events: [] });
    else commands.at(-1)?.events.push(event);
  }
  return commands;
}

export function lastSeqOf(given: Recorded["given"]): number {
  return given.seq + given.data.caused;
}

export function rollsOf(commands: readonly Recorded[]): RollEvent[] {
  return commands.flatMap(({ events }) => events.filter(DiceRolled.is));
}

export function idOf({ given }: Recorded): number {
  return given.command;
}
