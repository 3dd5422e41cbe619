import type { Play } from "../../../engine/play/play.ts";
import { inHundred, rollsUnder, type Subject } from "../../../engine/play/rolls.ts";
import { type Creature, isAnyOf } from "../../../tabletop/bestiary/creatures.ts";
import type { Evasion } from "../../../tabletop/encounters/encounters.ts";
import { outrun, outrunOnFoot } from "../../../tabletop/encounters/outrunning.ts";
import { ELSEWHERE, type Realm, TWENTY_ON_D20 } from "../../../tabletop/encounters/realm.ts";
import type { Party } from "../../../tabletop/roster/roster.ts";
import { refuse } from "../../../text/refusal.ts";
import { staysOnPrime } from "../../foundation/creatures/creatures.ts";
import { ETHEREAL, NEGATIVE, POSITIVE } from "../../foundation/planes/planes.ts";
import { type EtherWorld, isInSpace, isOnInnerPlane, passageOf } from "../ether.ts";
import { EXPERIENCE_CHECK } from "../purposes.ts";
import { rollGaze } from "../sight/noticing.ts";
import { neverErrs } from "../travel/distortion.ts";
import { topSpeedOn } from "../travel/pace.ts";
import { chancePerTenMiles, mediumOf, settingOf } from "./ground.ts";
import { rollReaction } from "./reactions.ts";

const EXPERIENCED_CHANCE = 90;

export const CROSS_FREELY = ["ghost", "lich"];
export const SEEK_THE_LIVING = ["vampire", "spectre", "shadow", "wraith"];

/** A party at rest on the Inner Planes is not checked, so the ground has no interval. */
export const INNER_REALM: Realm<EtherWorld> = {
  covers: (world, { id }) => isOnInnerPlane(world, id),
  ground(world, party) {
    const medium = mediumOf(world, party);
    const odds = isInSpace(medium.mode) ? TWENTY_ON_D20 : inHundred(chancePerTenMiles(world, medium));
    return { ...settingOf(world, medium), odds };
  },
  distanceYards: ELSEWHERE.distanceYards,
  evasion,
  reaction: (play, subject, party, creature) => rollReaction(play, subject, party, creature),
  remarks(play, subject, party, creature) {
    if (staysOnPrime(creature) && party.plane === ETHEREAL) {
      const { notices } = creature;
      const gaze =
        notices === undefined
          ? "Whether it notices the party is for you to judge"
          : rollGaze(play, subject, notices);
      return [`It is on the Prime Material. ${gaze}.`];
    }
    return [...remarksOnUndead(party, creature), rollExperience(play, subject, creature)];
  },
};

/** A party under way flees at its travelling speed, and any other on foot. */
function evasion(world: EtherWorld, party: Party, pursuer: Creature): Evasion {
  const { leg, mode } = passageOf(world, party.id);
  const leavesElement = party.plane === ETHEREAL && mode.elements.length > 0 && !staysOnPrime(pursuer);
  const speed = leavesElement
    ? Math.max(topSpeedOn(ETHEREAL), ...mode.elements.map(({ id }) => topSpeedOn(id)))
    : pursuer.speed;
  const judged = leg ? outrun(leg.feetPerMinute, speed) : outrunOnFoot(world, party, speed);
  const why = "It can enter the ether, and starts at the faster plane's limit.";
  return leavesElement ? { ...judged, reason: `${why} ${judged.reason}` } : judged;
}

function rollExperience(play: Play, subject: Subject, creature: Creature): string {
  if (neverErrs(creature)) return "It never misjudges speed or distance.";
  return rollsUnder(play, { subject, purpose: EXPERIENCE_CHECK }, EXPERIENCED_CHANCE)
    ? "It is an experienced traveller, and hardly misjudges speed or distance."
    : "It is new to these planes, and misjudges speed and distance as a beginner does.";
}

function remarksOnUndead({ plane }: Party, creature: Creature): string[] {
  if (!isAnyOf(creature, "undead")) return [];
  if (plane === POSITIVE)
    refuse(`Undead cannot enter the Positive Material, so no ${creature.plural} are met there.`);
  if (plane !== NEGATIVE) return [];
  const always = "Here it cannot drain the living, and silver does not harm it.";
  const whollyHere = `${always} It regenerates 3 hit points a round`;
  if (CROSS_FREELY.includes(creature.id)) return [`${whollyHere}, and comes and goes freely.`];
  if (SEEK_THE_LIVING.includes(creature.id))
    return [`${whollyHere}, and regains the Prime if it touches a living being.`];
  return [`${always} It is still tied to the Prime, and does not regenerate.`];
}
