import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled, type Roll } from "../play/dice-rolled.ts";
import type { Envelope, Event } from "./event.ts";
import type { Fact } from "./fact.ts";

/** Letters, so that nobody takes a ref for an event's number. */
const REF = /^e-([0-9a-z]{1,6})$/i;

/** Where an event first stood. Format 1 noted that only for commands and carried rolls. */
export function firstPositionOf(event: Envelope): number {
  if (event.origin !== undefined) return event.origin;
  if (CommandGiven.is(event)) return event.command;
  return DiceRolled.is(event) ? firstThrowOf(event) : event.position;
}

/** Where a roll's faces first stood. Unlike its ref, that changes when they are corrected. */
export function firstThrowOf({ position, data }: Pick<Envelope, "position"> & Fact<Roll>): number {
  return (data.source === "carried" ? data.original : undefined) ?? position;
}

export function refAt(position: number): string {
  return `e-${position.toString(36)}`;
}

/** Undefined for text that is no ref. */
export function positionNamedBy(ref: string): number | undefined {
  const [, digits] = REF.exec(ref) ?? [];
  return digits === undefined ? undefined : Number.parseInt(digits, 36);
}

export function asEvent(envelope: Envelope, hash: string): Event {
  return Object.assign(envelope, { ref: refAt(firstPositionOf(envelope)), hash });
}
