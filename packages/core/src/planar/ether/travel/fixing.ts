import { defineCommand } from "../../../engine/catalogue/commands.ts";
import { flag, integer, optional } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { MINUTE } from "../../../engine/time/game-time.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { followParty, partyField } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { isInner, POSITIVE, planeOf } from "../../foundation/planes/planes.ts";
import { refuseIfTravelling } from "../../foundation/trips/trips.ts";
import { type EtherWorld, isOffCourse, isOnInnerPlane } from "../ether.ts";
import { FEET_PER_MILE } from "../measures.ts";
import { FIX_DELAY, FIX_MINUTES } from "../purposes.ts";
import { PositionFixed } from "./events.ts";
import { reckoningOf } from "./position.ts";

export const fixPosition = defineCommand({
  name: "ether fix",
  summary: "Have a party at rest find a landmark, and learn where it really is",
  role: "dm",
  positionals: ["party"],
  fields: {
    party: partyField("Which party"),
    landmark: optional(integer("On the Positive: feet to the nearest landmark", 0, 1_000_000_000)),
    flying: flag("On the Positive: the party is in the air"),
  },
  applies: isOnInnerPlane,
  run(play: Play<EtherWorld>, { party: id, landmark, flying = false }) {
    const party = followParty(play, id);
    refuseIfTravelling(play.world, party);
    const reckoning = reckoningOf(play.world, id);
    if (!isInner(planeOf(play.world, party)) && !isOffCourse(reckoning) && reckoning.believedMiles === 0) {
      refuse(`${partyIs(party)} not on an Inner Plane, and in no doubt of the way.`);
    }
    if (party.plane === POSITIVE) refuseDeceivingLandmark(landmark, flying);

    const subject = { id: play.newId("fix"), party };
    const minutes =
      play.roll({ subject, purpose: FIX_MINUTES, dice: "1d20" }) +
      (isOffCourse(reckoning) ? play.roll({ subject, purpose: FIX_DELAY, dice: "3d6" }) : 0);
    play.passTime([id], play.time + minutes * MINUTE);
    play.emit(PositionFixed.make({ party: refTo(party), seconds: minutes * MINUTE, reckoning }));
  },
});

function refuseDeceivingLandmark(feet: number | undefined, isFlying: boolean): void {
  const rule = "On the Positive, a landmark can be trusted only from the ground and within a mile.";
  if (isFlying || (feet ?? 0) > FEET_PER_MILE) refuse(rule);
  if (feet === undefined) refuse(`${rule} Say how far off it is, with --landmark FEET.`, "usage");
}
