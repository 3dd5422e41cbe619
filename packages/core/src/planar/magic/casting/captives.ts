import { rollsUnder } from "../../../engine/play/rolls.ts";
import { clockOf } from "../../../engine/time/clocks.ts";
import { YEAR } from "../../../engine/time/game-time.ts";
import { leaveEncounter } from "../../../tabletop/encounters/meeting.ts";
import { itemsAway, leaveItems } from "../../../tabletop/items/carrying.ts";
import { carriedBy } from "../../../tabletop/items/items.ts";
import { CharacterSlain, PartyPlaced } from "../../../tabletop/roster/events.ts";
import {
  type Character,
  findParty,
  membersOf,
  type Party,
  partyOf,
} from "../../../tabletop/roster/roster.ts";
import { split } from "../../../tabletop/roster/splitting.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { refuse, withRemedy } from "../../../text/refusal.ts";
import { projectionOf } from "../../astral/astral.ts";
import { CordLeft } from "../../astral/death-events.ts";
import { ASTRAL, findPlane, type Plane } from "../../foundation/planes/planes.ts";
import { strand, takeIn } from "../../foundation/trips/stranding.ts";
import {
  AFFLICTION_WORDS,
  type Affliction,
  type AfflictionKind,
  afflictionOf,
  captivityOf,
  type MagicWorld,
} from "../magic.ts";
import { FREEDOM_CHECK } from "../purposes.ts";
import { freedomFailPercent } from "../spells/formulas.ts";
import { afflict, lift } from "./afflicting.ts";
import { type Casting, type Doing, type Magic, tell } from "./casting.ts";
import { isOfTheAstral, removeFoes } from "./foes.ts";

/** A captive becomes a stranded party of one, until released. */
export function capture(kind: AfflictionKind): Doing {
  return (play, casting) => {
    removeFoes(
      play,
      casting,
      AFFLICTION_WORDS[kind],
      (foe) => kind !== "bottled" || !isOfTheAstral(play.world, foe),
    );
    for (const captive of casting.targets) {
      const party = partyAround(play.world, captive);
      const projection = projectionOf(play.world, party.id);
      const bodiless = kind === "soul-trapped" && projection !== undefined;
      afflict(play, casting, captive, { kind, ...(bodiless && { bodiless }) });
      const own = setApart(play, party, captive, casting.plane);
      if (!bodiless) continue;
      tell(play, casting, `${captive.name}'s body dies at home`);
      play.emit(CordLeft.make({ party: own }));
      const home = findPlane(play.world, projection.bodies.plane);
      leaveItems(play, captive, carriedBy(play.world, captive.id), "lost", casting.plane);
      leaveItems(play, captive, itemsAway(play.world, captive, "with-body"), "lost", home);
      leaveItems(play, own, carriedBy(play.world, own.id), "lost", home);
    }
  };
}

export function free(play: Magic, casting: Casting): void {
  const { given, caster, targets } = casting;
  for (const captive of targets) {
    const prison =
      afflictionOf(play.world, captive.id, "imprisoned") ?? refuse(`${captive.name} is not imprisoned.`);
    const years = given.years ?? Math.max(0, Math.floor((play.time - prison.since) / YEAR));
    const occasion = { subject: casting, purpose: FREEDOM_CHECK, which: captive.id };
    if (rollsUnder(play, occasion, freedomFailPercent(years, given.wish ?? false))) {
      tell(play, casting, `${captive.name} stays imprisoned`);
      continue;
    }
    lift(play, captive, prison);
    const [own, theirs] = [partyAround(play.world, captive), caster && partyAround(play.world, caster)];
    if (theirs && canJoin(play.world, own, theirs)) takeIn(play, own, theirs);
  }
}

/** A gem or a flask can be carried anywhere before it is opened. */
export function release(play: Magic, captive: Character, captivity: Affliction, plane: Plane): void {
  const party = partyAround(play.world, captive);
  lift(play, captive, captivity);
  if (plane.id !== party.plane) play.emit(PartyPlaced.make({ party: refTo(party), plane: refTo(plane) }));
  if (captivity.bodiless && plane.id === ASTRAL)
    play.emit(CharacterSlain.make({ character: refTo(captive) }));
}

export function refuseIfCaptive(world: MagicWorld, character: Ref): void {
  const captivity = captivityOf(world, character.id);
  if (!captivity) return;
  refuse(
    withRemedy(
      `${character.name} is ${AFFLICTION_WORDS[captivity.kind]}.`,
      "A DM can end that with",
      "magic",
      "end",
      character.name,
    ),
  );
}

export function refuseIfHoldingCaptive(world: MagicWorld, party: Ref): void {
  for (const member of membersOf(world, findParty(world, party.id))) refuseIfCaptive(world, member);
}

/** Projectors who lose their leader cannot leave the plane either. */
function setApart(play: Magic, party: Party, captive: Character, plane: Plane): Ref {
  const isAlone = party.members.length === 1;
  const own = isAlone ? refTo(party) : split(play, party, [captive], plane);
  if (isAlone) leaveEncounter(play, party.id);
  if (!isAlone || !party.stranded) strand(play, own);
  const wasLeader = party.members[0] === captive.id && projectionOf(play.world, party.id) !== undefined;
  if (wasLeader && !isAlone && !party.stranded) strand(play, party);
  return own;
}

function canJoin(world: MagicWorld, own: Party, theirs: Party): boolean {
  const isSameCord = projectionOf(world, own.id)?.cord === projectionOf(world, theirs.id)?.cord;
  return isSameCord && !theirs.stranded && clockOf(world, own.id) <= clockOf(world, theirs.id);
}

function partyAround(world: MagicWorld, character: Character): Party {
  return partyOf(world, character.id) ?? refuse(`${character.name} is in no party.`);
}
