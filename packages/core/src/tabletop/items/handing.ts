import type { Play } from "../../engine/play/play.ts";
import { freeName, type Ref, refTo, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import { partyDoes } from "../roster/party-words.ts";
import { refuseIfFull } from "./carrying.ts";
import { ItemGiven, ItemRecounted, ItemRenamed, StackGiven } from "./events.ts";
import {
  asBelieved,
  ITEM_LORE,
  type Item,
  type ItemsWorld,
  itemsOf,
  quantityOf,
  refuseIfAway,
} from "./items.ts";
import { findOwner, isParty, type Owner } from "./owners.ts";
import { looksAlike } from "./stacks.ts";

export const MAX_QUANTITY = 1_000_000;

/** Whether using it leaves one fewer. */
export function isUsedUp(world: ItemsWorld, item: Item): boolean {
  return item.quantity !== undefined || ITEM_LORE.in(world).some((lore) => lore.isUsedUp(item));
}

/** The owner's stack that an item would join. It is refused if they have something else of that name. */
export function stackFor(world: ItemsWorld, owner: Owner, item: Item): Item | undefined {
  const stack = namesakeOf(world, owner, item);
  if (!stack) return undefined;
  if (!canJoin(world, stack, item)) {
    const isUncounted = looksAlike(stack, item);
    if (isUncounted) refuseIfAway(world, owner, stack);
    refuseNamesake(owner, item.name, isUncounted ? ", or a --quantity to make them a stack" : "");
  }
  if (quantityOf(stack) + quantityOf(item) > MAX_QUANTITY)
    refuse(`A stack holds at most ${grouped(MAX_QUANTITY)}.`, "too-large");
  return stack;
}

export function namesakeOf(world: ItemsWorld, owner: Ref, { id, name }: Ref): Item | undefined {
  return itemsOf(world, owner.id).find((each) => each.id !== id && sameName(each.name, name));
}

export function refuseNamesake(owner: Owner, name: string, otherwise = ""): never {
  const has = isParty(owner) ? partyDoes(owner, "already have", "already has") : `${owner.name} already has`;
  return refuse(`${has} an item called "${name}". Two need different names${otherwise}.`, "conflict");
}

export function refuseIfFewer(item: Item, quantity: number): void {
  const has = quantityOf(item);
  if (quantity <= has) return;
  const message = `There ${has === 1 ? "is" : "are"} only ${grouped(has)} of ${item.name}, not ${grouped(quantity)}.`;
  refuse({ message, field: "quantity" });
}

/** Gives all of an item, or so many of it. */
export function handOver(play: Play<ItemsWorld>, item: Item, to: Owner, some?: number): void {
  const quantity = some ?? quantityOf(item);
  refuseIfFewer(item, quantity);
  const given = { item: refTo(item), character: refTo(to) };
  const stack = stackFor(play.world, to, { ...item, ...(some && { quantity }) });
  if (stack) play.emit(StackGiven.make({ ...given, quantity, stack: stack.id }));
  else if (quantity === quantityOf(item)) play.emit(ItemGiven.make(given));
  else {
    if (item.owner === to.id) refuse(`${to.name} can only recover all of ${item.name} at once.`);
    refuseIfFull(play.world, to);
    play.emit(StackGiven.make({ ...given, quantity, stack: play.newId("item") }));
  }
}

export function recount(play: Play<ItemsWorld>, item: Item, by: number, used = false): void {
  const character = refTo(findOwner(play.world, item.owner));
  const counts = { by, quantity: quantityOf(item) + by };
  play.emit(ItemRecounted.make({ item: refTo(item), character, ...counts, ...(used && { used }) }));
}

/** Where two packs have become one, like stacks join and other namesakes are numbered. */
export function tidyPack(play: Play<ItemsWorld>, party: Ref): void {
  for (const item of itemsOf(play.world, party.id).toReversed()) {
    const stack = namesakeOf(play.world, party, item);
    if (!stack) continue;
    const quantity = quantityOf(item);
    play.emit(
      item.away === null && canJoin(play.world, stack, item)
        ? StackGiven.make({ item: refTo(item), character: refTo(party), quantity, stack: stack.id })
        : ItemRenamed.make({ item: refTo(item), name: freeName(itemsOf(play.world, party.id), item.name) }),
    );
  }
}

/** Two wands do not become a stack unasked, or using one would use it up. */
function canJoin(world: ItemsWorld, stack: Item, item: Item): boolean {
  const isCounted = [stack, item].some((each) => isUsedUp(world, asBelieved(each)));
  return stack.away === null && isCounted && looksAlike(stack, item);
}
