import type { Play } from "../../engine/play/play.ts";
import type { Subject } from "../../engine/play/rolls.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { findCharacter, partyOf } from "../roster/roster.ts";
import { MOST_RESULTS, MOST_TABLES_DEEP, TableResults, TableRolled } from "../tables/results.ts";
import type { Befalling } from "./befalling.ts";
import { EffectPassedOver } from "./events.ts";
import { namedBy } from "./names.ts";
import { type Effect, readEffects, type Save } from "./notation.ts";
import { afflict, dealDamage, heal, rollSaves } from "./on-characters.ts";
import { bringEncounter, giveCoins, giveItem, holdUp, move } from "./on-parties.ts";
import { type EffectsWorld, Stroke, type Victim } from "./stroke.ts";

/** The rows that have led to each other, by whatever way: a roll, an encounter, or a move to where one is met. */
interface Chain {
  depth: number;
  rows: number;
  isCut: boolean;
}

/** It is kept beside the play, since a chain runs through rules that know nothing of it. */
const CHAINS = new WeakMap<object, Chain>();

export function playEffects(
  play: Play<EffectsWorld>,
  { id, party }: Subject,
  befallings: readonly Befalling[],
  only?: readonly Ref[],
): void {
  const members =
    only?.map((each) => each.id) ?? play.world.parties.find((each) => each.id === party?.id)?.members;
  playRows(play, id, members ?? [], befallings);
}

function playRows(
  play: Play<EffectsWorld>,
  id: string,
  members: readonly string[],
  befallings: readonly Befalling[],
): void {
  const party = partyOf(play.world, members[0] ?? "");
  if (!party) return;
  const chain = CHAINS.get(play) ?? { depth: 0, rows: 0, isCut: false };
  CHAINS.set(play, chain);
  chain.depth++;
  for (const [index, befalling] of befallings.entries()) {
    if (chain.depth <= MOST_TABLES_DEEP && ++chain.rows <= MOST_RESULTS)
      playRow(play, `${id}/row-${index + 1}`, members, befalling);
    else if (!chain.isCut) {
      chain.isCut = true;
      const reason = `Effects that lead to each other end at ${MOST_TABLES_DEEP} deep or ${MOST_RESULTS} rows, so the rest are not played`;
      play.emit(EffectPassedOver.make({ party: refTo(party), reason }));
    }
  }
  if (--chain.depth === 0) CHAINS.delete(play);
}

/** A save holds until the next one, which everyone rolls afresh. */
function playRow(
  play: Play<EffectsWorld>,
  id: string,
  members: readonly string[],
  { effects, rolls }: Befalling,
): void {
  let [halves, savers]: [boolean, readonly Victim[]] = [false, []];
  for (const [index, effect] of readEffects(effects).entries()) {
    if (effect.word === "save") [halves, savers] = [effect.halves, []];
    const victims = members
      .map((member) => ({
        hasSaved: false,
        ...savers.find(({ character }) => character.id === member),
        character: findCharacter(play.world, member),
      }))
      .filter(({ character }) => character.status === "alive")
      .filter(({ hasSaved }) => !hasSaved || (halves && effect.word === "damage"));
    const party = partyOf(play.world, victims[0]?.character.id ?? "");
    if (!party) continue;
    play.follow(party.id);
    const stroke = new Stroke(play, `${id}/${index + 1}`, party, victims, rolls);
    if (effect.word === "save") savers = rollSaves(stroke, effect);
    else play.step(() => playEffect(stroke, effect));
  }
}

function playEffect(stroke: Stroke, effect: Exclude<Effect, Save>): void {
  const named = namedBy(stroke.play.world, effect);
  if (effect.word === "damage") dealDamage(stroke, effect.amount);
  if (effect.word === "heal") heal(stroke, effect.amount);
  if (effect.word === "condition") afflict(stroke, effect);
  if (effect.word === "delay") holdUp(stroke, "delayed", effect.lasts);
  if (effect.word === "lost") holdUp(stroke, "lost", effect.lasts);
  if (effect.word === "move") move(stroke, named);
  if (effect.word === "encounter") bringEncounter(stroke, effect, named);
  if (effect.word === "item") giveItem(stroke, effect.name, effect.count);
  if (effect.word === "coins") giveCoins(stroke, effect.coins);
  if (effect.word === "roll") rollAgain(stroke, named?.id ?? effect.name, effect.plus);
}

function rollAgain(stroke: Stroke, name: string, plus: number): void {
  const { play, id, party, victims } = stroke;
  const [table, rolled] = [
    findTable(play.world, name),
    new TableResults(play, { id, party }, stroke.rollsBehind()),
  ];
  const results = rolled.of(table, plus);
  play.emit(TableRolled.make({ id, table: refTo(table), results, party: refTo(party) }));
  const members = victims.map(({ character }) => character.id);
  playRows(play, id, members, rolled.befallings);
}
