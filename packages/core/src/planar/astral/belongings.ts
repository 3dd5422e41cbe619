import type { Play } from "../../engine/play/play.ts";
import { itemsAway, leaveItems, regainItems } from "../../tabletop/items/carrying.ts";
import { type Absence, carriedBy, type Item, isMagical } from "../../tabletop/items/items.ts";
import type { Ref } from "../../text/names.ts";
import { ASTRAL, findPlane } from "../foundation/planes/planes.ts";
import type { AstralWorld } from "./astral.ts";

/** Every plus moves one step toward 0 on the Astral, and an item with none left is a plain thing there. */
export function isMagicalOnAstral(item: Item, time: number): boolean {
  return isMagical(
    { ...item, magical: item.magical && Math.abs(item.specialPlus || (item.plus ?? 0)) !== 1 },
    time,
  );
}

/** A spirit carries only what is magical. */
export function leavePlainThings(play: Play<AstralWorld>, character: Ref, why: Absence, plane: Ref): void {
  const plain = carriedBy(play.world, character.id).filter((item) => !isMagical(item, play.time));
  leaveItems(play, character, plain, why, plane);
}

/** What the Astral has made plain cannot go on to an Outer Plane, and is picked up on the way back. */
export function leaveFadedThings(play: Play<AstralWorld>, character: Ref): void {
  const faded = carriedBy(play.world, character.id).filter((item) => !isMagicalOnAstral(item, play.time));
  leaveItems(play, character, faded, "waiting", findPlane(play.world, ASTRAL));
}

/** A spirit that is torn away drops things where it was. What lay with the body is still there. */
export function dropBelongings(
  play: Play<AstralWorld>,
  character: Ref,
  dropped: readonly Item[],
  plane: Ref,
): void {
  leaveItems(play, character, dropped, "lost", plane);
  abandonWaitingThings(play, character);
  regainItems(play, character, "with-body");
}

export function abandonWaitingThings(play: Play<AstralWorld>, character: Ref): void {
  leaveItems(
    play,
    character,
    itemsAway(play.world, character, "waiting"),
    "lost",
    findPlane(play.world, ASTRAL),
  );
}
