import * as Struct from "effect/Struct";
import type { FactType } from "../../engine/log/fact.ts";
import { type Reactor, upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { defineSlice, knownOf } from "../../engine/world/slice.ts";
import { BLOW_RULES, SAVE_RULES, SPELL_RULES } from "../../tabletop/fights/modifiers.ts";
import { ROLLED_HIT_DICE } from "../../tabletop/fights/mustering.ts";
import { FOE_RULES } from "../../tabletop/fights/powers.ts";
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
import { ASTRAL_MOVERS } from "../astral/movement.ts";
import { astral } from "../astral/system.ts";
import { refuseIfCaptive, refuseIfHoldingCaptive } from "./casting/captives.ts";
import type { Magic } from "./casting/casting.ts";
import { castingCommands } from "./casting/commands.ts";
import { DemonsCame, DemonsDrawn, demonsDue, demonsHitPoints, evolveDemons } from "./casting/demons.ts";
import { endAffliction, recoverSpells } from "./casting/upkeep.ts";
import { fightsFrom, powersOf, UNDEAD_ON_THE_PLANES } from "./creatures.ts";
import * as Events from "./events.ts";
import { evolveMagic } from "./evolve.ts";
import { checkHazard } from "./hazards.ts";
import { armourOnPlanes, castHarmfully, weaponOnPlanes } from "./in-fights.ts";
import { MAGIC_ITEMS, refuseUnknownKind } from "./items/carried.ts";
import { evolveRegrowth, Regenerated, regrowthDue } from "./items/regeneration.ts";
import { againstFavouredSpell } from "./leaks.ts";
import { lookUpItem } from "./lookups/item.ts";
import { listMagic } from "./lookups/list.ts";
import { lookUpMagic } from "./lookups/plane.ts";
import { lookUpSpell } from "./lookups/spell.ts";
import { lookUpReach } from "./lookups/weapon-reach.ts";
import { conditionsFromMagic, isHeldCaptive, MagicSlice, type MagicWorld } from "./magic.ts";
import * as Purposes from "./purposes.ts";
import { movedByMagic } from "./speed.ts";
import {
  describeSpell,
  evolveSpells,
  SpellAdded,
  SpellChanged,
  SpellRemoved,
  spellCommands,
} from "./spells/keeping.ts";

const react: readonly Reactor<MagicWorld>[] = [
  ...UNDEAD_ON_THE_PLANES,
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
    version: 2,
    initial: {
      afflictions: [],
      detectMagic: {},
      spellsRecovered: [],
      liftedCurses: [],
      ownSpells: [],
      demons: [],
      regrowthSeconds: {},
    },
    forPlayers: (world: MagicWorld, knows) => ({
      afflictions: world.afflictions
        .filter(({ character }) => knows(character))
        .map(Struct.pick(["character", "kind", "since"])),
      detectMagic: knownOf(world.detectMagic, knows),
      spellsRecovered: world.spellsRecovered.filter(knows),
      ownSpells: world.ownSpells,
      // That a curse is lifted would tell them that there is one.
      liftedCurses: world.liftedCurses.filter((id) => !findItem(world, id).believed),
    }),
  }),
  commands: [...castingCommands, ...spellCommands, recoverSpells, endAffliction, checkHazard],
  queries: [lookUpSpell, lookUpItem, lookUpReach, lookUpMagic, listMagic],
  events: [
    ...Object.values(Events),
    SpellAdded,
    SpellChanged,
    SpellRemoved,
    DemonsDrawn,
    DemonsCame,
    Regenerated,
  ],
  evolve: [...evolveMagic, ...evolveSpells, ...evolveDemons, ...evolveRegrowth],
  purposes: Object.values(Purposes),
  react,
  due: (world) => [...demonsDue(world), ...regrowthDue(world)],
  hooks: [
    ITEM_LORE.provide(MAGIC_ITEMS),
    BLOW_RULES.provide({ modifiers: weaponOnPlanes }),
    BLOW_RULES.provide({ modifiers: armourOnPlanes }),
    FOE_RULES.provide({ powers: powersOf, fightsFrom }),
    ROLLED_HIT_DICE.provide(demonsHitPoints),
    ASTRAL_MOVERS.provide({ moved: movedByMagic }),
    SPELL_RULES.provide({ cast: castHarmfully }),
    SAVE_RULES.provide({ bonus: againstFavouredSpell }),
    RESTRAINTS.provide({ bars: ["be-met"], holds: isHeldCaptive, refuse: refuseIfHoldingCaptive }),
    CHARACTER_VIEWS.provide({
      show: (world: MagicWorld, { id }) => ({ conditions: conditionsFromMagic(world, id) }),
    }),
  ],
  attributes: (world) => [...attributes(world), ...spellAttributes(world)],
  playersAttributes: spellAttributes,
};

function spellAttributes({ ownSpells }: MagicWorld): Attribute[] {
  return ownSpells.flatMap((spell) =>
    attributesOf(spell, { spell: describeSpell(spell), name: spell.name, about: spell.about }),
  );
}

function attributes(world: MagicWorld): Attribute[] {
  return world.characters.flatMap((character) =>
    attributesOf(character, {
      magic: conditionsFromMagic(world, character.id).join(", "),
      "demons on the way": world.demons
        .filter(({ quarry }) => quarry === character.id)
        .map(({ number, type }) => `${number} of Type ${type}`)
        .join(", "),
      "Detect Magic": world.detectMagic[character.id] === "learned" ? "works on the Astral" : undefined,
      "spell recovery": world.spellsRecovered.includes(character.id) ? "used on this visit" : undefined,
    }),
  );
}
