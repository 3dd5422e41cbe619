import type { Play } from "../../../engine/play/play.ts";
import { defineCommand, type RuleSystem } from "../../../engine/rule-system.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { type Party, partyField, planeOf } from "../../../tabletop/roster/roster.ts";
import { refuse } from "../../../text/refusal.ts";
import { commandLine } from "../../../text/words.ts";
import { thePlane } from "../planes/planes.ts";
import { leaderSaveField, noteLeaderSave } from "./leader-save.ts";
import { autoField, followReadyParty } from "./run-trip.ts";
import type { TripsWorld } from "./trips.ts";

/** How a rule system brings back a party that it took abroad. It gives nothing for a party that it did not. */
export type WayHome<W> = (play: Play<W>, party: Party) => ((auto: boolean) => void) | undefined;

/** A party takes the first of these ways that is open to it. */
export function returningBy<W extends TripsWorld>(ways: readonly WayHome<W>[]): RuleSystem<W> {
  const returnHome = defineCommand({
    name: "return",
    summary: "Bring a party home the way that it came",
    role: "dm",
    positionals: ["party"],
    fields: { party: partyField("Which party"), auto: autoField, saveMagic: leaderSaveField },
    run(play: Play<W>, { party: id, auto = false, saveMagic }) {
      const party = followReadyParty(play, id);
      const setOut = ways.flatMap((way) => way(play, party) ?? [])[0] ?? refuseReturn(play.world, party);
      noteLeaderSave(play, party, saveMagic);
      setOut(auto);
    },
  });
  return { commands: [returnHome] };
}

function refuseReturn(world: TripsWorld, party: Party): never {
  const plane = planeOf(world, party);
  const where = `${partyIs(party)} on ${thePlane(plane)} in the flesh`;
  if (plane.family === "prime") refuse(`${where}, with nothing to return to.`);
  const fix = commandLine([
    "silvercord",
    "travel",
    "astral",
    party.name,
    "--to",
    "Prime",
    "--by",
    "plane-shift",
  ]);
  refuse(`${where}, and came by no way that leads back. Name the means, as in: ${fix}`);
}
