import { DAY } from "../../base/game-time.ts";
import { refTo } from "../../base/names.ts";
import type { Play } from "../../play/play.ts";
import { rollsUnder, type Subject } from "../../play/rolls.ts";
import type { Due } from "../../play/rule-system.ts";
import { findPlane } from "../planes/planes.ts";
import { PartyPlaced } from "../roster/events.ts";
import { separate } from "../roster/party-commands.ts";
import { type Character, findCharacter, partyOf } from "../roster/roster.ts";
import { needFromSheet } from "../roster/sheet.ts";
import { callOffTrip } from "../trips/run-trip.ts";
import { ComaBegan, ComaEnded, PartyStranded, StrengthRegained } from "./events.ts";
import { type AstralWorld, type Coma, projectionOf } from "./projection.ts";
import { COMA_DAYS, SYSTEM_SHOCK } from "./purposes.ts";

/** A projector who is slain does not die yet: the spirit goes home, to a body in a coma. */
export function sendHomeIfProjecting(play: Play<AstralWorld>, id: string): void {
  const party = partyOf(play.world, id);
  const projection = party && projectionOf(play.world, party.id);
  if (!party || !projection) return;

  const character = findCharacter(play.world, id);
  // Asked for now, so that a coma never holds up the campaign's clock for want of it.
  needFromSheet(character, "systemShock");
  const coma = play.newId("coma");
  const days = play.roll({
    subject: patient(play.world, coma, character),
    purpose: COMA_DAYS,
    dice: "1d4+1",
  });
  play.emit(ComaBegan.make({ coma, character: refTo(character), endsAt: play.time + days * DAY }));

  const home = refTo(findPlane(play.world, projection.bodies.plane));
  if (party.members.length === 1) {
    play.emit(PartyPlaced.make({ party: refTo(party), plane: home }));
    return;
  }
  separate(play, character, party, home.id);
  if (party.members[0] === id && !projection.stranded) {
    callOffTrip(play, party.id);
    play.emit(PartyStranded.make({ party: refTo(party), plane: refTo(findPlane(play.world, party.plane)) }));
  }
}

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
  const occasion = { subject: patient(play.world, coma.id, character), purpose: SYSTEM_SHOCK };
  const survived = rollsUnder(play, occasion, needFromSheet(character, "systemShock"));
  play.emit(ComaEnded.make({ coma: coma.id, character: refTo(character), survived }));
}

function patient(world: AstralWorld, coma: string, character: Character): Subject {
  const party = partyOf(world, character.id);
  return { id: coma, character, ...(party && { party }) };
}
