import type { Due, Play } from "../../engine/play/play.ts";
import { rollsUnder } from "../../engine/play/rolls.ts";
import { concerning, findCharacter, partyOf } from "../../tabletop/roster/roster.ts";
import { needFromSheet } from "../../tabletop/roster/sheet.ts";
import { refTo } from "../../text/names.ts";
import type { AstralWorld, Coma } from "./astral.ts";
import { ComaEnded, StrengthRegained } from "./death-events.ts";
import { SYSTEM_SHOCK } from "./purposes.ts";

export function comasDue(world: AstralWorld): Due<AstralWorld>[] {
  return world.comas.map((coma) => ({
    at: coma.endsAt,
    party: partyOf(world, coma.character)?.id,
    happen: (play) => endComa(play, coma),
  }));
}

/** Everything above 1 hit point was lost, and weakness lasts until more than half of that is back. */
export function regainStrengthIfHealed(play: Play<AstralWorld>, id: string): void {
  const character = findCharacter(play.world, id);
  const lost = (character.sheet.hp ?? 1) - 1;
  if (play.world.weakened.includes(id) && (character.wounds < lost / 2 || character.wounds === 0)) {
    play.emit(StrengthRegained.make({ character: refTo(character) }));
  }
}

function endComa(play: Play<AstralWorld>, coma: Coma): void {
  const character = findCharacter(play.world, coma.character);
  const occasion = { subject: concerning(play.world, coma.id, character), purpose: SYSTEM_SHOCK };
  const survived = rollsUnder(play, occasion, needFromSheet(character, "systemShock"));
  play.emit(ComaEnded.make({ coma: coma.id, character: refTo(character), survived }));
}
