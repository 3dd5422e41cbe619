import type { Diff } from "../api/reads.ts";
import type { Event } from "../log/event.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { saysTheSame } from "./diff.ts";

/** The index of the first event at which two runs of events tell different stories. */
export function partingOf(a: readonly Event[], b: readonly Event[]): number {
  const index = a.findIndex((event, at) => b[at] === undefined || !saysTheSame(event, b[at]));
  return index < 0 ? a.length : index;
}

/** For each party, how many rolls two runs of events have in common: the same roll, showing the same faces. */
export function rollsCompared(a: readonly Event[], b: readonly Event[]): Diff["rolls"] {
  const [inA, inB] = [rollsByParty(a), rollsByParty(b)];
  return [...new Map([...inA, ...inB])].map(([id, { party }]) => {
    const [ours = new Set<string>(), theirs = new Set<string>()] = [inA.get(id)?.rolls, inB.get(id)?.rolls];
    const same = [...ours].filter((roll) => theirs.has(roll)).length;
    return { party, same, onlyA: ours.size - same, onlyB: theirs.size - same };
  });
}

function rollsByParty(events: readonly Event[]): Map<string, { party: string; rolls: Set<string> }> {
  const byParty = new Map<string, { party: string; rolls: Set<string> }>();
  for (const { data } of events.filter(DiceRolled.is)) {
    if (!data.party) continue;
    const entry = byParty.get(data.party.id) ?? { party: data.party.name, rolls: new Set() };
    entry.rolls.add(JSON.stringify([data.address, data.dice, data.faces, data.total]));
    byParty.set(data.party.id, entry);
  }
  return byParty;
}
