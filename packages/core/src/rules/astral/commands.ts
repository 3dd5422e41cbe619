import { refTo } from "../../base/names.ts";
import { refuse } from "../../base/refusal.ts";
import { capitalised, commandLine } from "../../base/words.ts";
import { choice, newName, optional } from "../../catalogue/fields.ts";
import type { Play } from "../../play/play.ts";
import { type Command, defineCommand } from "../../play/rule-system.ts";
import { ASTRAL, findPlane, type Plane, planeField, thePlane } from "../planes/planes.ts";
import { separate } from "../roster/party-commands.ts";
import { partyIs, theParty } from "../roster/party-words.ts";
import { followParty, leaderOf, membersOf, type Party, partyField } from "../roster/roster.ts";
import { TripStarted } from "../trips/events.ts";
import { leaderSaveField, noteLeaderSave } from "../trips/leader-save.ts";
import { autoField, runTrip } from "../trips/run-trip.ts";
import { refuseIfTravelling } from "../trips/trips.ts";
import { BodiesLeft, PROJECTION_METHODS } from "./events.ts";
import { PROJECTED_TRIP } from "./projected-trip.ts";
import { type AstralWorld, type Projection, projectionOf } from "./projection.ts";
import { touchesAstral } from "./psychic-wind.ts";

const travelAstral = defineCommand({
  name: "travel astral",
  summary: "Send a party through the Astral",
  role: "dm",
  positionals: ["party"],
  fields: {
    party: partyField("Which party"),
    to: planeField("Where to"),
    by: choice("The Astral Spell, or one psionic traveller's projection", PROJECTION_METHODS),
    from: optional(newName("The place where the bodies are left")),
    auto: autoField,
    saveMagic: leaderSaveField,
  },
  run(play: Play<AstralWorld>, { party: id, to, by, from, auto = false, saveMagic }) {
    const party = followReadyParty(play, id);
    const goal = findPlane(play.world, to);
    if (goal.id === party.plane) refuse(`${partyIs(party)} on ${thePlane(goal)} already.`);
    if (!touchesAstral(goal)) {
      refuse(
        `A trip through the Astral ends on an Outer Plane or the Prime Material, not on ${thePlane(goal)}.`,
      );
    }
    noteLeaderSave(play, party, saveMagic);
    const method = projectionOf(play.world, id)?.method ?? leaveBodies(play, party, by, from);
    setOut(play, party, goal, method, auto);
  },
});

const returnHome = defineCommand({
  name: "return",
  summary: "Bring a projecting party back through the Astral to its bodies",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party"), auto: autoField, saveMagic: leaderSaveField },
  run(play: Play<AstralWorld>, { party: id, auto = false, saveMagic }) {
    const party = followReadyParty(play, id);
    const projection =
      projectionOf(play.world, id) ??
      refuse(`${partyIs(party)} in their own bodies, with nothing to return to.`);
    noteLeaderSave(play, party, saveMagic);
    setOut(play, party, findPlane(play.world, projection.bodies.plane), projection.method, auto);
  },
});

export const astralCommands: readonly Command<AstralWorld>[] = [travelAstral, returnHome];

function followReadyParty(play: Play<AstralWorld>, id: string): Party {
  const party = followParty(play, id);
  refuseIfTravelling(play.world, party);
  if (projectionOf(play.world, id)?.stranded) {
    const rescue = commandLine(["silvercord", "party", "set", party.name, "--plane", "Prime"]);
    refuse(`${partyIs(party)} stranded without their leader. If help comes, bring them home with: ${rescue}`);
  }
  const leader = leaderOf(play.world, party);
  if (leader.status !== "alive") {
    const others = `or name another leader with "party set --leader"`;
    refuse(`${leader.name}, who leads ${theParty(party)}, is ${leader.status}. Use "revive", ${others}.`);
  }
  return party;
}

function leaveBodies(
  play: Play<AstralWorld>,
  party: Party,
  method: Projection["method"],
  site: string | undefined,
): Projection["method"] {
  const plane = findPlane(play.world, party.plane);
  if (plane.family !== "prime") {
    refuse(
      `Projection starts from the Prime Material, and ${theParty(party)} would start from ${thePlane(plane)}.`,
    );
  }
  const members = membersOf(play.world, party);
  if (method === "projection" && members.filter(({ status }) => status === "alive").length > 1) {
    refuse(
      `Psionic projection carries one traveller. ${capitalised(theParty(party))} can go --by astral-spell.`,
    );
  }
  for (const member of members) {
    if (member.status !== "alive") separate(play, member, party, plane.id);
  }
  play.emit(BodiesLeft.make({ party: refTo(party), method, plane: refTo(plane), ...(site && { site }) }));
  return method;
}

function setOut(play: Play<AstralWorld>, party: Party, goal: Plane, method: string, auto: boolean): void {
  play.emit(
    TripStarted.make({
      trip: play.newId("trip"),
      party: refTo(party),
      through: refTo(findPlane(play.world, ASTRAL)),
      from: refTo(findPlane(play.world, party.plane)),
      to: refTo(goal),
      method,
    }),
  );
  runTrip(play, PROJECTED_TRIP, { party: party.id, stage: "departure", auto });
}
