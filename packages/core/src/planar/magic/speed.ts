import { patched } from "../../engine/world/lists.ts";
// The conditions that astral magic leaves, and what they and swollen bags do to a traveller's speed.

import { conditionCalled, conditionsOf, helplessness } from "../../tabletop/conditions/conditions.ts";
import { carriedBy, quantityOf } from "../../tabletop/items/items.ts";
import { type Character, dateOf, livingMembersOf, partyOf } from "../../tabletop/roster/roster.ts";
import { grouped } from "../../text/words.ts";
import { isMagicalOnAstral } from "../astral/belongings.ts";
import { type Mover, unaidedMover } from "../astral/movement.ts";
import { thingOf } from "./items/carried.ts";
import type { MagicWorld } from "./magic.ts";
import { AMONG_HAIL, MISTY } from "./ruling.ts";

const MOST_FEET_IN_HAIL = 60;

export function movedByMagic(world: MagicWorld, character: Character, mover: Mover): Mover {
  const conditions = conditionsOf(world, character.id);
  const party = partyOf(world, character.id);
  const driver = (party ? livingMembersOf(world, party) : []).find(
    ({ id }) =>
      conditions.some(({ tiedTo, name }) => tiedTo === id && conditionCalled(world, id, name)) &&
      helplessness(world, id) === undefined,
  );
  const own = driver
    ? remarked(laden(world, driver, unaidedMover(world, driver)), `at the speed of ${driver.name}`)
    : laden(world, character, mover);
  const seen = patched(own, { isMisty: conditionCalled(world, character.id, MISTY) !== undefined });
  return conditionCalled(world, character.id, AMONG_HAIL)
    ? remarked({ ...seen, mostFeet: MOST_FEET_IN_HAIL }, `at most ${MOST_FEET_IN_HAIL} ${AMONG_HAIL}`)
    : seen;
}

/** A bag that has swollen weighs what is in it, magical though it is. */
function laden(world: MagicWorld, character: Character, mover: Mover): Mover {
  const swollen = carriedBy(world, character.id)
    .filter((item) => isMagicalOnAstral(item, dateOf(world, character)) && thingOf(world, item).kind?.swells)
    .reduce((sum, item) => sum + item.weightPounds * quantityOf(item), 0);
  const free = conditionsOf(world, character.id).reduce((sum, { amount = 0 }) => sum + amount, 0);
  const lifted = Math.min(free, mover.loadPounds + swollen);
  const loaded = patched(mover, {
    loadPounds: mover.loadPounds + swollen - lifted,
    sparePounds: free - lifted,
  });
  return free > 0 ? remarked(loaded, `with up to ${grouped(free)} lb carried by magic`) : loaded;
}

function remarked(mover: Mover, remark: string): Mover {
  return { ...mover, remarks: [...(mover.remarks ?? []), remark] };
}
