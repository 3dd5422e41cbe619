import type { Play } from "../../engine/play/play.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { ItemGained, ItemsLeft, ItemsRegained } from "./events.ts";
import { type Absence, type Item, type ItemsWorld, itemsOf, type Qualities } from "./items.ts";

const MAX_ITEMS_EACH = 200;

export function gainItem(
  play: Play<ItemsWorld>,
  owner: Ref,
  name: string,
  qualities: Qualities,
  quantity?: number,
): Ref {
  refuseIfFull(play.world, owner);
  const item = { id: play.newId("item"), name };
  play.emit(ItemGained.make({ item, character: refTo(owner), qualities, ...(quantity && { quantity }) }));
  return item;
}

export function refuseIfFull(world: ItemsWorld, owner: Ref): void {
  if (itemsOf(world, owner.id).length < MAX_ITEMS_EACH) return;
  refuse(`A character or a pack has at most ${MAX_ITEMS_EACH} items. List small things as one.`, "too-large");
}

export function leaveItems(
  play: Play<ItemsWorld>,
  character: Ref,
  items: readonly Item[],
  why: Absence,
  plane: Ref,
): void {
  if (items.length === 0) return;
  play.emit(
    ItemsLeft.make({ character: refTo(character), items: items.map(refTo), why, plane: refTo(plane) }),
  );
}

export function itemsAway(world: ItemsWorld, character: Ref, why: Absence): Item[] {
  return itemsOf(world, character.id).filter(({ away }) => away?.why === why);
}

export function regainItems(play: Play<ItemsWorld>, character: Ref, why: Absence): void {
  const items = itemsAway(play.world, character, why).map(refTo);
  if (items.length > 0) play.emit(ItemsRegained.make({ character: refTo(character), items }));
}
