import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import { isCharacterId } from "../../engine/world/things.ts";
import { Ref } from "../../text/names.ts";
import { grouped } from "../../text/words.ts";
import { thePlace } from "../places/places.ts";
import { namesOf, partyDoes } from "../roster/party-words.ts";
import { Absence, describeQualities, ITEM_LORE, ownersItem, Qualities, withQuantity } from "./items.ts";

// In each of these, `character` is the item's owner, which can be a party.

export const ItemGained = defineEvent(
  "ItemGained",
  Schema.Struct({
    item: Ref,
    character: Ref,
    qualities: Qualities,
    quantity: Schema.optionalKey(Schema.Int),
  }),
  {
    tell({ item, character, qualities, quantity }, context) {
      const text = `${does(character, "now carry", "now carries")} ${withQuantity(item.name, quantity)} (${describeQualities(qualities, context.calendar)})`;
      const isDoubtful =
        !qualities.magical && ITEM_LORE.in(context).some((lore) => lore.soundsMagical(item.name));
      const words = ["item", "set", ownersItem(character.name, item.name), "--magical"];
      return isDoubtful ? { text, next: { text: "If it is magical:", words } } : text;
    },
  },
);

export const ItemChanged = defineEvent(
  "ItemChanged",
  Schema.Struct({
    item: Ref,
    qualities: Qualities,
    secret: Schema.optionalKey(Schema.Literal(true)),
    unset: Unset,
  }),
  {
    tell: ({ item, qualities, secret, unset }, { calendar }) =>
      withUnset(
        `${item.name} is ${secret ? "in truth" : "now"} ${describeQualities(qualities, calendar)}`,
        unset,
        { specialPlus: "special plus" },
      ),
  },
);

export const ItemRenamed = defineEvent("ItemRenamed", Schema.Struct({ item: Ref, name: Schema.String }), {
  tell: ({ item, name }) => `${item.name} is now called ${name}`,
});

export const ItemGiven = defineEvent("ItemGiven", Schema.Struct({ item: Ref, character: Ref }), {
  tell: ({ item, character }) => `${does(character, "pack", "packs", "takes")} ${item.name}`,
});

/** So many of an item go to the stack with an id, which is made if it is new. */
export const StackGiven = defineEvent(
  "StackGiven",
  Schema.Struct({ item: Ref, character: Ref, quantity: Schema.Int, stack: Schema.String }),
  {
    tell: ({ item, character, quantity }) =>
      `${does(character, "pack", "packs", "takes")} ${item.name} ×${grouped(quantity)}`,
  },
);

export const ItemRecounted = defineEvent(
  "ItemRecounted",
  Schema.Struct({
    item: Ref,
    character: Ref,
    by: Schema.Int,
    /** How many there are afterwards. At 0 the item is gone. */
    quantity: Schema.Int,
    used: Schema.optionalKey(Schema.Literal(true)),
    /** It is a single thing again, and no stack. */
    uncounted: Schema.optionalKey(Schema.Literal(true)),
  }),
  {
    tell: ({ item, character, by, quantity, used, uncounted }) => {
      const has = does(character, "have", "has");
      if (uncounted) return `${has} one ${item.name}, no longer as a stack`;
      if (used) return `${item.name} is used up. ${has} ${quantity > 0 ? grouped(quantity) : "none"} left`;
      const change = by === 0 ? "" : `, ${grouped(Math.abs(by))} ${by > 0 ? "more" : "fewer"}`;
      return `${has} ${item.name} ×${grouped(quantity)}${change}`;
    },
  },
);

/** It goes with every use by a player, so that a gap in the numbering tells them nothing. */
export const ItemTried = defineEvent(
  "ItemTried",
  Schema.Struct({ item: Ref, truth: Schema.optionalKey(Qualities) }),
  {
    hidden: true,
    tell: ({ item, truth }, { calendar }) =>
      truth && {
        text: `${item.name} is in truth ${describeQualities(truth, calendar)}. It is played as what it seems; the rest is for the DM`,
        tone: "notable",
      },
  },
);

export const ItemRemoved = defineEvent("ItemRemoved", Schema.Struct({ item: Ref }), {
  tell: ({ item }) => `${item.name} is gone`,
});

export const ItemsLeft = defineEvent(
  "ItemsLeft",
  Schema.Struct({ character: Ref, items: Schema.Array(Ref), why: Absence, plane: Ref }),
  {
    tell: ({ character, items, why, plane }, context) =>
      ({
        "with-body": `${character.name} leaves ${namesOf(items)} with the body`,
        waiting: `${character.name} cannot bring ${namesOf(items)} out of ${thePlace(context, plane)}`,
        lost: `${does(character, "lose", "loses")} ${namesOf(items)} on ${thePlace(context, plane)}`,
      })[why],
  },
);

export const ItemsRegained = defineEvent(
  "ItemsRegained",
  Schema.Struct({ character: Ref, items: Schema.Array(Ref) }),
  {
    tell: ({ character, items }) => ({
      text: `${character.name} has ${namesOf(items)} again`,
      tone: "quiet",
    }),
  },
);

function does(owner: Ref, plural: string, singular: string, ofCharacter = singular): string {
  return isCharacterId(owner.id) ? `${owner.name} ${ofCharacter}` : partyDoes(owner, plural, singular);
}
