import { check, inHundred, rollAmong, rollsUnder } from "../../../engine/play/rolls.ts";
import { giveCondition } from "../../../tabletop/conditions/giving.ts";
import { bearing } from "../../../tabletop/fights/combatants.ts";
import { Alignment } from "../../../tabletop/roster/alignment.ts";
import { CharacterSlain, SheetChanged } from "../../../tabletop/roster/events.ts";
import type { Character } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { counted } from "../../../text/words.ts";
import { type Affliction, afflictionOf } from "../magic.ts";
import { SEARCHER_ALIGNMENT, SEARCHER_CHECK } from "../purposes.ts";
import { afflict, lift } from "./afflicting.ts";
import { type Casting, type Magic, tell } from "./casting.ts";

/** The targets are those who have failed their saves. */
export function feeblemind(play: Magic, casting: Casting): void {
  for (const foe of casting.foes) giveCondition(play, { ...bearing(foe), name: "feebleminded" });
  for (const character of casting.targets.filter(({ id }) => !afflictionOf(play.world, id, "feebleminded"))) {
    const { int } = character.sheet;
    afflict(play, casting, character, {
      kind: "feebleminded",
      ...(int !== undefined && { before: { int } }),
    });
    play.emit(SheetChanged.make({ character: refTo(character), changes: { int: 1 } }));
  }
}

export function searcherComes(play: Magic, casting: Casting, which: string): boolean {
  const { searcherPercent } = casting.ruling;
  const occasion = { subject: casting, purpose: SEARCHER_CHECK, which };
  return searcherPercent !== undefined && rollsUnder(play, occasion, searcherPercent);
}

export function possessRaised(play: Magic, casting: Casting, character: Character): void {
  const { alignment: own } = character.sheet;
  if (afflictionOf(play.world, character.id, "possessed")) return;
  afflict(play, casting, character, {
    kind: "possessed",
    bodiless: true,
    ...(own && { before: { alignment: own } }),
  });
  const occasion = { subject: casting, purpose: SEARCHER_ALIGNMENT, which: character.id };
  const alignment = rollAmong(play, occasion, Alignment.literals);
  play.emit(SheetChanged.make({ character: refTo(character), changes: { alignment } }));
}

export function magicJar(play: Magic, casting: Casting): void {
  const { caster, given, ruling } = casting;
  const { turns = 1 } = given;
  for (let turn = 1; turn <= turns; turn++) {
    const occasion = { subject: casting, purpose: SEARCHER_CHECK, which: turn };
    if (!check(play, occasion, inHundred(ruling.searcherPercent ?? 0))) continue;
    tell(play, casting, `In turn ${turn}, something enters the empty body`);
    if (caster && !afflictionOf(play.world, caster.id, "possessed"))
      afflict(play, casting, caster, { kind: "possessed" });
    return;
  }
  tell(play, casting, `The body lies safe for ${counted(turns, "turn")}`);
}

export function exorcise(play: Magic, casting: Casting): void {
  for (const character of casting.targets) {
    const possession = afflictionOf(play.world, character.id, "possessed");
    if (possession) driveOut(play, character, possession);
  }
}

/** A raised body that the searcher leaves is a corpse again, and can be raised again. */
export function driveOut(play: Magic, character: Character, possession: Affliction): void {
  lift(play, character, possession);
  if (possession.bodiless && character.status !== "dead")
    play.emit(CharacterSlain.make({ character: refTo(character) }));
}
