import * as Struct from "effect/Struct";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { groupedBy } from "../../engine/world/lists.ts";
import { grid, paragraph } from "../../text/display.ts";
import { counted, grouped } from "../../text/words.ts";
import { stateOfConditions } from "../conditions/conditions.ts";
import { describeCondition } from "../conditions/state.ts";
import { findParty } from "../roster/roster.ts";
import type { PartyView } from "../roster/view.ts";
import { type Fight, type FightRecord, type FightsWorld, FOES, type Foe, fightOf, foesOf } from "./fights.ts";
import { creatureOf, meansOf, prowessOf } from "./figures.ts";
import { type FightState, type FoeState, PartyFight } from "./state.ts";

/** More foes of one kind than this are folded into a row for each state that they are in. */
const MOST_FOES_LISTED = 6;

/** The players' world holds no truth about a foe, so what is shown here needs no regard for the role. */
export const fightView: PartyView = {
  fields: PartyFight.fields,
  show(world: FightsWorld, party) {
    const fight = fightOf(world, party.id);
    if (!fight) return { state: { fight: null } };
    const { round, initiative, order, acted, distanceYards = null } = fight;
    const turn = initiative === "individual" ? (order[fight.turn]?.id ?? null) : null;
    const foes = foesOf(world, party.id).map((foe) => stateOfFoe(world, fight, foe));
    const state: FightState = { round, initiative, order, turn, acted, distanceYards, foes };
    const turns = order.map(({ id, name }) => (id === turn ? `${name} (now)` : name)).join(", then ");
    return {
      state: { fight: state },
      summary: `in round ${round} of a fight`,
      blocks: {
        fight: [
          paragraph(`In a fight. Round ${round}: ${turns}`, "notable"),
          grid([], [...groupedBy(foes, ({ kind }) => kind)].flatMap(rowsOfKind)),
        ],
      },
    };
  },
};

export function fightAttributes(world: FightsWorld): Attribute[] {
  const records = world.parties.flatMap((party) => {
    const record = world.fightRecords[party.id];
    return attributesOf(party, { "fights so far": record && describeRecord(record) });
  });
  const going = world.fights.flatMap((fight) => [
    ...attributesOf(findParty(world, fight.party), { fight: `round ${fight.round}` }),
    ...foesOf(world, fight.party).flatMap((foe) => {
      const state = stateOfFoe(world, fight, foe);
      return attributesOf(state, {
        health: [statusOf(state), hitPointsText(state)].filter(Boolean).join(", "),
      });
    }),
  ]);
  return [...going, ...records];
}

/** "2 won, 1 broken off, 7 foes felled, 143 damage dealt". */
function describeRecord({ felled, damage, ...results }: FightRecord): string {
  const fought = Object.entries(results).flatMap(([result, count]) =>
    count > 0 ? `${count} ${result.replace("-", " ")}` : [],
  );
  return [...fought, `${counted(felled, "foe")} felled`, `${grouped(damage)} damage dealt`].join(", ");
}

function stateOfFoe(world: FightsWorld, fight: Fight, foe: Foe): FoeState {
  const { id, name, group, health, truth } = foe;
  const turn = fight.initiative === "side" ? FOES : group.id;
  const seen = { id, name, kind: group.plural, turn, health, conditions: stateOfConditions(world, id) };
  if (!truth) return seen;
  const [creature, figures] = [creatureOf(world, foe), prowessOf(world, foe)];
  return {
    ...seen,
    ...Struct.pick(truth, ["name", "hp", "maxHp"]),
    ...Struct.pick(figures, ["ac"]),
    kind: creature.plural,
    creature: creature.name,
    shownAs: name,
    attacks: meansOf(world, foe).map((attack) => attack.name),
  };
}

function rowsOfKind([kind, foes]: [string, FoeState[]]): string[][] {
  if (foes.length <= MOST_FOES_LISTED) return foes.map(rowOf);
  return [...groupedBy(foes, statusOf)].map(([status, alike]) => {
    const numbers = alike.map(({ name, hp }) => `${name.split(" ").at(-1)}${hp ? ` (${hp} hp)` : ""}`);
    return [`${alike.length} × ${kind}`, status, numbers.join(", ")];
  });
}

function rowOf(foe: FoeState): string[] {
  const { name, shownAs = name, ac } = foe;
  const figures = [
    hitPointsText(foe),
    ac !== undefined && `AC ${ac}`,
    shownAs !== name && `seen as ${shownAs}`,
  ];
  return [name, statusOf(foe), figures.filter(Boolean).join(", ")];
}

function statusOf({ health, conditions }: FoeState): string {
  return [health, ...conditions.map(describeCondition)].join(", ");
}

function hitPointsText({ hp, maxHp }: FoeState): string | undefined {
  return hp === undefined ? undefined : `${hp}/${maxHp} hp`;
}
