import type { Fact } from "../../engine/log/fact.ts";
import { type Attribute, attributesOf, type RuleSystem } from "../../engine/rule-system.ts";
import { ItemChanged, ItemGained } from "../../tabletop/items/events.ts";
import { PartiesMerged, PartyJoined, PartyLeft, PartyPlaced } from "../../tabletop/roster/events.ts";
import { PartyRescued } from "../foundation/trips/stranding.ts";
import { refuseIfCaptive, refuseIfHoldingCaptive } from "./casting/captives.ts";
import type { Magic } from "./casting/casting.ts";
import { castingCommands } from "./casting/commands.ts";
import { endAffliction, recoverSpells } from "./casting/upkeep.ts";
import * as Events from "./events.ts";
import { evolveMagic } from "./evolve.ts";
import { checkHazard } from "./hazards.ts";
import { refuseUnknownKind } from "./items/carried.ts";
import { lookUpItem } from "./lookups/item.ts";
import { listMagic } from "./lookups/list.ts";
import { lookUpMagic } from "./lookups/plane.ts";
import { lookUpSpell } from "./lookups/spell.ts";
import { lookUpReach } from "./lookups/weapon-reach.ts";
import { conditionsFromMagic, type MagicWorld } from "./magic.ts";
import * as Purposes from "./purposes.ts";

export const magic: RuleSystem<MagicWorld> = {
  commands: [...castingCommands, recoverSpells, endAffliction, checkHazard],
  queries: [lookUpSpell, lookUpItem, lookUpReach, lookUpMagic, listMagic],
  events: Object.values(Events),
  evolve: evolveMagic,
  purposes: Object.values(Purposes),
  react,
  attributes,
};

function react(play: Magic, fact: Fact): void {
  if (ItemGained.is(fact) || ItemChanged.is(fact)) refuseUnknownKind(fact.data.qualities.kind);
  else if (PartyRescued.is(fact) || PartyPlaced.is(fact) || PartyJoined.is(fact))
    refuseIfHoldingCaptive(play.world, fact.data.party);
  else if (PartiesMerged.is(fact)) refuseIfHoldingCaptive(play.world, fact.data.into);
  else if (PartyLeft.is(fact)) refuseIfCaptive(play.world, fact.data.character);
}

function attributes(world: MagicWorld): Attribute[] {
  return world.characters.flatMap((character) =>
    attributesOf(character, {
      magic: conditionsFromMagic(world, character.id).join(", "),
      "Detect Magic": world.detectMagic[character.id] === "learned" ? "works on the Astral" : undefined,
      "spell recovery": world.spellsRecovered.includes(character.id) ? "used on this visit" : undefined,
    }),
  );
}
