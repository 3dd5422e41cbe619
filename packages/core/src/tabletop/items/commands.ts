import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { duration, flag, integer, newName, optional, typedOnly } from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { type Ref, refTo, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { findPlace, thePlace } from "../places/places.ts";
import { characterField, findCharacter, followCharacter, partyOf } from "../roster/roster.ts";
import { refuseReachingBack } from "../roster/waiting.ts";
import { gainItem } from "./carrying.ts";
import { ItemChanged, ItemGiven, ItemRemoved, ItemRenamed } from "./events.ts";
import {
  findItem,
  ITEM_LORE,
  type Item,
  type ItemsWorld,
  itemField,
  itemsOf,
  type Qualities,
  qualitiesOf,
} from "./items.ts";

const QUALITY_FIELDS = {
  weight: optional(integer("Its weight in pounds; ten coins weigh one", 0, 100_000)),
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

const addItem = defineCommand({
  name: "item add",
  summary: "Give a character something to carry",
  role: "dm",
  positionals: ["character", "name"],
  fields: {
    character: characterField("Who carries it"),
    name: newName("What it is"),
    ...QUALITY_FIELDS,
    secret: secretField,
  },
  run(play: Play<ItemsWorld>, { character: id, name, secret, ...given }) {
    const character = followCharacter(play, id);
    refuseNamesake(play.world, character, name);
    const usual = (kind?: string): Qualities => ({
      weightPounds: given.weight ?? 0,
      magical: false,
      ...ITEM_LORE.in(play.world)[0]?.usualQualities(name, kind),
    });
    const qualities = revised(usual(given.kind), given, play.time);
    const item = gainItem(play, character, name, secret ? usual() : qualities);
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
    ...QUALITY_FIELDS,
    plain: typedOnly(flag("It has lost its magic")),
    secret: secretField,
    known: flag("The players learn what it really is"),
    unset: unsetField(Struct.keys(QUALITY_KEYS)),
  },
  stored(world: ItemsWorld, id) {
    const item = findItem(world, id);
    const aura = (item.auraUntil ?? 0) - clockOf(world, partyOf(world, item.owner)?.id);
    return {
      name: item.name,
      ...qualitiesOf(item),
      weight: item.weightPounds || undefined,
      aura: aura > 0 ? aura : undefined,
    };
  },
  run(play: Play<ItemsWorld>, { item: id, name, plain, secret, known, ...changes }) {
    const item = followItem(play, id);
    if (plain && (changes.magical || changes.plus)) refuse("A plain item has no magic and no plus.", "usage");
    const { unset, ...given } = { ...changes, ...(plain && { magical: false, plus: 0 }) };
    if (secret && known) refuse("Give --secret or --known, but not both.", "usage");
    const isRevised = Object.keys(given).length > 0 || unset || known;
    if (!isRevised && !name) refuse("Say what to change, such as --weight 10.", "usage");
    const gone = unsetIn(changes).map((key) => QUALITY_KEYS[key]);
    const kept = { weightPounds: 0, ...Struct.omit(qualitiesOf(item), gone) };
    const change = { item: refTo(item), qualities: revised(kept, given, play.time), ...(unset && { unset }) };
    // A change states every quality, so one to an item with a secret has to be secret too.
    const hidden = Boolean(secret || (item.believed && !known));
    if (isRevised) play.emit(ItemChanged.make({ ...change, ...(hidden && { secret: true }) }, { hidden }));
    if (!name || name === item.name) return;
    if (!sameName(name, item.name)) refuseNamesake(play.world, findCharacter(play.world, item.owner), name);
    play.emit(ItemRenamed.make({ item: refTo(item), name }));
  },
});

const giveItem = defineCommand({
  name: "item give",
  summary: "Hand an item to a character on the same plane, or have them recover one that was lost",
  role: "dm",
  positionals: ["item", "character"],
  fields: { item: itemField("Which item"), character: characterField("Who takes it") },
  run(play: Play<ItemsWorld>, input) {
    const item = findItem(play.world, input.item);
    const character = followCharacter(play, input.character);
    if (item.owner !== character.id) refuseNamesake(play.world, character, item.name);
    else if (item.away === null) refuse(`${character.name} carries ${item.name} already.`);
    const there = item.away?.plane ?? partyOf(play.world, item.owner)?.plane;
    const here = partyOf(play.world, character.id)?.plane;
    if (here && there && here !== there) {
      const [itemOn, takerOn] = [there, here].map((plane) =>
        thePlace(play.world, findPlace(play.world, plane)),
      );
      refuse(`${item.name} is on ${itemOn}, but ${character.name} is on ${takerOn}.`);
    }
    if (!item.away) refuseReachingBack(play.world, findCharacter(play.world, item.owner), character);
    play.emit(ItemGiven.make({ item: refTo(item), character: refTo(character) }));
  },
});

const removeItem = defineCommand({
  name: "item remove",
  summary: "Strike off an item that is sold, spent or destroyed",
  role: "dm",
  positionals: ["item"],
  fields: { item: itemField("Which item") },
  run(play: Play<ItemsWorld>, { item }) {
    play.emit(ItemRemoved.make({ item: refTo(followItem(play, item)) }));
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
  followCharacter(play, item.owner);
  return item;
}

function refuseNamesake(world: ItemsWorld, character: Ref, name: string): void {
  if (!itemsOf(world, character.id).some((item) => sameName(item.name, name))) return;
  refuse(`${character.name} already has an item called "${name}". Two need different names.`, "conflict");
}
