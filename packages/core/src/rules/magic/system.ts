import type { RuleSystem } from "../../play/rule-system.ts";
import { ItemChanged, ItemGained } from "../items/events.ts";
import { refuseUnknownKind } from "./items/carried.ts";
import { lookUpItem } from "./lookups/item.ts";
import { listMagic } from "./lookups/list.ts";
import { lookUpMagic } from "./lookups/plane.ts";
import { lookUpSpell } from "./lookups/spell.ts";
import { lookUpReach } from "./lookups/weapon-reach.ts";
import type { MagicWorld } from "./magic.ts";

export const magic: RuleSystem<MagicWorld> = {
  queries: [lookUpSpell, lookUpItem, lookUpReach, lookUpMagic, listMagic],
  react(_play, fact) {
    if (ItemGained.is(fact) || ItemChanged.is(fact)) refuseUnknownKind(fact.data.qualities.kind);
  },
};
