import { defineCommand } from "../../../engine/catalogue/commands.ts";
import type { Play } from "../../../engine/play/play.ts";
import { defineHook, type Hook } from "../../../engine/world/rules.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { type Party, partyField } from "../../../tabletop/roster/roster.ts";
import { refuse, withRemedy } from "../../../text/refusal.ts";
import { planeOf, thePlane } from "../planes/planes.ts";
import { leaderSaveField, noteLeaderSave } from "./leader-save.ts";
import { autoField, followReadyParty } from "./run-trip.ts";
import type { TripsWorld } from "./trips.ts";
import { isBetweenTrips } from "./trips.ts";

/** How a rule system brings back a party that it took abroad. */
export interface WayHome {
  /** Gives nothing for a party that cannot go this way. */
  openTo(play: Play<TripsWorld>, party: Party): ((auto: boolean) => void) | undefined;
  /** It serves parties that came by other means too, so any other way comes first. */
  readonly isLastResort?: boolean;
}

export const WAYS_HOME: Hook<WayHome> = defineHook();

export const returnHome = defineCommand({
  name: "return",
  summary: "Bring a party home the way that it came",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party"), auto: autoField, saveMagic: leaderSaveField },
  applies: isBetweenTrips,
  run(play: Play<TripsWorld>, { party: id, auto = false, saveMagic }) {
    const party = followReadyParty(play, id);
    const ways = WAYS_HOME.in(play.world).toSorted(
      (one, other) => Number(one.isLastResort ?? false) - Number(other.isLastResort ?? false),
    );
    const setOut =
      ways.flatMap(({ openTo }) => openTo(play, party) ?? [])[0] ?? refuseReturn(play.world, party);
    noteLeaderSave(play, party, saveMagic);
    setOut(auto);
  },
});

function refuseReturn(world: TripsWorld, party: Party): never {
  const plane = planeOf(world, party);
  const where = `${partyIs(party)} on ${thePlane(plane)} in the flesh`;
  if (plane.family === "prime") refuse(`${where}, with nothing to return to.`);
  refuse(
    withRemedy(
      `${where}, and came by no way that leads back.`,
      "Name the means, as in",
      "travel",
      "astral",
      party.name,
      "--to",
      "Prime",
      "--by",
      "plane-shift",
    ),
  );
}
