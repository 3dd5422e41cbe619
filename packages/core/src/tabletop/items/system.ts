import * as Schema from "effect/Schema";
import { optional } from "../../engine/catalogue/fields.ts";
import { on } from "../../engine/log/fact.ts";
import { attributesOf, defineQuery, type Query, type RuleSystem } from "../../engine/rule-system.ts";
import { changed } from "../../engine/world/lists.ts";
import { grid, paragraph } from "../../text/display.ts";
import type { Ref } from "../../text/names.ts";
import { characterField, findCharacter } from "../roster/roster.ts";
import { addItem, type ItemLore, itemCommands } from "./commands.ts";
import * as Events from "./events.ts";
import { describeItem, Item, type ItemsWorld, itemsOf, qualitiesOf, whereabouts } from "./items.ts";

export function itemsKnownBy<W extends ItemsWorld>(lore: ItemLore<W>): RuleSystem<W> {
  return { commands: [addItem(lore)], queries: [listItems(lore)] };
}

export const items: RuleSystem<ItemsWorld> = {
  commands: itemCommands,
  events: Object.values(Events),
  evolve: [
    on(Events.ItemGained, (world, { item, character, qualities }) => ({
      items: [...world.items, { ...item, ...qualities, owner: character.id, away: null }],
    })),
    on(Events.ItemChanged, (world, { item, qualities, secret }) => ({
      items: world.items.map((each) => {
        if (each.id !== item.id) return each;
        const { believed = qualitiesOf(each), ...rest } = each;
        return { ...rest, ...qualities, ...(secret && { believed }) };
      }),
    })),
    on(Events.ItemGiven, (world, { item, character }) => ({
      items: changed(world.items, item.id, () => ({ owner: character.id, away: null })),
    })),
    on(Events.ItemRemoved, (world, { item }) => ({ items: world.items.filter(({ id }) => id !== item.id) })),
    on(Events.ItemsLeft, (world, { items, why, plane }) => move(world, items, { why, plane: plane.id })),
    on(Events.ItemsRegained, (world, { items }) => move(world, items, null)),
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

function listItems<W extends ItemsWorld>({ describeHere }: ItemLore<W>): Query<W> {
  return defineQuery({
    name: "item list",
    summary: "List what the characters carry, and what they have left elsewhere",
    role: "observer",
    positionals: ["character"],
    fields: { character: optional(characterField("Only this character's")) },
    answer: Schema.Struct({
      items: Schema.Array(
        Schema.Struct({
          ...Item.fields,
          character: Schema.String,
          qualities: Schema.String,
          where: Schema.String,
          here: Schema.NullOr(Schema.String),
        }),
      ),
    }),
    run: (world: W, { character }) => ({
      items: (character === undefined ? world.items : itemsOf(world, character)).map((item) => ({
        ...item,
        character: findCharacter(world, item.owner).name,
        qualities: describeItem(item, world.calendar),
        where: whereabouts(world, item),
        here: describeHere(world, item) ?? null,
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
}

function move(world: ItemsWorld, moved: readonly Ref[], away: Item["away"]): Partial<ItemsWorld> {
  return {
    items: world.items.map((item) => (moved.some(({ id }) => id === item.id) ? { ...item, away } : item)),
  };
}
