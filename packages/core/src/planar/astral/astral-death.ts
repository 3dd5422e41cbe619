import { defineCommand } from "../../engine/catalogue/commands.ts";
import type { Due, Play } from "../../engine/play/play.ts";
import { rollsUnder, saves } from "../../engine/play/rolls.ts";
import { DAY } from "../../engine/time/game-time.ts";
import { itemsAway, leaveItems } from "../../tabletop/items/carrying.ts";
import { carriedBy, type Item } from "../../tabletop/items/items.ts";
import {
  type Character,
  characterField,
  concerning,
  findCharacter,
  followCharacter,
  type Party,
  partyOf,
} from "../../tabletop/roster/roster.ts";
import { needFromSheet } from "../../tabletop/roster/sheet.ts";
import { sendAlone, split } from "../../tabletop/roster/splitting.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { ASTRAL, findPlane, planeOf } from "../foundation/planes/planes.ts";
import { strand } from "../foundation/trips/stranding.ts";
import type { Coma } from "./astral.ts";
import { type AstralWorld, projectionOf } from "./astral.ts";
import { abandonWaitingThings, dropBelongings, isMagicalOnAstral } from "./belongings.ts";
import { BodySlain, ComaBegan, ComaEnded, CordLeft, ItemSaved, StrengthRegained } from "./death-events.ts";
import { COMA_DAYS, ITEM_SAVE, SYSTEM_SHOCK } from "./purposes.ts";

export const WEAKNESS_TO_HIT = -4;

export const slayBody = defineCommand({
  name: "astral slay-body",
  summary: "Declare that a projector's sleeping body has been slain at home",
  role: "dm",
  positionals: ["character"],
  fields: { character: characterField("Whose body") },
  applies: (world: AstralWorld, id) => projectionOf(world, partyOf(world, id)?.id ?? "") !== undefined,
  run(play: Play<AstralWorld>, input) {
    const character = refTo(followCharacter(play, input.character));
    const party = partyOf(play.world, character.id);
    const projection = party && projectionOf(play.world, party.id);
    if (!party || !projection)
      refuse(`${character.name} is not projecting. For an ordinary death, use "slay".`);
    const [home, here] = [findPlane(play.world, projection.bodies.plane), planeOf(play.world, party)];
    const survives = party.plane !== ASTRAL;
    play.emit(BodySlain.make({ character, survives }));
    if (party.members.length === 1) play.emit(CordLeft.make({ party: refTo(party) }));
    if (survives) {
      if (party.members.length === 1) leaveItems(play, party, carriedBy(play.world, party.id), "lost", home);
      leaveItems(play, character, itemsAway(play.world, character, "with-body"), "lost", home);
      abandonWaitingThings(play, character);
      liveOnApart(play, party, character, here);
    } else {
      dropBelongings(play, character, carriedBy(play.world, character.id), here);
      sendAlone(play, party, character, home);
    }
    strandIfLeaderless(play, party, character);
  },
});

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
    subject: concerning(play.world, coma, character),
    purpose: COMA_DAYS,
    dice: "1d4+1",
  });
  play.emit(ComaBegan.make({ coma, character: refTo(character), endsAt: play.time + days * DAY }));

  const dropped = carriedBy(play.world, id).filter((item) => !goesHome(play, coma, character, item));
  dropBelongings(play, character, dropped, planeOf(play.world, party));
  sendAlone(play, party, character, findPlane(play.world, projection.bodies.plane));
  strandIfLeaderless(play, party, character);
}

/** An item follows the spirit only if it is still magical, and then only if it makes its owner's save. */
function goesHome(play: Play<AstralWorld>, coma: string, owner: Character, item: Item): boolean {
  if (!isMagicalOnAstral(item, play.time)) return false;
  const occasion = { subject: concerning(play.world, coma, owner), purpose: ITEM_SAVE, which: item.id };
  const saved = saves(play, occasion, needFromSheet(owner, "saveMagic"));
  play.emit(ItemSaved.make({ item: refTo(item), character: refTo(owner), saved }));
  return saved;
}

function liveOnApart(play: Play<AstralWorld>, party: Party, character: Ref, plane: Ref): void {
  if (party.members.length === 1) {
    if (!party.stranded) strand(play, party);
    return;
  }
  const own = split(play, party, [character], plane);
  play.emit(CordLeft.make({ party: own }));
  strand(play, own);
}

/** `party` is as it was before the loss. Nobody leaves a plane unless linked to the one who began the projection. */
function strandIfLeaderless(play: Play<AstralWorld>, party: Party, lost: Ref): void {
  if (party.members[0] === lost.id && party.members.length > 1 && !party.stranded) strand(play, party);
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
  const occasion = { subject: concerning(play.world, coma.id, character), purpose: SYSTEM_SHOCK };
  const survived = rollsUnder(play, occasion, needFromSheet(character, "systemShock"));
  play.emit(ComaEnded.make({ coma: coma.id, character: refTo(character), survived }));
}
