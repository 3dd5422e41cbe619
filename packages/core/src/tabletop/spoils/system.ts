import * as Record from "effect/Record";
import { implies, on } from "../../engine/log/evolve.ts";
import { type Play, upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { defineSlice, knownOf } from "../../engine/world/slice.ts";
import { paragraph } from "../../text/display.ts";
import type { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised, counted, grouped, listOf } from "../../text/words.ts";
import { itemsOf } from "../items/items.ts";
import { items } from "../items/system.ts";
import { PartyLeft, SheetChanged } from "../roster/events.ts";
import { PartySucceeded } from "../roster/implied.ts";
import { theParty } from "../roster/party-words.ts";
import { findCharacter, type Party } from "../roster/roster.ts";
import { CHARACTER_VIEWS, PARTY_VIEWS, type ShownOfParty } from "../roster/view.ts";
import { type Coins, describeCoins, withCoins, withoutCoins } from "./coins.ts";
import { spoilsCommands } from "./commands.ts";
import * as Events from "./events.ts";
import { purseOf, SpoilsSlice, type SpoilsWorld } from "./purses.ts";
import { CharacterExperience, PartyPurse } from "./state.ts";

export const spoils: RuleSystem<SpoilsWorld> = {
  name: "spoils",
  needs: [items],
  slice: defineSlice(SpoilsSlice, {
    version: 1,
    initial: { purses: {} },
    forPlayers: ({ purses }, knows) => ({ purses: knownOf(purses, knows) }),
  }),
  commands: spoilsCommands,
  events: Object.values(Events),
  evolve: [
    implies(Events.ExperienceAwarded, (world, { characters, each }) =>
      characters.map((character) => {
        const { xp = 0 } = findCharacter(world, character.id).sheet;
        return SheetChanged.make({ character, changes: { xp: xp + each } });
      }),
    ),
    on(Events.CoinsGained, (world, { party, coins }) =>
      withPurse(world.purses, party, withCoins(purseOf(world, party.id), coins)),
    ),
    on(Events.CoinsSpent, (world, { party, coins }) =>
      withPurse(world.purses, party, withoutCoins(purseOf(world, party.id), coins)),
    ),
    on(PartySucceeded, (world, { party, by }) =>
      withPurse(
        Record.remove(world.purses, party),
        by,
        withCoins(purseOf(world, by.id), purseOf(world, party)),
      ),
    ),
  ],
  react: [upon(PartyLeft, (play, { party }) => refuseIfEndedLaden(play, party))],
  hooks: [
    CHARACTER_VIEWS.provide({
      fields: CharacterExperience.fields,
      show(_world, { sheet: { xp = 0 } }) {
        const remarks = xp > 0 ? [`${grouped(xp)} xp`] : [];
        return { state: { xp }, remarks, summary: remarks };
      },
    }),
    PARTY_VIEWS.provide({ fields: PartyPurse.fields, show: showPurse }),
  ],
  attributes,
  playersAttributes: attributes,
};

function withPurse(purses: SpoilsWorld["purses"], { id }: Ref, coins: Coins): Partial<SpoilsWorld> {
  return { purses: Record.isEmptyRecord(coins) ? Record.remove(purses, id) : { ...purses, [id]: coins } };
}

function refuseIfEndedLaden({ world }: Play<SpoilsWorld>, party: Ref): void {
  if (world.parties.some(({ id }) => id === party.id)) return;
  const [coins, pack] = [describeCoins(purseOf(world, party.id)), itemsOf(world, party.id).length];
  const left = [coins && `${coins} in the purse`, pack > 0 && `${counted(pack, "item")} in the pack`];
  if (!left.some(Boolean)) return;
  refuse(
    `${capitalised(theParty(party))} would end with ${listOf(left.flatMap((each) => each || []))}. First spend or hand out what is left, or merge the party into another.`,
    "conflict",
  );
}

function showPurse(world: SpoilsWorld, party: Party): ShownOfParty {
  const coins = purseOf(world, party.id);
  const held = describeCoins(coins);
  return {
    state: { coins },
    blocks: { gear: held ? [paragraph(`Purse: ${held}`, "quiet")] : [] },
    summary: held ? `${held} in the purse` : undefined,
  };
}

function attributes(world: SpoilsWorld): Attribute[] {
  return [
    ...world.characters.flatMap((character) =>
      attributesOf(character, { experience: `${grouped(character.sheet.xp ?? 0)} xp` }),
    ),
    ...world.parties.flatMap((party) =>
      attributesOf(party, { purse: describeCoins(purseOf(world, party.id)) || "empty" }),
    ),
  ];
}
