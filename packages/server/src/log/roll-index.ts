import {
  DiceRolled,
  type Engine,
  type Event,
  type RollEvent,
  type StoredEvent,
  tagsOf,
} from "@silvercord/core/engine";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { selectAt, selectOfType } from "../store/events.ts";
import { insertTagged, selectTagged } from "../store/roll-index.ts";
import type { CampaignRow } from "../store/tables.ts";
import { type Work, withEngine } from "./services.ts";

// Rolls are indexed a block of positions at a time, when the block fills, so that most commands write nothing but
// their events. The block that is still filling is searched as it stands.

const BLOCK = 250;
const BLOCKS_READ_AT_ONCE = 32;
const ROLLS_READ_AT_ONCE = 64;

export type RollVisitor = (roll: RollEvent) => "stop" | undefined;

/**
 * Indexes the blocks that filled while the log grew from one position to another. Those that lie within the events
 * just written are not read back. They come first, since a read is what takes a writer's lock.
 */
export function indexRolls(
  campaign: number,
  from: number,
  to: number,
  written: readonly Event[] = [],
): Work<void> {
  return Effect.gen(function* () {
    for (let block = fullBlocksAt(to) - 1; block >= fullBlocksAt(from); block -= 1) {
      const start = block * BLOCK - (to - written.length);
      const rolls =
        start >= 0
          ? written
              .slice(start, start + BLOCK)
              .filter(DiceRolled.is)
              .reverse()
          : yield* storedRolls(campaign, block);
      yield* insertTagged(
        campaign,
        positionsByTag(rolls).map(([tag, positions]) => ({ tag, block, positions })),
      );
    }
  });
}

function storedRolls(campaign: number, block: number): Work<RollEvent[]> {
  return Effect.flatMap(selectBlock(campaign, block), (rows) =>
    // A damaged roll must not stop play. `verify` names it.
    Effect.orElseSucceed(
      withEngine((engine) => rollsIn(engine, rows)),
      () => [],
    ),
  );
}

/** Hands over, newest first, the rolls before a position that may have one of the tags. With no tags, all of them. */
export function visitRolls(
  { id, position }: CampaignRow,
  tags: readonly string[] | undefined,
  before: number,
  visit: RollVisitor,
): Work<void> {
  const last = Math.min(position, before - 1);
  const stopsAt = (rows: readonly StoredEvent[]): Work<boolean> =>
    withEngine((engine) => rollsIn(engine, rows).some((roll) => visit(roll) === "stop"));
  return Effect.gen(function* () {
    for (let block = fullBlocksAt(last - 1); block >= 0; yield* Effect.yieldNow) {
      if (tags === undefined || block === fullBlocksAt(position)) {
        if (yield* stopsAt(yield* selectBlock(id, block, last))) return;
        block -= 1;
        continue;
      }
      const { positions, firstBlock } = yield* lookUp(id, tags, block);
      for (const chunk of Arr.chunksOf(
        positions.filter((each) => each <= last),
        ROLLS_READ_AT_ONCE,
      )) {
        if (yield* stopsAt(yield* selectAt(id, chunk))) return;
      }
      block = firstBlock - 1;
    }
  });
}

/** Every position with one of the tags, newest first, from `lastBlock` back to as far as one reading goes. */
function lookUp(
  campaign: number,
  tags: readonly string[],
  lastBlock: number,
): Work<{ readonly positions: number[]; readonly firstBlock: number }> {
  const readings = Effect.forEach(tags, (tag) => selectTagged(campaign, tag, lastBlock, BLOCKS_READ_AT_ONCE));
  return Effect.map(readings, (lists) => {
    const firstBlock = Math.max(...lists.map((list) => list[BLOCKS_READ_AT_ONCE - 1]?.block ?? 0));
    const found = lists.flat().flatMap(({ block, positions }) => (block >= firstBlock ? positions : []));
    return { positions: [...new Set(found)].sort((one, other) => other - one), firstBlock };
  });
}

function fullBlocksAt(position: number): number {
  return Math.floor(position / BLOCK);
}

function selectBlock(campaign: number, block: number, last = Number.POSITIVE_INFINITY): Work<StoredEvent[]> {
  return selectOfType(campaign, DiceRolled.type, block * BLOCK + 1, Math.min(last, (block + 1) * BLOCK));
}

function rollsIn({ read }: Engine, rows: readonly StoredEvent[]): RollEvent[] {
  return rows.map(read).filter(DiceRolled.is);
}

function positionsByTag(rolls: readonly RollEvent[]): [string, number[]][] {
  const byTag = new Map<string, number[]>();
  for (const roll of rolls) {
    for (const tag of tagsOf(roll)) {
      const positions = byTag.get(tag) ?? [];
      positions.push(roll.position);
      byTag.set(tag, positions);
    }
  }
  return [...byTag];
}
