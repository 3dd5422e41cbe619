import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import type { Play } from "../../engine/play/play.ts";
import { nth, rollsUnder } from "../../engine/play/rolls.ts";
import { HOUR } from "../../engine/time/game-time.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import { followParty, type Party, partyField } from "../../tabletop/roster/roster.ts";
import { refuse } from "../../text/refusal.ts";
import { TripTimed } from "../foundation/trips/events.ts";
import { aboutTrip, needTrip, subjectOf, type Trip } from "../foundation/trips/trips.ts";
import { type AstralWorld, isAstral, projectionOf, type RoutineCheck, type Voyage } from "./astral.ts";
import { DELAY_HOURS, PATH_CHECK, TRIP_HOURS } from "./purposes.ts";
import { CHECK_INTERVAL } from "./realm.ts";
import { PathFound, PathLost, VoyageDrawnOut } from "./travel-events.ts";

const PATH_SPELL_SECONDS = 4 * HOUR;

export function timeVoyage(play: Play<AstralWorld>, trip: Trip): void {
  const hours = play.roll({ subject: subjectOf(play.world, trip), purpose: TRIP_HOURS, dice: "1d6+6" });
  play.emit(TripTimed.make({ ...aboutTrip(play.world, trip), seconds: hours * HOUR }));
}

export function linger(play: Play<AstralWorld>, party: Party): void {
  const { trip, voyage } = needVoyage(play.world, party);
  const occasion = { subject: subjectOf(play.world, trip), purpose: DELAY_HOURS, ...nth(voyage.delays + 1) };
  const seconds = HOUR * play.roll({ ...occasion, dice: "1d4+2" });
  const checksFor = (delayed: number): number => Math.floor(delayed / CHECK_INTERVAL);
  const checks = checksFor(voyage.delayedSeconds + seconds) - checksFor(voyage.delayedSeconds);
  play.emit(VoyageDrawnOut.make({ ...aboutTrip(play.world, trip), seconds, checks }));
}

export function findPath(play: Play<AstralWorld>, party: Party): void {
  const { trip, voyage } = needVoyage(play.world, party);
  if (voyage.spared.length > 0) refuse("Find the Path has already done all that it can for this trip.");
  if (play.time > trip.startedAt)
    refuse("Find the Path helps only if it is cast on first entering the Astral.");
  const isClear = rollsUnder(play, { subject: subjectOf(play.world, trip), purpose: PATH_CHECK }, 50);
  const spared: RoutineCheck[] = isClear ? ["midpoint", "arrival"] : ["midpoint"];
  play.emit(PathFound.make({ ...aboutTrip(play.world, trip), secondsSaved: PATH_SPELL_SECONDS, spared }));
}

export function losePath(play: Play<AstralWorld>, party: Party): void {
  const { trip } = needVoyage(play.world, party);
  play.emit(PathLost.make({ ...aboutTrip(play.world, trip), seconds: PATH_SPELL_SECONDS }));
}

export const voyageCommands: readonly Command<AstralWorld>[] = [
  onPausedVoyage(
    "astral delay",
    "Have the leader of a paused projection draw the trip out by 3-6 hours",
    linger,
  ),
  onPausedVoyage(
    "astral find-path",
    "Cast Find the Path on the leader of a projection that is paused at its start",
    findPath,
  ),
  onPausedVoyage("astral lose-path", "Cast Lose the Path on a paused projection", losePath),
];

function onPausedVoyage(
  name: string,
  summary: string,
  act: (play: Play<AstralWorld>, party: Party) => void,
): Command<AstralWorld> {
  return defineCommand({
    name,
    summary,
    role: "dm",
    positionals: ["party"],
    fields: { party: partyField("Which party") },
    applies: isAstral,
    run: (play: Play<AstralWorld>, { party }) => act(play, followParty(play, party)),
  });
}

function needVoyage(world: AstralWorld, party: Party): { trip: Trip; voyage: Voyage } {
  const trip = needTrip(world, party);
  const voyage = projectionOf(world, party.id)?.voyage;
  if (!voyage || trip.to === trip.through)
    refuse("Only a projected trip from one plane to another can be hastened or drawn out.");
  if (trip.lost) refuse(`${partyIs(party)} lost, with no path to hasten or draw out.`);
  if (trip.resumesAt?.stage === "arrival") refuse(`${partyIs(party)} at the end of the trip already.`);
  return { trip, voyage };
}
