import { type Purpose, rollsUnder } from "../../../engine/play/rolls.ts";
import { type Combatant, isFoe } from "../../../tabletop/fights/combatants.ts";
import { healFoe, hurt, rollFor } from "../../../tabletop/fights/wounding.ts";
import { CharacterHealed, CharacterRevived } from "../../../tabletop/roster/events.ts";
import type { Character } from "../../../tabletop/roster/roster.ts";
import { needFromSheet } from "../../../tabletop/roster/sheet.ts";
import { DAMAGE, HEALING } from "../../../tabletop/roster/wounds.ts";
import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { SURVIVAL } from "../purposes.ts";
import { scaleOf } from "../ruling.ts";
import { type Casting, type Doing, type Magic, recipientsOf, tell } from "./casting.ts";
import { possessRaised, searcherComes } from "./minds.ts";

export function cure(play: Magic, casting: Casting): void {
  for (const foe of casting.foes) {
    const amount = rollScaled(play, casting, foe, HEALING);
    if (amount !== undefined) healFoe(play, foe, amount);
  }
  for (const character of recipientsOf(casting)) {
    const offered = rollScaled(play, casting, character, HEALING);
    if (offered === undefined) return;
    const amount = Math.min(offered, character.wounds);
    const hp = needFromSheet(character, "hp") - character.wounds + amount;
    play.emit(CharacterHealed.make({ character: refTo(character), amount, hp }));
  }
}

export function harm(play: Magic, casting: Casting): void {
  for (const who of [...casting.foes, ...casting.targets]) {
    const amount = rollScaled(play, casting, who, DAMAGE);
    if (amount !== undefined) hurt(play, who, amount);
  }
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

/** Undefined when the DM gave no amount, and will settle it by hand. */
function rollScaled(
  play: Magic,
  { given, ruling }: Casting,
  who: Combatant,
  purpose: Purpose,
): number | undefined {
  if (given.amount === undefined) return undefined;
  if (!isFoe(who) && who.status === "dead") refuse(`${who.name} is dead.`);
  return Math.floor(scaleOf(ruling) * rollFor(play, who, purpose, given.amount));
}
