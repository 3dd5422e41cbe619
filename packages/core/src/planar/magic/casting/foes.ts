// What magic that banishes, captures or slays makes of a foe.

import { isAnyOf } from "../../../tabletop/bestiary/creatures.ts";
import { FoesFled } from "../../../tabletop/fights/events.ts";
import type { Foe } from "../../../tabletop/fights/fights.ts";
import { creatureOf } from "../../../tabletop/fights/figures.ts";
import { theyAre } from "../../../tabletop/roster/party-words.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { ASTRAL, findPlane } from "../../foundation/planes/planes.ts";
import type { MagicWorld } from "../magic.ts";
import { type Casting, type Magic, tell } from "./casting.ts";

/** The built-in bestiary names no home for these. */
const OF_THE_ASTRAL = ["astral-searcher"];
const OF_THE_OUTER_PLANES = [
  "angel",
  "daemon",
  "night-hag",
  "nightmare",
  "lesser-titan",
  "major-titan",
  "elder-titan",
];

export function isOfTheAstral(world: MagicWorld, foe: Foe): boolean {
  const { id, native } = creatureOf(world, foe);
  return native === undefined ? OF_THE_ASTRAL.includes(id) : native === ASTRAL;
}

export function defiesDeathSpell(world: MagicWorld, foe: Foe): boolean {
  const creature = creatureOf(world, foe);
  const { id, native } = creature;
  const isOuter =
    native === undefined ? OF_THE_OUTER_PLANES.includes(id) : findPlane(world, native).family === "outer";
  return isOuter || isOfTheAstral(world, foe) || isAnyOf(creature, "undead", "fiend", "deity");
}

/** Takes foes out of their fight. `fate` completes "They are …". */
export function removeFoes(
  play: Magic,
  casting: Casting,
  fate: string,
  isTaken: (foe: Foe) => boolean = () => true,
): void {
  const taken = casting.foes.filter(isTaken);
  const spared = casting.foes.filter((foe) => !taken.includes(foe));
  if (spared.length > 0) tell(play, casting, `${theyAre(spared)} not ${fate}`);
  const [first] = taken;
  if (first)
    play.emit(
      FoesFled.make({ party: refTo(findParty(play.world, first.party)), foes: taken.map(refTo), fate }),
    );
}
