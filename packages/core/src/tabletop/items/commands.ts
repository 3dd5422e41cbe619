import type * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { isAtLeast } from "../../engine/campaign/roles.ts";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import {
  duration,
  type Field,
  flag,
  integer,
  newName,
  optional,
  typedOnly,
} from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { findPlace, thePlace } from "../places/places.ts";
import { refuseIfAhead } from "../roster/waiting.ts";
import { gainItem } from "./carrying.ts";
import { ItemChanged, ItemRecounted, ItemRemoved, ItemRenamed } from "./events.ts";
import {
  handOver,
  MAX_QUANTITY,
  namesakeOf,
  recount,
  refuseIfFewer,
  refuseNamesake,
  stackFor,
} from "./handing.ts";
import {
  asBelieved,
  findItem,
  ITEM_LORE,
  type Item,
  type ItemsWorld,
  itemField,
  type Qualities,
  qualitiesOf,
  quantityOf,
  whereabouts,
} from "./items.ts";
import { findOwner, followOwner, isParty, ownerField, partyWith, refuseIfPackIsAway } from "./owners.ts";

const QUALITY_FIELDS = {
  weight: optional(integer("The weight of one, in pounds; ten coins weigh one", 0, 100_000)),
  magical: flag("It is magical"),
  plus: optional(integer("Its bonus, or a curse's penalty. That makes it magical", -10, 10)),
  specialPlus: optional(integer("Its greatest bonus against particular foes", 0, 10)),
  kind: optional(newName('What sort of magic item it is, such as "Flame Tongue", if its name does not say')),
  aura: optional(duration("A Magic Aura is cast on it now, and lasts this long")),
};

/** The qualities that an item can do without, by the fields that give them. */
const QUALITY_KEYS = {
  weight: "weightPounds",
  plus: "plus",
  specialPlus: "specialPlus",
  kind: "kind",
  aura: "auraUntil",
} as const;

const secretField = flag("Keep these qualities from the players, as for a curse or a false aura");

const quantityField = (help: string): Field<Schema.optionalKey<Schema.Int>> =>
  optional(integer(help, 1, MAX_QUANTITY));

const addItem = defineCommand({
  name: "item add",
  summary: "Give a character something to carry, or put it in a party's pack",
  role: "player",
  positionals: ["character", "name"],
  fields: {
    character: ownerField("Who carries it, or the party whose pack it goes in"),
    name: newName("What it is"),
    quantity: quantityField("How many, to make it a stack or add to one"),
    ...QUALITY_FIELDS,
    secret: secretField,
  },
  run(play: Play<ItemsWorld>, { character: id, name, quantity, secret, ...given }) {
    const owner = followOwner(play, id);
    if (secret && !isAtLeast(play.actor.role, "dm")) refuse("Only a DM can give --secret.", "forbidden");
    refuseIfPackIsAway(play.world, owner);
    const usual = (kind?: string): Qualities => ({
      weightPounds: given.weight ?? 0,
      magical: false,
      ...ITEM_LORE.in(play.world)[0]?.usualQualities(name, kind, play.world),
    });
    const qualities = revised(usual(given.kind), given, play.time);
    const namesake = namesakeOf(play.world, owner, { id: "", name });
    if (namesake && secret) refuseNamesake(owner, name);
    // More of the same need not be described again.
    const seen = namesake && Object.keys(given).length === 0 ? qualitiesOf(asBelieved(namesake)) : qualities;
    const added = { id: "", name, owner: id, away: null, ...seen, ...(quantity && { quantity }) };
    const stack = stackFor(play.world, owner, added);
    if (stack) return recount(play, stack, quantityOf(added));
    const item = gainItem(play, owner, name, secret ? usual() : qualities, quantity);
    if (secret) play.emit(ItemChanged.make({ item, qualities, secret }, { hidden: true }));
  },
});

const setItem = defineCommand({
  name: "item set",
  summary: "Correct an item, or renew its Magic Aura",
  role: "dm",
  positionals: ["item"],
  fields: {
    item: itemField("Which item"),
    name: optional(newName("A new name, which the players see")),
    quantity: quantityField("How many there are"),
    ...QUALITY_FIELDS,
    plain: typedOnly(flag("It has lost its magic")),
    secret: secretField,
    known: flag("The players learn what it really is"),
    unset: unsetField([...Struct.keys(QUALITY_KEYS), "quantity"]),
  },
  stored(world: ItemsWorld, id) {
    const item = findItem(world, id);
    const aura = (item.auraUntil ?? 0) - clockOf(world, partyWith(world, item.owner)?.id);
    return {
      name: item.name,
      quantity: item.quantity,
      ...qualitiesOf(item),
      weight: item.weightPounds || undefined,
      aura: aura > 0 ? aura : undefined,
    };
  },
  run(play: Play<ItemsWorld>, { item: id, name, plain, secret, known, ...fields }) {
    const { quantity, unset: _, ...changes } = fields;
    const unset = unsetIn(fields).filter((key) => key !== "quantity");
    const isRecounted = quantity !== undefined || fields.unset?.includes("quantity");
    if (isRecounted) setQuantity(play, followItem(play, id), quantity);
    const item = followItem(play, id);
    if (known && item.beneath)
      refuse(`Not all of ${item.name} are the same. Give some away or strike them off first, from the top.`);
    if (plain && (changes.magical || changes.plus)) refuse("A plain item has no magic and no plus.", "usage");
    const given = { ...changes, ...(plain && { magical: false, plus: 0 }) };
    if (secret && known) refuse("Give --secret or --known, but not both.", "usage");
    const isRevised = Object.keys(given).length > 0 || unset.length > 0 || known;
    if (!isRevised && !isRecounted && !name) refuse("Say what to change, such as --weight 10.", "usage");
    const gone = unset.map((key) => QUALITY_KEYS[key]);
    const kept = { weightPounds: 0, ...Struct.omit(qualitiesOf(item), gone) };
    const change = {
      item: refTo(item),
      qualities: revised(kept, given, play.time),
      ...(unset.length > 0 && { unset }),
    };
    // A change states every quality, so one to an item with a secret has to be secret too.
    const hidden = Boolean(secret || (item.believed && !known));
    if (isRevised) play.emit(ItemChanged.make({ ...change, ...(hidden && { secret: true }) }, { hidden }));
    if (!name || name === item.name) return;
    const owner = findOwner(play.world, item.owner);
    if (namesakeOf(play.world, owner, { id, name })) refuseNamesake(owner, name);
    play.emit(ItemRenamed.make({ item: refTo(item), name }));
  },
});

const giveItem = defineCommand({
  name: "item give",
  summary: "Hand an item to a character or a pack on the same plane, or have a lost one recovered",
  role: "player",
  positionals: ["item", "character"],
  fields: {
    item: itemField("Which item"),
    character: ownerField("Who takes it, or the party whose pack it goes in"),
    quantity: quantityField("How many of a stack; by default all"),
  },
  run(play: Play<ItemsWorld>, input) {
    const item = findItem(play.world, input.item);
    const [giver, taker] = [findOwner(play.world, item.owner), findOwner(play.world, input.character)];
    if (!isAtLeast(play.actor.role, "dm")) {
      followOwner(play, giver.id);
      if (item.away)
        refuse(
          `${item.name} is ${whereabouts(play.world, item)}, so only a DM can hand it over.`,
          "forbidden",
        );
    }
    const [from, to] = [giver, taker].map(({ id }) => partyWith(play.world, id));
    if (to) play.follow(to.id);
    if (giver === taker && !item.away)
      refuse(
        isParty(taker)
          ? `${item.name} is in that pack already.`
          : `${taker.name} carries ${item.name} already.`,
      );
    if (!item.away) refuseIfPackIsAway(play.world, giver);
    refuseIfPackIsAway(play.world, taker);
    const there = item.away?.plane ?? from?.plane;
    if (to && there && to.plane !== there) {
      const [itemOn, takerOn] = [there, to.plane].map((plane) =>
        thePlace(play.world, findPlace(play.world, plane)),
      );
      refuse(
        `${item.name} is on ${itemOn}, but ${isParty(taker) ? "that pack" : taker.name} is on ${takerOn}.`,
      );
    }
    if (!item.away && from && to) refuseIfAhead(play.world, from, to);
    handOver(play, item, taker, input.quantity);
  },
});

const removeItem = defineCommand({
  name: "item remove",
  summary: "Strike off an item that is sold, spent or destroyed",
  role: "player",
  positionals: ["item"],
  fields: { item: itemField("Which item"), quantity: quantityField("How many of a stack; by default all") },
  run(play: Play<ItemsWorld>, input) {
    const item = followItem(play, input.item);
    const { quantity = quantityOf(item) } = input;
    if (!item.away) refuseIfPackIsAway(play.world, findOwner(play.world, item.owner));
    refuseIfFewer(item, quantity);
    if (quantity < quantityOf(item)) recount(play, item, -quantity);
    else play.emit(ItemRemoved.make({ item: refTo(item) }));
  },
});

export const itemCommands: readonly Command<ItemsWorld>[] = [addItem, setItem, giveItem, removeItem];

function revised(before: Qualities, given: InputOf<typeof QUALITY_FIELDS>, time: number): Qualities {
  const { weight = before.weightPounds, aura, magical: _, ...noted } = given;
  const { plus, specialPlus, kind, magical = before.magical || Boolean(plus || specialPlus || kind) } = given;
  if (plus && !magical) refuse("An item with a plus is magical.", "usage");
  return {
    ...before,
    weightPounds: weight,
    magical,
    ...noted,
    ...(aura !== undefined && { auraUntil: time + aura }),
  };
}

function followItem(play: Play<ItemsWorld>, id: string): Item {
  const item = findItem(play.world, id);
  followOwner(play, item.owner);
  return item;
}

/** With no quantity, it becomes a single thing. */
function setQuantity(play: Play<ItemsWorld>, item: Item, quantity: number | undefined): void {
  const character = refTo(findOwner(play.world, item.owner));
  const counts = { by: (quantity ?? 1) - quantityOf(item), quantity: quantity ?? 1 };
  play.emit(
    ItemRecounted.make({ item: refTo(item), character, ...counts, ...(!quantity && { uncounted: true }) }),
  );
}
