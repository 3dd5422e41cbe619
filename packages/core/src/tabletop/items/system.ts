import * as Schema from "effect/Schema";
import { defineQuery } from "../../engine/catalogue/commands.ts";
import { optional } from "../../engine/catalogue/fields.ts";
import { upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { grid, paragraph } from "../../text/display.ts";
import { grouped, listOf } from "../../text/words.ts";
import { PartySucceeded } from "../roster/implied.ts";
import type { Character, Party } from "../roster/roster.ts";
import { roster } from "../roster/system.ts";
import { CHARACTER_VIEWS, PARTY_VIEWS, type ShownOfCharacter, type ShownOfParty } from "../roster/view.ts";
import { itemCommands } from "./commands.ts";
import * as Events from "./events.ts";
import { evolveItems } from "./evolve.ts";
import { tidyPack } from "./handing.ts";
import {
  asBelieved,
  describeItem,
  Item,
  ItemsSlice,
  type ItemsWorld,
  itemsOf,
  quantityOf,
  stateOfItem,
  whereabouts,
  withOwner,
  withQuantity,
} from "./items.ts";
import { findOwner, ownerField } from "./owners.ts";
import { CharacterItems, ItemState, PartyPack } from "./state.ts";

const listItems = defineQuery({
  name: "item list",
  summary: "List what the characters and their packs hold, and what they have left elsewhere",
  role: "observer",
  positionals: ["character"],
  fields: { character: optional(ownerField("Only this character's, or this party's pack")) },
  answer: Schema.Struct({
    items: Schema.Array(
      Schema.Struct({
        ...Item.fields,
        ...ItemState.fields,
        character: Schema.String,
      }),
    ),
  }),
  run: (world: ItemsWorld, { character }) => ({
    items: (character === undefined ? world.items : itemsOf(world, character)).map((item) => ({
      ...item,
      character: findOwner(world, item.owner).name,
      ...stateOfItem(world, item),
    })),
  }),
  display: ({ items }) => [
    items.length === 0
      ? paragraph("No items are listed.", "quiet")
      : grid(
          ["Character", "Item", "Qualities", "Where", "On that plane"],
          items.map((item) => [
            item.character,
            withQuantity(item.name, item.quantity),
            item.qualities,
            item.where,
            item.here ?? "",
          ]),
        ),
  ],
});

export const items: RuleSystem<ItemsWorld> = {
  name: "items",
  needs: [roster],
  slice: defineSlice(ItemsSlice, {
    version: 1,
    initial: { items: [] },
    forPlayers: (world, knows) => ({
      items: world.items.filter(({ owner }) => knows(owner)).map(asBelieved),
    }),
  }),
  commands: itemCommands,
  queries: [listItems],
  events: Object.values(Events),
  evolve: evolveItems,
  react: [upon(PartySucceeded, (play, { by }) => tidyPack(play, by))],
  hooks: [
    CHARACTER_VIEWS.provide({ fields: CharacterItems.fields, show: showItems }),
    PARTY_VIEWS.provide({ fields: PartyPack.fields, show: showPack }),
    USES.provide({
      of: ({ items }: ItemsWorld, id) =>
        items.filter(({ away }) => away?.plane === id).map(({ name }) => `${name} was left there`),
    }),
  ],
  attributes,
  playersAttributes: attributes,
};

/** Of what only one world has, a diff gives the first aspect. For a stack, that is how many there are. */
function attributes(world: ItemsWorld): Attribute[] {
  return world.items.flatMap((item) => {
    const quantity = grouped(quantityOf(item));
    const rest = {
      owner: findOwner(world, item.owner).name,
      place: whereabouts(world, item),
      qualities: describeItem(item, world.calendar),
    };
    return item.quantity === undefined
      ? attributesOf(item, { ...rest, quantity })
      : attributesOf({ id: item.id, name: withOwner(world, item) }, { quantity, ...rest });
  });
}

/** The terminal names only those that are elsewhere, or changed by where they are. */
function showItems(world: ItemsWorld, owner: Character): ShownOfCharacter {
  const own = itemsOf(world, owner.id).map((item) => stateOfItem(world, item));
  const gear = own.flatMap(({ name, where, atHand, here }) => {
    const news = atHand ? here : where;
    return news ? [paragraph(`${owner.name}'s ${name}: ${news}`, "quiet")] : [];
  });
  return { state: { items: own }, gear };
}

function showPack(world: ItemsWorld, party: Party): ShownOfParty {
  const pack = itemsOf(world, party.id).map((item) => stateOfItem(world, item));
  const listed = pack.map(
    ({ name, quantity, atHand }) => withQuantity(name, quantity) + (atHand ? "" : " (out of reach)"),
  );
  return {
    state: { pack },
    blocks: { gear: pack.length > 0 ? [paragraph(`Pack: ${listOf(listed)}`, "quiet")] : [] },
    summary: pack.length > 0 ? `${listOf(listed)} in the pack` : undefined,
  };
}
