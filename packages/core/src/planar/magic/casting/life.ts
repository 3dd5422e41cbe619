import { rollsUnder } from "../../../engine/play/rolls.ts";
import { asItStands, type Combatant, isFoe } from "../../../tabletop/fights/combatants.ts";
import type { Foe } from "../../../tabletop/fights/fights.ts";
import { healFoe, hurt, rollFor, slay } from "../../../tabletop/fights/wounding.ts";
import { CharacterHealed, CharacterRevived } from "../../../tabletop/roster/events.ts";
import type { Character } from "../../../tabletop/roster/roster.ts";
import { needFromSheet } from "../../../tabletop/roster/sheet.ts";
import { DAMAGE, HEALING } from "../../../tabletop/roster/wounds.ts";
import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import type { MagicWorld } from "../magic.ts";
import { SURVIVAL } from "../purposes.ts";
import { scaleOf } from "../ruling.ts";
import { type Aim, type Casting, type Doing, type Magic, recipientsOf, stillThere, tell } from "./casting.ts";
import { possessRaised, searcherComes } from "./minds.ts";
import { meetSleet } from "./sleet.ts";

/** Those whom an amount heals or wounds. Only against a foe is it plain, with no more said, that it means damage. */
export function reachedByAmount(casting: Aim): Combatant[] {
  const { ruling, foes, targets } = casting;
  if (ruling.does === "heal") return [...foes, ...recipientsOf(casting)];
  if (ruling.does === "harm") return [...foes, ...targets];
  return ruling.does || ruling.spellEffect ? [] : [...foes];
}

/** With no amount, the DM will settle it by hand. So too for a sheet with no hit points, unless an amount was given. */
export function dealAmount(play: Magic, casting: Casting): void {
  const { ruling, given } = casting;
  const reached = reachedByAmount(casting);
  const damped = meetSleet(play, casting, reached, ruling.usualAmount);
  if (ruling.usualAmount === undefined) return;
  for (const named of reached) {
    const who = asItStands(play.world, named);
    if (!who || (!isFoe(who) && who.sheet.hp === undefined && given.amount === undefined)) continue;
    if (!isFoe(who) && who.status === "dead") refuse(`${who.name} is dead.`);
    const purpose = ruling.does === "heal" ? HEALING : DAMAGE;
    const amount =
      damped.get(who.id) ?? Math.floor(scaleOf(ruling) * rollFor(play, who, purpose, ruling.usualAmount));
    if (ruling.does !== "heal") hurt(play, who, amount);
    else if (isFoe(who)) healFoe(play, who, amount);
    else mend(play, who, Math.min(amount, who.wounds));
  }
}

function mend(play: Magic, character: Character, amount: number): void {
  const hp = needFromSheet(character, "hp") - character.wounds + amount;
  play.emit(CharacterHealed.make({ character: refTo(character), amount, hp }));
}

/** Strikes dead all whom it is aimed at, but for any that it `spares`. */
export function strikeDead(spares?: (world: MagicWorld, foe: Foe) => boolean): Doing {
  return (play, casting) => {
    for (const named of [...casting.foes, ...casting.targets])
      for (const who of stillThere(play.world, [named])) {
        if (isFoe(who) && spares?.(play.world, who)) tell(play, casting, `${who.name} is not affected`);
        else slay(play, who);
      }
  };
}

/** With no target, it is cast on someone who has no sheet, and only the searcher is rolled. */
export function raise(health: "barely" | "whole"): Doing {
  return (play, casting) => {
    if (casting.targets.length === 0 && searcherComes(play, casting, "stranger")) {
      tell(play, casting, "An astral searcher takes the body", true);
    }
    for (const character of casting.targets) {
      if (character.status !== "dead") refuse(`${character.name} is not dead.`);
      const onlyBy = play.world.revivedOnlyBy[character.id];
      if (onlyBy)
        refuse(`${onlyBy === "wish" ? "Only a wish" : "Nothing"} can bring ${character.name} back.`);
      if (!survives(play, casting, character)) {
        tell(play, casting, `${character.name} does not survive the return`);
        continue;
      }
      revive(play, character, health);
      if (searcherComes(play, casting, character.id)) possessRaised(play, casting, character);
    }
  };
}

/** A wish is the one thing that ends an astral coma early, or undoes a death in one. */
export function wish(play: Magic, casting: Casting): void {
  for (const character of casting.targets.filter(({ status }) => status !== "alive")) {
    if (play.world.revivedOnlyBy[character.id] === "nothing")
      refuse(`Not even a wish can bring ${character.name} back.`);
    revive(play, character, "barely");
  }
}

function revive(play: Magic, character: Character, health: "barely" | "whole"): void {
  const wounds = health === "whole" ? 0 : (character.sheet.hp ?? 1) - 1;
  play.emit(CharacterRevived.make({ character: refTo(character), wounds }));
}

function survives(play: Magic, casting: Casting, character: Character): boolean {
  const { given, ruling } = casting;
  if (given.chance === undefined) return true;
  const chance = (ruling.changes ?? []).reduce(
    (sum, change) => sum + (change.survivalPercent ?? 0),
    given.chance,
  );
  const occasion = { subject: { ...casting, character }, purpose: SURVIVAL, which: character.id };
  return rollsUnder(play, occasion, Math.min(100, Math.max(0, chance)));
}
