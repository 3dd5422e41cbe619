import { rollsUnder, succeeds } from "../../../engine/play/rolls.ts";
import { ConditionEnded, conditionsOf } from "../../../tabletop/conditions/conditions.ts";
import { bearing, type Combatant, isFoe } from "../../../tabletop/fights/combatants.ts";
import { standingFoes } from "../../../tabletop/fights/fights.ts";
import { creatureOf } from "../../../tabletop/fights/figures.ts";
import { regainItems } from "../../../tabletop/items/carrying.ts";
import { PartyPlaced } from "../../../tabletop/roster/events.ts";
import { theyAre } from "../../../tabletop/roster/party-words.ts";
import {
  type Character,
  findParty,
  livingMembersOf,
  membersOf,
  type Party,
  partyOf,
} from "../../../tabletop/roster/roster.ts";
import { askFor } from "../../../tabletop/roster/sheet.ts";
import { split } from "../../../tabletop/roster/splitting.ts";
import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { projectionOf, shiftOf } from "../../astral/astral.ts";
import { ASTRAL, findPlane, PRIME } from "../../foundation/planes/planes.ts";
import { leaningOf } from "../charts/changes.ts";
import { CharactersBanished } from "../events.ts";
import { captivityOf, type MagicWorld } from "../magic.ts";
import { DISPEL_CHECK, NEUTRAL_CHECK } from "../purposes.ts";
import { type Casting, type Doing, type Magic, tell } from "./casting.ts";
import { isOfTheAstral, removeFoes } from "./foes.ts";

const SENT_HOME = "sent home";
const ALWAYS_SUMMONED = ["aerial-servant", "invisible-stalker"];

/** Unless the DM says who is in the area, the caster's companions and foes all are. */
export function banish(play: Magic, casting: Casting): void {
  const { caster, targets } = casting;
  const party = caster && partyOf(play.world, caster.id);
  const isAimed = targets.length + casting.foes.length > 0 || !party;
  const near = isAimed ? targets : livingMembersOf(play.world, party);
  const foes = isAimed
    ? casting.foes
    : standingFoes(play.world, party.id).filter(({ truth }) => !truth?.plane);
  removeFoes(play, { ...casting, foes }, SENT_HOME, (foe) => !isOfTheAstral(play.world, foe));
  sendHome(
    play,
    casting,
    near.filter(({ id }) => id !== caster?.id),
  );
}

/** One roll settles both the magic that is on someone and, on the Astral, the spell that brought them. */
export function dispelMagic(play: Magic, casting: Casting): void {
  const { given, targets, foes, plane } = casting;
  const isExposed = (who: Combatant): boolean =>
    plane.id === ASTRAL && !isFoe(who) && cameBySpell(play.world, who);
  const dispelled = [...targets, ...foes].filter((who) => {
    const borne = conditionsOf(play.world, who.id).filter(({ magical }) => magical);
    if (borne.length === 0 && !isExposed(who)) return false;
    const subject = isFoe(who) ? casting : { ...casting, character: who };
    const occasion = { subject, purpose: DISPEL_CHECK, which: who.id };
    if (given.chance !== undefined && !rollsUnder(play, occasion, given.chance)) return false;
    for (const { name } of borne) play.emit(ConditionEnded.make({ ...bearing(who), name }));
    return isExposed(who);
  });
  if (plane.id === ASTRAL)
    sendHome(
      play,
      casting,
      sparingOthers(play, casting, targets, (each) => dispelled.includes(each)),
    );
}

export function dispelAligned(leaning: "good" | "evil"): Doing {
  return (play, casting) => {
    const escapes = (which?: string): boolean =>
      succeeds(
        play,
        { subject: casting, purpose: NEUTRAL_CHECK, ...(which && { which }) },
        { dice: "1d6", needs: "at-most", value: 2 },
      );
    const { summoned } = casting.given;
    if (summoned && casting.foes.length === 0)
      tell(play, casting, `The summoned creature is ${escapes() ? "not affected" : SENT_HOME}`);
    removeFoes(play, casting, SENT_HOME, (foe) => {
      const { id, alignment } = creatureOf(play.world, foe);
      if (isOfTheAstral(play.world, foe)) return false;
      // Where the bestiary does not say, the DM who aimed the spell does.
      if (!alignment || leaningOf(alignment)) return !alignment || leaningOf(alignment) === leaning;
      return (summoned || ALWAYS_SUMMONED.includes(id)) && !escapes(foe.id);
    });
    const struck = sparingOthers(
      play,
      casting,
      casting.targets,
      (each) => sidesWith(play.world, each) === leaning,
    );
    sendHome(play, casting, struck);
  };
}

export function wardMagic(play: Magic, casting: Casting): void {
  const { caster, targets } = casting;
  const inside = caster ? [caster, ...targets] : targets;
  const struck = inside.filter((each) => cameBySpell(play.world, each));
  sendHome(play, casting, struck);
  if (struck.length > 0) tell(play, casting, "The protection is cancelled");
}

export function absorb(play: Magic, casting: Casting): void {
  const holdsSpell = (each: Character): boolean =>
    cameBySpell(play.world, each) && leadsProjection(play.world, each);
  sendHome(play, casting, sparingOthers(play, casting, casting.targets, holdsSpell));
}

/** If a projection's leader goes, so does everyone on the cord whom no other magic holds. */
function sendHome(play: Magic, casting: Casting, struck: readonly Character[]): void {
  const { world } = play;
  const cordOf = (party: Party | undefined): string | undefined =>
    party && projectionOf(world, party.id)?.cord;
  const recalled = struck
    .filter((each) => leadsProjection(world, each))
    .map(({ id }) => cordOf(partyOf(world, id)));
  for (const party of world.parties.filter(({ plane }) => plane === ASTRAL)) {
    const going = membersOf(world, party).filter(
      ({ id }) =>
        struck.some((each) => each.id === id) ||
        (recalled.includes(cordOf(party)) && !captivityOf(world, id)),
    );
    if (going.length > 0) throwHome(play, casting, findParty(play.world, party.id), going);
  }
}

function throwHome(play: Magic, { id }: Casting, party: Party, going: readonly Character[]): void {
  const home =
    projectionOf(play.world, party.id)?.bodies.plane ?? shiftOf(play.world, party.id)?.home ?? PRIME;
  const plane = refTo(findPlane(play.world, home));
  play.emit(CharactersBanished.make({ casting: id, characters: going.map(refTo), plane }));
  if (going.length === party.members.length) play.emit(PartyPlaced.make({ party: refTo(party), plane }));
  else split(play, party, going, plane);
  for (const character of going) regainItems(play, character, "with-body");
}

/** Those whom the magic touches. It tells of the rest. */
function sparingOthers(
  play: Magic,
  casting: Casting,
  characters: readonly Character[],
  isTouched: (character: Character) => boolean,
): Character[] {
  const touched = characters.filter(isTouched);
  const spared = characters.filter((each) => !touched.includes(each));
  if (spared.length > 0) tell(play, casting, `${theyAre(spared)} not sent home`);
  return touched;
}

function cameBySpell(world: MagicWorld, { id }: Character): boolean {
  return projectionOf(world, partyOf(world, id)?.id ?? "")?.method === "astral-spell";
}

/** Those who are stranded have lost their leader, whoever is first among them. */
function leadsProjection(world: MagicWorld, { id }: Character): boolean {
  const party = partyOf(world, id);
  return party?.members[0] === id && !party.stranded && projectionOf(world, party.id) !== undefined;
}

/** A neutral counts as whatever more than half of the party is. */
function sidesWith(world: MagicWorld, character: Character): "good" | "evil" | undefined {
  const leaningFor = (each: Character): "good" | "evil" | undefined =>
    leaningOf(each.sheet.alignment ?? refuse(askFor(each, "alignment")));
  const party = partyOf(world, character.id);
  const own = leaningFor(character);
  if (own || !party) return own;
  const leanings = livingMembersOf(world, party).map(leaningFor);
  return leanings.find((one) => 2 * leanings.filter((other) => other === one).length > leanings.length);
}
