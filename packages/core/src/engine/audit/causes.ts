import type { Engine } from "../engine.ts";
import type { Event } from "../log/event.ts";
import type { Fact, Rule } from "../log/fact.ts";
import { DiceRolled, type Roll } from "../play/dice-rolled.ts";
import { OutcomeExplained } from "../play/outcome-explained.ts";
import { addressOf } from "../play/rolls.ts";

export type RollEvent = Event & Fact<Roll>;

/** The rolls made just before an event, with nothing but other rolls in between, or else those that its rule has named. */
export function rollsJustBefore(event: Event, sameCommand: readonly Event[]): RollEvent[] {
  const earlier = sameCommand.filter(({ seq }) => seq < event.seq);
  const last = earlier.at(-1);
  if (last && OutcomeExplained.is(last)) {
    // A roll in a gap of a table is made again, at the same address with a number added.
    const isNamed = ({ address }: Roll): boolean =>
      last.data.rolls.includes(address.replace(/\/?\+\d+$/, ""));
    return earlier.flatMap((each) => (DiceRolled.is(each) && isNamed(each.data) ? [each] : []));
  }
  const run = earlier.slice(earlier.findLastIndex((each) => !DiceRolled.is(each)) + 1);
  return run.flatMap((each) => (DiceRolled.is(each) && !each.data.quiet ? [each] : []));
}

/** The thing whose earlier rolls bear on an event, such as its trip, and the command that made that thing. */
export function subjectOf(
  engine: Engine,
  event: Event,
): { readonly id: string; readonly command: number } | undefined {
  const id = engine.typeOf(event)?.subject(event);
  return id === undefined ? undefined : { id, command: Number(/:(\d+)/.exec(id)?.[1]) };
}

/** Whether a roll was made for a thing as a whole, and not for one of its many checks. */
export function settles(roll: Roll, subject: string): boolean {
  return (
    roll.address ===
    addressOf({ subject: { id: subject }, purpose: { name: roll.purpose, about: roll.about } })
  );
}

/** The working that a command's events give for one event's subject, or for that of any of its rolls. */
export function workingBehind(
  { typeOf }: Engine,
  event: Event,
  rolls: readonly RollEvent[],
  sameCommand: readonly Event[],
): string[] {
  const own = typeOf(event)?.subject(event);
  const subjects = new Set(rolls.map(({ data }) => data.address.slice(0, data.address.lastIndexOf("/"))));
  return sameCommand.flatMap((each) => {
    const id = typeOf(each)?.subject(each);
    return id !== undefined && (id === own || subjects.has(id)) ? (typeOf(each)?.working(each) ?? []) : [];
  });
}

export function rulesBehind(
  { systems, rules, typeOf }: Engine,
  event: Event,
  rolls: readonly RollEvent[],
): Rule[] {
  const cited = new Map(systems.flatMap(({ cites = {} }) => Object.entries(cites)));
  const ofRolls = rolls.map(
    ({ data: { purpose } }) =>
      cited.get(purpose) ?? rules.purposes.find(({ name }) => name === purpose)?.rule,
  );
  return [...new Set([...ofRolls, cited.get(event.type) ?? typeOf(event)?.rule])].filter(
    (rule) => rule !== undefined,
  );
}
