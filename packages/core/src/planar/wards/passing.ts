import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { flag, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { rollsUnder, type Subject, saves } from "../../engine/play/rolls.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { bonusToSave } from "../../tabletop/fights/modifiers.ts";
import { followFreeParty, refuseUnlessFreeTo } from "../../tabletop/roster/restraints.ts";
import {
  type Character,
  chosenMembers,
  concerning,
  findParty,
  followParty,
  partyField,
  whoField,
} from "../../tabletop/roster/roster.ts";
import { needFromSheet } from "../../tabletop/roster/sheet.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { refuseIfForgotten } from "../foundation/sites/daily-checks.ts";
import { carryOff, comeTo } from "../foundation/sites/visiting.ts";
import { HoleAdmitted, HoleClosed, HoleHeld, HolePassed, HoleResisted } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { HOLE_CLOSES, HOLE_SAVE } from "./purposes.ts";
import { awaitsCloser, meetCloser, meetVisitor, rollVisitor, witnessOf } from "./visitors.ts";
import {
  findWard,
  type Hole,
  holesOpenTo,
  isHoleOpenAt,
  siteOfWard,
  type WardsWorld,
  wardField,
} from "./wards.ts";

const AT_A_HOLE = { party: partyField("Which party"), ward: wardField("Where the hole is"), who: whoField };

export const onDateOfField = optional(partyField("On this party's own date, not the campaign's now"));

const enterHole = defineCommand({
  name: "hole enter",
  summary: "Have a party step through a hole from either side, one by one, until it closes",
  role: "dm",
  positionals: ["party", "ward"],
  fields: AT_A_HOLE,
  applies: hasHoleInReach,
  run: (play: Play<WardsWorld>, input) => meetHole(play, input, false),
});

const approachHole = defineCommand({
  name: "hole approach",
  summary: "Bring a party within the pull of a Door or a Warp, and roll its saves",
  role: "dm",
  positionals: ["party", "ward"],
  fields: AT_A_HOLE,
  applies: hasHoleInReach,
  run: (play: Play<WardsWorld>, input) => meetHole(play, input, true),
});

const admitCreature = defineCommand({
  name: "hole admit",
  summary:
    "Let a monster or a thing through a hole, which may close it. A party at the site meets the monster",
  role: "dm",
  positionals: ["ward", "what"],
  fields: {
    ward: AT_A_HOLE.ward,
    what: optional(
      text('What passes, such as "2 xorn"; by default it is rolled on the far side\'s table', 200),
    ),
    thing: flag("It is not alive, so there is no encounter"),
    party: onDateOfField,
  },
  run(play: Play<WardsWorld>, { ward, what, thing, party }) {
    if (party) followParty(play, party);
    if (thing && what === undefined) refuse("Say what thing passes.", "usage");
    const hole = needHole(play, ward);
    const witness = thing ? undefined : witnessOf(play.world, hole, party);
    const subject = { id: play.newId("encounter"), ...(witness && { party: witness }) };
    const band = witness || what === undefined ? rollVisitor(play, subject, hole, what) : undefined;
    play.emit(
      HoleAdmitted.make({ what: band?.description ?? what ?? "", kind: hole.kind, ...(thing && { thing }) }),
    );
    closesBehind(play, { id: play.newId("passage") }, hole);
    if (witness && band) meetVisitor(play, subject.id, witness, band, hole);
  },
});

const closeHole = defineCommand({
  name: "hole close",
  summary: "Close a hole before its time, as the being that comes to a Warp does",
  role: "dm",
  positionals: ["ward"],
  fields: { ward: AT_A_HOLE.ward, party: onDateOfField },
  run(play: Play<WardsWorld>, { ward, party }) {
    if (party) followParty(play, party);
    const [hole, at] = [needHole(play, ward), play.time];
    const witness = awaitsCloser(hole) && witnessOf(play.world, hole, party);
    if (witness) meetCloser(play, hole, followParty(play, witness.id));
    play.emit(HoleClosed.make({ hole: hole.id, kind: hole.kind, at }));
  },
});

export const holeCommands: readonly Command<WardsWorld>[] = [
  enterHole,
  approachHole,
  admitCreature,
  closeHole,
];

function hasHoleInReach(world: WardsWorld, party: string): boolean {
  return holesOpenTo(world, findParty(world, party)).length > 0;
}

function meetHole(play: Play<WardsWorld>, input: InputOf<typeof AT_A_HOLE>, pulled: boolean): void {
  const party = followFreeParty(play, input.party);
  const hole = needHole(play, input.ward);
  if (pulled && !KINDS[hole.kind].pull)
    refuse('A Rift pulls at nobody. To step through it, use "hole enter".');
  refuseUnlessFreeTo(play.world, party, "cross");
  const site = siteOfWard(play.world, input.ward);
  const isComingBack = party.plane === hole.to;
  if (!isComingBack) comeTo(play, party, site);
  const to = refTo(findPlane(play.world, isComingBack ? site.plane : hole.to));

  const passage = play.newId("passage");
  const through: Character[] = [];
  for (const character of chosenMembers(play.world, party, input.who)) {
    const subject = concerning(play.world, `${passage}/${character.id}`, character);
    if (pulled && resists(play, subject, character, hole)) continue;
    play.emit(HolePassed.make({ character: refTo(character), to, pulled }));
    through.push(character);
    if (closesBehind(play, subject, hole)) break;
  }
  if (through.length === 0) return;
  const arrived = carryOff(play, party, through, to);
  if (isComingBack) comeTo(play, arrived, site);
}

function resists(play: Play<WardsWorld>, subject: Subject, character: Character, hole: Hole): boolean {
  if (hole.engulfsFeet) return false;
  const target = needFromSheet(character, "saveMagic") + (KINDS[hole.kind].pull?.penalty ?? 0);
  const bonus = bonusToSave(play.world, { saver: character.id });
  if (!saves(play, { subject, purpose: HOLE_SAVE }, target - bonus)) return false;
  play.emit(HoleResisted.make({ character: refTo(character) }));
  return true;
}

function closesBehind(play: Play, subject: Subject, { id, kind }: Hole): boolean {
  const closes = rollsUnder(play, { subject, purpose: HOLE_CLOSES }, KINDS[kind].closes);
  play.emit(closes ? HoleClosed.make({ hole: id, kind, at: play.time }) : HoleHeld.make({ kind }));
  return closes;
}

function needHole({ world, time }: Play<WardsWorld>, ward: string): Hole {
  const own = world.holes.filter((hole) => hole.ward === ward);
  const open = own.findLast((hole) => isHoleOpenAt(hole, time));
  if (open) return open;
  refuseIfForgotten(world, time);
  const later = own.find(({ opensAt }) => opensAt > time);
  const soon = later ? ` One opens on ${formatDate(later.opensAt, world.calendar)}.` : "";
  return refuse(
    `No hole is open at ${findWard(world, ward).name} on ${formatDate(time, world.calendar)}.${soon}`,
  );
}
