import { defineCommand } from "../../engine/catalogue/commands.ts";
import { integer, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { rollsUnder, saves } from "../../engine/play/rolls.ts";
import { leaveEncounter } from "../../tabletop/encounters/meeting.ts";
import { carriedBy } from "../../tabletop/items/items.ts";
import { partyDoes, partyIs } from "../../tabletop/roster/party-words.ts";
import {
  findParty,
  followParty,
  leaderOf,
  membersOf,
  type Party,
  partyField,
} from "../../tabletop/roster/roster.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { ASTRAL, findPlane, planeOf } from "../foundation/planes/planes.ts";
import { leaderSaveField, leaderSaves, noteLeaderSave } from "../foundation/trips/leader-save.ts";
import { type AstralWorld, goesByGuide, isAstral, type Projection, projectionOf } from "./astral.ts";
import { dropBelongings } from "./belongings.ts";
import { CordAttacked, CordHeld, CordSevered } from "./death-events.ts";
import { CORD_ATTACK, CORD_CUT, CORD_SAVE } from "./purposes.ts";

export const cutCord = defineCommand({
  name: "astral cut-cord",
  summary: "Play one round of a deity's attempt to cut a party's silver cord",
  role: "dm",
  positionals: ["party"],
  fields: {
    party: partyField("Whose cord"),
    resistance: integer("The deity's magic resistance, in percent", 0, 100),
    toHit: optional(integer("The d20 roll that it needs to hit AC 0; not needed once it has hit", -20, 30)),
    saveMagic: leaderSaveField,
  },
  applies: isAstral,
  run(play: Play<AstralWorld>, { party: id, resistance, toHit, saveMagic }) {
    const party = followParty(play, id);
    const { seized } =
      projectionOf(play.world, id) ?? refuse(`${partyDoes(party, "have", "has")} no silver cord.`);
    if (party.plane !== ASTRAL)
      refuse(`${partyIs(party)} not on the Astral, where alone a cord can be reached.`);
    noteLeaderSave(play, holdersOfCord(play.world, party), saveMagic);

    const subject = { id: play.newId("attack"), party };
    const target = (): number =>
      toHit ?? refuse("The deity must first hit AC 0. Give the roll that it needs as --to-hit N.", "usage");
    const hits = seized || saves(play, { subject, purpose: CORD_ATTACK }, target());
    const cuts = hits && rollsUnder(play, { subject, purpose: CORD_CUT }, resistance);
    const uncut = hits ? "seized" : "missed";
    play.emit(CordAttacked.make({ danger: subject.id, party: refTo(party), result: cuts ? "cut" : uncut }));
    if (cuts) holdsCord(play, party, subject.id);
  },
});

/** The leader saves versus magic, or everyone on the cord dies, wherever along it they were left. */
export function holdsCord(play: Play<AstralWorld>, party: Party, danger: string): boolean {
  const holders = holdersOfCord(play.world, party);
  if (leaderSaves(play, holders, { subject: { id: danger, party }, purpose: CORD_SAVE })) {
    play.emit(
      CordHeld.make({ danger, party: refTo(party), character: refTo(leaderOf(play.world, holders)) }),
    );
    return true;
  }
  const cord = projectionOf(play.world, party.id)?.cord;
  for (const projection of play.world.projections) {
    if (projection.cord === cord) sever(play, projection, danger);
  }
  return false;
}

/** Those who were stranded along a cord depend on the save of whoever leads the party that spun it. */
function holdersOfCord(world: AstralWorld, party: Party): Party {
  const own = projectionOf(world, party.id);
  const first = world.projections.find(({ cord }) => cord === own?.cord);
  return party.stranded && first ? findParty(world, first.party) : party;
}

function sever(play: Play<AstralWorld>, projection: Projection, danger: string): void {
  const party = findParty(play.world, projection.party);
  const [slain, plane] = [membersOf(play.world, party).map(refTo), planeOf(play.world, party)];
  const bodiesOn = refTo(findPlane(play.world, projection.bodies.plane));
  leaveEncounter(play, party.id);
  play.emit(
    CordSevered.make({ danger, party: refTo(party), slain, bodiesOn, irrevocable: !goesByGuide(play.world) }),
  );
  for (const character of slain) dropBelongings(play, character, carriedBy(play.world, character.id), plane);
}
