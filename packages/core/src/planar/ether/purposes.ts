import { ownRule } from "../../engine/log/fact.ts";
import type { Purpose } from "../../engine/play/rolls.ts";
import { guideRule, innerRule } from "../foundation/credits.ts";

export const CYCLONE_CHECK: Purpose = {
  name: "cyclone-check",
  about: "Ether Cyclone check",
  rule: innerRule(
    "Each plane entered and each solar system reached risks the Ether Cyclone: 5%, unless the option cyclone-chance says otherwise.",
  ),
};

export const CYCLONE_EFFECT: Purpose = {
  name: "cyclone-effect",
  about: "What the Ether Cyclone does",
  rule: guideRule(
    "On d20 the Cyclone blows a party aside (1-10), diverts it (11-15), loses it (16-18) or storms (19-20).",
  ),
};

export const CYCLONE_ROUNDS: Purpose = {
  name: "cyclone-rounds",
  about: "Rounds in the Cyclone's grip",
  rule: ownRule("The Cyclone blows a party 120 feet a round for 1d10 rounds."),
};

export const CYCLONE_BEARING: Purpose = { name: "cyclone-bearing", about: "Which way, clockwise from north" };

export const CYCLONE_DESTINATION: Purpose = {
  name: "cyclone-destination",
  about: "Where the Cyclone sets the party down",
  rule: ownRule("Every plane that the ether touches is as likely, except the trip's start and its goal."),
};

export const CYCLONE_SAVE: Purpose = {
  name: "cyclone-save",
  about: "The leader's save against the storm",
  open: true,
  rule: guideRule("Unless the leader saves versus magic, a storm cyclone throws the party onto the Astral."),
};

const CHART_G = innerRule(
  "Chart G: the faster a party goes, the more often and the more widely it misjudges distance and speed. Each full trip takes 2 points off both.",
);

export const DISTANCE_CHECK: Purpose = {
  name: "distance-check",
  about: "Chance of misjudging distance",
  rule: CHART_G,
};
export const DISTANCE_ERROR: Purpose = {
  name: "distance-error",
  about: "The error in distance, from longest to shortest",
};
export const SPEED_CHECK: Purpose = {
  name: "speed-check",
  about: "Chance of misjudging speed",
  rule: CHART_G,
};
export const SPEED_ERROR: Purpose = {
  name: "speed-error",
  about: "The error in speed, from fastest to slowest",
};

export const ANGLE_CHECK: Purpose = {
  name: "angle-check",
  about: "Chance of a wrong heading",
  rule: innerRule(
    "A heading in space may be out by 0.01 to 1 degree. Silvercord takes the chance from Chart G's last row.",
  ),
};
export const ANGLE_ERROR: Purpose = { name: "angle-error", about: "Hundredths of a degree" };

export const FIX_MINUTES: Purpose = {
  name: "fix-minutes",
  about: "Minutes to find a landmark",
  rule: innerRule(
    "A party at rest finds a point of reference in 1d20 minutes, and 3d6 more if it is off course.",
  ),
};
export const FIX_DELAY: Purpose = { name: "fix-delay", about: "Further minutes, for being off course" };

export const REACTION: Purpose = {
  name: "reaction",
  about: "Reaction",
  rule: innerRule(
    "Intelligence 5 or more reacts to alignment (Chart A), and less to appearances and hunger (Chart C).",
  ),
};

export const HUNGER_CHECK: Purpose = {
  name: "hunger-check",
  about: "Chance of hunger",
  rule: ownRule("Half of the beasts that are met are hungry."),
};

export const EXPERIENCE_CHECK: Purpose = {
  name: "experience-check",
  about: "Chance of an experienced traveller",
  rule: innerRule("Nine in ten of those met on the Inner Planes are experienced travellers."),
};

export const NOTICE_CHECK: Purpose = {
  name: "notice-check",
  about: "Chance of noticing the ethereal traveller",
  rule: innerRule(
    "From the Prime, a cockatrice notices a traveller 40% of the time, a basilisk 50%, a gorgon 60% and a medusa 70%.",
  ),
};

export const SIGHT_CHECK: Purpose = {
  name: "sight-check",
  about: "Sight, in tenths of a percent",
  rule: innerRule(
    "A still observer sees by Chart D, and a moving one by Charts F and F-1. Chart E allows for invisibility.",
  ),
};

export const CRYSTAL_CHECK: Purpose = {
  name: "crystal-check",
  about: "Chance of Light in the crystal",
  rule: innerRule(
    "Three in a hundred of the Positive's crystals hold a Light spell, and look like any other.",
  ),
};
export const CRYSTAL_DAMAGE: Purpose = { name: "crystal-damage", about: "A crystal's blast", open: true };

export const EDDY_CHECK: Purpose = {
  name: "eddy-check",
  about: "Chance of a rift in the eddy",
  rule: innerRule("An eddy draws 7% of those who step in through to the Prime. The rest save or take 2d6."),
};
export const EDDY_SAVE: Purpose = { name: "eddy-save", about: "Save against the eddy", open: true };
export const EDDY_DAMAGE: Purpose = { name: "eddy-damage", about: "The eddy's damage", open: true };
