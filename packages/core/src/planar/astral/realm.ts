import type { Play } from "../../engine/play/play.ts";
import type { Odds, Subject } from "../../engine/play/rolls.ts";
import { HOUR } from "../../engine/time/game-time.ts";
import { isAnyOf, type Size } from "../../tabletop/bestiary/creatures.ts";
import { checkForEncounter } from "../../tabletop/encounters/meeting.ts";
import { ENCOUNTER_DISTANCE } from "../../tabletop/encounters/purposes.ts";
import { type Realm, TWENTY_ON_D20 } from "../../tabletop/encounters/realm.ts";
import type { Ref } from "../../text/names.ts";
import { staysOnPrime } from "../foundation/creatures/creatures.ts";
import { ASTRAL, findPlane } from "../foundation/planes/planes.ts";
import { type AstralWorld, goesByGuide } from "./astral.ts";
import { outthink, PARALYSED, speedOnAstral } from "./movement.ts";
import { ENCOUNTER_TYPES, GUIDE_ENCOUNTERS } from "./tables.ts";

export const CHECK_INTERVAL = 4 * HOUR;

const ONE_ON_D20: Odds = { dice: "1d20", needs: "at-most", value: 1 };

/** The astral rules roll no reaction: whatever is met there is wary, and the DM plays it. */
export const ASTRAL_REALM: Realm<AstralWorld> = {
  covers: (_world, { plane }) => plane === ASTRAL,
  ground(world, party) {
    const beside = world.adjacent[party.id];
    const besidePrime = beside !== undefined && findPlane(world, beside).family === "prime";
    if (goesByGuide(world)) return { tables: [GUIDE_ENCOUNTERS], besidePrime, odds: TWENTY_ON_D20 };
    return { tables: [ENCOUNTER_TYPES], besidePrime, odds: ONE_ON_D20, intervalSeconds: CHECK_INTERVAL };
  },
  distanceYards: rollSighting,
  speedOf: speedOnAstral,
  evasion: outthink,
  movesDespite: PARALYSED,
  remarks(_play, _subject, _party, creature) {
    if (staysOnPrime(creature)) return [GAZE];
    return isAnyOf(creature, "deity") ? [DEITY] : [];
  },
};

/** Whoever comes bodily onto the Astral is checked at once, whatever brought them. `cause` is the id of that. */
export function checkOnArriving(play: Play<AstralWorld>, party: Ref, cause: string): void {
  checkForEncounter(play, ASTRAL_REALM, { of: cause, which: "astral", party: party.id });
}

const GAZE =
  "It is on the Prime Material, and sees the party. Its attack reaches the Astral, and it can be struck back.";
const DEITY =
  'It has a retinue of your choosing, and acts in character: no reaction is rolled. It can cut a silver cord ("astral cut-cord").';

/** The distance is these dice times so many yards. */
export function sightingOf(size: Size, isSurprised: boolean): { dice: string; yardsEach: number } {
  return { dice: size === "large" ? "5d10" : "3d10", yardsEach: isSurprised ? 1 : 10 };
}

export function rollSighting(
  play: Play<unknown>,
  subject: Subject,
  size: Size,
  isSurprised: boolean,
): number {
  const { dice, yardsEach } = sightingOf(size, isSurprised);
  const about = isSurprised ? "Distance, in yards" : ENCOUNTER_DISTANCE.about;
  return yardsEach * play.roll({ subject, purpose: ENCOUNTER_DISTANCE, about, dice });
}
