import {
  type Campaign,
  CommandGiven,
  type Correction,
  Corrections,
  DiceRolled,
  lastSeqOf,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { LAST_POSSIBLE_SEQ } from "../store/events.ts";
import { eventsAtPositions, readEvents } from "./history.ts";
import { Memory } from "./memory.ts";
import type { Work } from "./services.ts";

/** A correction stands in the command that an amendment's line begins with. That never changes, so it is read once. */
export function correctionsIn(campaignId: number, { amendments, lines }: Campaign): Work<Corrections> {
  return Effect.gen(function* () {
    const { corrections } = yield* Memory;
    const found: Correction[] = [];
    for (const { id: line, parent } of lines.filter(({ id }) => amendments.includes(id))) {
      const key = `${campaignId} ${line} ${parent?.hash}`;
      const own = corrections.get(key) ?? (yield* readCorrections(campaignId, line, (parent?.seq ?? 0) + 1));
      corrections.set(key, own);
      found.push(...own);
    }
    return new Corrections(found);
  });
}

function readCorrections(campaignId: number, line: number, first: number): Work<Correction[]> {
  return Effect.gen(function* () {
    const own = { campaignId, lineage: [{ line, first, last: LAST_POSSIBLE_SEQ }] };
    // A trip that had to be taken on first comes before the amended command.
    const commands = (yield* readEvents(own, { type: CommandGiven.type, limit: 2 })).filter(CommandGiven.is);
    const last = Math.max(0, ...commands.map(lastSeqOf));
    const rolls = (yield* readEvents(own, { type: DiceRolled.type, last }))
      .filter(DiceRolled.is)
      .filter(({ data }) => data.source !== "carried" && data.original !== undefined);
    const earlier = yield* eventsAtPositions(
      campaignId,
      rolls.flatMap(({ data }) => data.original ?? []),
    );
    return rolls.flatMap((roll) => {
      const replaced = earlier.get(roll.data.original ?? 0);
      return replaced && DiceRolled.is(replaced) ? { roll, replaced } : [];
    });
  });
}
