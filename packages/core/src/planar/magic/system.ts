import * as Struct from "effect/Struct";
import type { FactType } from "../../engine/log/fact.ts";
import { type Reactor, upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { defineSlice, knownOf } from "../../engine/world/slice.ts";
import { BLOW_RULES, SPELL_RULES } from "../../tabletop/fights/modifiers.ts";
import { fights } from "../../tabletop/fights/system.ts";
import { ItemChanged, ItemGained } from "../../tabletop/items/events.ts";
import { findItem, ITEM_LORE } from "../../tabletop/items/items.ts";
import {
  PartiesMerged,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
  PartyRescued,
} from "../../tabletop/roster/events.ts";
import { RESTRAINTS } from "../../tabletop/roster/restraints.ts";
import { CHARACTER_VIEWS } from "../../tabletop/roster/view.ts";
import type { Ref } from "../../text/names.ts";
import { astral } from "../astral/system.ts";
import { refuseIfCaptive, refuseIfHoldingCaptive } from "./casting/captives.ts";
import type { Magic } from "./casting/casting.ts";
import { castingCommands } from "./casting/commands.ts";
import { endAffliction, recoverSpells } from "./casting/upkeep.ts";
import * as Events from "./events.ts";
import { evolveMagic } from "./evolve.ts";
import { checkHazard } from "./hazards.ts";
import { castHarmfully, weaponOnPlanes } from "./in-fights.ts";
import { MAGIC_ITEMS, refuseUnknownKind } from "./items/carried.ts";
import { lookUpItem } from "./lookups/item.ts";
import { listMagic } from "./lookups/list.ts";
import { lookUpMagic } from "./lookups/plane.ts";
import { lookUpSpell } from "./lookups/spell.ts";
import { lookUpReach } from "./lookups/weapon-reach.ts";
import { conditionsFromMagic, isHeldCaptive, MagicSlice, type MagicWorld } from "./magic.ts";
import * as Purposes from "./purposes.ts";

const react: readonly Reactor<MagicWorld>[] = [
  upon(ItemGained, (_play, { qualities }) => refuseUnknownKind(qualities.kind)),
  upon(ItemChanged, (_play, { qualities }) => refuseUnknownKind(qualities.kind)),
  ...[PartyRescued, PartyPlaced, PartyJoined].map((event: FactType<{ party: Ref }>) =>
    upon(event, (play: Magic, { party }) => refuseIfHoldingCaptive(play.world, party)),
  ),
  upon(PartiesMerged, (play, { into }) => refuseIfHoldingCaptive(play.world, into)),
  upon(PartyLeft, (play, { character }) => refuseIfCaptive(play.world, character)),
];

export const magic: RuleSystem<MagicWorld> = {
  name: "magic",
  needs: [fights, astral],
  slice: defineSlice(MagicSlice, {
    version: 1,
    initial: { afflictions: [], detectMagic: {}, spellsRecovered: [], liftedCurses: [] },
    forPlayers: (world: MagicWorld, knows) => ({
      afflictions: world.afflictions
        .filter(({ character }) => knows(character))
        .map(Struct.pick(["character", "kind", "since"])),
      detectMagic: knownOf(world.detectMagic, knows),
      spellsRecovered: world.spellsRecovered.filter(knows),
      // That a curse is lifted would tell them that there is one.
      liftedCurses: world.liftedCurses.filter((id) => !findItem(world, id).believed),
    }),
  }),
  commands: [...castingCommands, recoverSpells, endAffliction, checkHazard],
  queries: [lookUpSpell, lookUpItem, lookUpReach, lookUpMagic, listMagic],
  events: Object.values(Events),
  evolve: evolveMagic,
  purposes: Object.values(Purposes),
  react,
  hooks: [
    ITEM_LORE.provide(MAGIC_ITEMS),
    BLOW_RULES.provide({ modifiers: weaponOnPlanes }),
    SPELL_RULES.provide({ cast: castHarmfully }),
    RESTRAINTS.provide({ bars: ["be-met"], holds: isHeldCaptive, refuse: refuseIfHoldingCaptive }),
    CHARACTER_VIEWS.provide({
      show: (world: MagicWorld, { id }) => ({ conditions: conditionsFromMagic(world, id) }),
    }),
  ],
  attributes,
};

function attributes(world: MagicWorld): Attribute[] {
  return world.characters.flatMap((character) =>
    attributesOf(character, {
      magic: conditionsFromMagic(world, character.id).join(", "),
      "Detect Magic": world.detectMagic[character.id] === "learned" ? "works on the Astral" : undefined,
      "spell recovery": world.spellsRecovered.includes(character.id) ? "used on this visit" : undefined,
    }),
  );
}
