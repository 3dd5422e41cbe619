import * as Schema from "effect/Schema";
import { defineQuery } from "../../engine/catalogue/commands.ts";
import { optional } from "../../engine/catalogue/fields.ts";
import { implies, on } from "../../engine/log/evolve.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { attributesOf } from "../../engine/timelines/attributes.ts";
import { changed } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { grid, paragraph } from "../../text/display.ts";
import type { Ref } from "../../text/names.ts";
import { CharacterRemoved } from "../roster/events.ts";
import { type Character, characterField, findCharacter } from "../roster/roster.ts";
import { roster } from "../roster/system.ts";
import { CHARACTER_VIEWS, type ShownOfCharacter } from "../roster/view.ts";
import { itemCommands } from "./commands.ts";
import * as Events from "./events.ts";
import {
  asBelieved,
  CARRIED,
  describeItem,
  Item,
  ItemsSlice,
  type ItemsWorld,
  itemsOf,
  qualitiesOf,
  stateOfItem,
  whereabouts,
} from "./items.ts";
import { CharacterItems, ItemState } from "./state.ts";

const listItems = defineQuery({
  name: "item list",
  summary: "List what the characters carry, and what they have left elsewhere",
  role: "observer",
  positionals: ["character"],
  fields: { character: optional(characterField("Only this character's")) },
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
      character: findCharacter(world, item.owner).name,
      ...stateOfItem(world, item),
    })),
  }),
  display: ({ items }) => [
    items.length === 0
      ? paragraph("No items are listed.", "quiet")
      : grid(
          ["Character", "Item", "Qualities", "Where", "On that plane"],
          items.map((item) => [item.character, item.name, item.qualities, item.where, item.here ?? ""]),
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
  evolve: [
    on(Events.ItemGained, (world, { item, character, qualities }) => ({
      items: [...world.items, { ...item, ...qualities, owner: character.id, away: null }],
    })),
    on(Events.ItemChanged, (world, { item, qualities, secret }) => ({
      items: world.items.map((each) => {
        if (each.id !== item.id) return each;
        const { id, name, owner, away, believed = qualitiesOf(each) } = each;
        return { id, name, owner, away, ...qualities, ...(secret && { believed }) };
      }),
    })),
    on(Events.ItemGiven, (world, { item, character }) => ({
      items: changed(world.items, item.id, () => ({ owner: character.id, away: null })),
    })),
    on(Events.ItemRemoved, (world, { item }) => ({ items: world.items.filter(({ id }) => id !== item.id) })),
    on(Events.ItemRenamed, (world, { item, name }) => ({
      items: changed(world.items, item.id, () => ({ name })),
    })),
    implies(CharacterRemoved, (world, { character }) =>
      itemsOf(world, character.id).map((item) => Events.ItemRemoved.make({ item })),
    ),
    on(Events.ItemsLeft, (world, { items, why, plane }) => move(world, items, { why, plane: plane.id })),
    on(Events.ItemsRegained, (world, { items }) => move(world, items, null)),
  ],
  hooks: [
    CHARACTER_VIEWS.provide({ fields: CharacterItems.fields, show: showItems }),
    USES.provide({
      of: ({ items }: ItemsWorld, id) =>
        items.filter(({ away }) => away?.plane === id).map(({ name }) => `${name} was left there`),
    }),
  ],
  attributes: (world) =>
    world.items.flatMap((item) =>
      attributesOf(item, {
        owner: findCharacter(world, item.owner).name,
        place: whereabouts(world, item),
        qualities: describeItem(item, world.calendar),
      }),
    ),
};

/** The terminal names only those that are elsewhere, or changed by where they are. */
function showItems(world: ItemsWorld, owner: Character): ShownOfCharacter {
  const own = itemsOf(world, owner.id).map((item) => stateOfItem(world, item));
  const gear = own.flatMap(({ name, where, here }) => {
    const news = where === CARRIED ? here : where;
    return news ? [paragraph(`${owner.name}'s ${name}: ${news}`, "quiet")] : [];
  });
  return { state: { items: own }, gear };
}

function move(world: ItemsWorld, moved: readonly Ref[], away: Item["away"]): Partial<ItemsWorld> {
  return {
    items: world.items.map((item) => (moved.some(({ id }) => id === item.id) ? { ...item, away } : item)),
  };
}
