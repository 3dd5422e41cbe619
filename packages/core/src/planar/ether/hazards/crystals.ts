import * as Schema from "effect/Schema";
import { defineCommand } from "../../../engine/catalogue/commands.ts";
import { integer, optional } from "../../../engine/catalogue/fields.ts";
import { type Evolver, on } from "../../../engine/log/evolve.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { check, inHundred } from "../../../engine/play/rolls.ts";
import { gainItem } from "../../../tabletop/items/carrying.ts";
import { ItemRemoved, StackGiven } from "../../../tabletop/items/events.ts";
import { findItem, type Item, itemsOf, quantityOf } from "../../../tabletop/items/items.ts";
import { findOwner, isParty, partyWith } from "../../../tabletop/items/owners.ts";
import { characterField, concerning, leaderOf, membersOf } from "../../../tabletop/roster/roster.ts";
import { wound, woundIfCounted } from "../../../tabletop/roster/wounds.ts";
import { freeName, Ref, refTo } from "../../../text/names.ts";
import { counted } from "../../../text/words.ts";
import { innerRule } from "../../foundation/credits.ts";
import { NEGATIVE } from "../../foundation/planes/planes.ts";
import type { Crystals, EtherWorld } from "../ether.ts";
import { CRYSTAL_CHECK, CRYSTAL_DAMAGE } from "../purposes.ts";
import { followOnPositive, isOnPositive } from "./on-positive.ts";

const CHARGED_CHANCE = 3;

export const CrystalsCharged = defineEvent(
  "CrystalsCharged",
  Schema.Struct({ item: Ref, count: Schema.Int, charged: Schema.Int }),
  {
    hidden: true,
    tell: ({ charged }) => ({
      text: `${counted(charged, "crystal holds", "crystals hold")} a Light spell, and will explode on the Negative`,
      tone: "notable",
    }),
    outcome: () => "Finds a crystal that holds Light",
  },
);

export const CrystalsExploded = defineEvent(
  "CrystalsExploded",
  Schema.Struct({ item: Ref, character: Ref, charged: Schema.Int }),
  {
    tell: ({ character, charged }) => ({
      text: `${counted(charged, "crystal explodes", "crystals explode")} on ${character.name}. The blast reaches 20 feet`,
      tone: "danger",
    }),
    outcome: () => "A crystal explodes",
    rule: innerRule("A crystal that holds Light explodes on the Negative, for 8d8 within 20 feet."),
  },
);

export const evolveCrystals: readonly Evolver<EtherWorld>[] = [
  on(CrystalsCharged, (world, { item, ...counts }) => ({
    crystals: [...world.crystals, { item: item.id, ...counts }],
  })),
  on(CrystalsExploded, (world, { item }) => forget(world, item)),
  // Those that hold Light are the last of a stack to go.
  on(StackGiven, (world, { item, stack }) => {
    if (world.items.some(({ id }) => id === item.id)) return {};
    return {
      crystals: world.crystals.map((each) => (each.item === item.id ? { ...each, item: stack } : each)),
    };
  }),
  on(ItemRemoved, (world, { item }) => forget(world, item)),
];

export const gatherCrystals = defineCommand({
  name: "ether crystal",
  summary: "Have a character gather crystals on the Positive. Which of them hold Light is rolled in secret",
  role: "dm",
  positionals: ["character"],
  fields: {
    character: characterField("Who takes them"),
    count: optional(integer("How many; by default 1", 1, 100)),
  },
  applies: isOnPositive,
  run(play: Play<EtherWorld>, { character: id, count = 1 }) {
    const { character } = followOnPositive(play, id, "Such crystals lie");
    const item = gainCrystals(play, character, count);
    const subject = concerning(play.world, item.id, character);
    const charged = Array.from({ length: count }, (_, index) =>
      check(play, { subject, purpose: CRYSTAL_CHECK, which: index + 1 }, inHundred(CHARGED_CHANCE)),
    ).filter(Boolean).length;
    if (charged > 0) play.emit(CrystalsCharged.make({ item, count, charged }));
  },
});

/** Sets off charged crystals that have come to the Negative, by whatever means. Each blast calls this again. */
export function explodeCrystals(play: Play<EtherWorld>): void {
  const { world } = play;
  const isOnNegative = ({ owner, away }: Item): boolean =>
    away === null && partyWith(world, owner)?.plane === NEGATIVE;
  const crystals = world.crystals.find(({ item }) => isOnNegative(findItem(world, item)));
  if (crystals) explode(play, findItem(world, crystals.item), crystals);
}

function explode(play: Play<EtherWorld>, item: Item, cluster: Crystals): void {
  const owner = findOwner(play.world, item.owner);
  const carrier = isParty(owner) ? leaderOf(play.world, owner) : owner;
  const count = cluster.count * quantityOf(item);
  const held = play.world.crystals.reduce((sum, each) => sum + (each.item === item.id ? each.charged : 0), 0);
  const charged = Math.min(count, held);
  play.emit(CrystalsExploded.make({ item: refTo(item), character: refTo(carrier), charged }));
  const subject = concerning(play.world, item.id, carrier);
  const damage = play.roll({ subject, purpose: CRYSTAL_DAMAGE, dice: `${8 * charged}d8` });
  if (carrier.status !== "dead") wound(play, carrier.id, damage);
  const party = partyWith(play.world, carrier.id);
  const bystanders = party ? membersOf(play.world, party).filter(({ id }) => id !== carrier.id) : [];
  for (const each of bystanders) if (each.status !== "dead") woundIfCounted(play, each, damage);
  play.emit(ItemRemoved.make({ item: refTo(item) }));
  if (count > charged) gainCrystals(play, owner, count - charged);
}

function gainCrystals(play: Play<EtherWorld>, character: Ref, count: number): Ref {
  const name = count === 1 ? "Positive crystal" : `Cluster of ${count} Positive crystals`;
  return gainItem(play, character, freeName(itemsOf(play.world, character.id), name), {
    weightPounds: 0,
    magical: false,
  });
}

function forget(world: EtherWorld, { id }: Ref): Partial<EtherWorld> {
  return { crystals: world.crystals.filter(({ item }) => item !== id) };
}
