import type { Due, Play } from "../../engine/play/play.ts";
import type { Subject } from "../../engine/play/rolls.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { MINUTE } from "../../engine/time/game-time.ts";
import { groupedBy, onceFor } from "../../engine/world/lists.ts";
import { row } from "../../tables/table.ts";
import type { Band } from "../../tabletop/bestiary/band.ts";
import { befall, effectsOfRows } from "../../tabletop/effects/befalling.ts";
import { plainBand, rollBand, rollNumber, withCreature } from "../../tabletop/encounters/bands.ts";
import type { Reaction } from "../../tabletop/encounters/encounters.ts";
import { meet } from "../../tabletop/encounters/meeting.ts";
import type { Realm } from "../../tabletop/encounters/realm.ts";
import { encountersOn, groundOf, realmOf } from "../../tabletop/encounters/realm.ts";
import { isFreeTo } from "../../tabletop/roster/restraints.ts";
import { followParty, livingMembersOf, membersOf, type Party } from "../../tabletop/roster/roster.ts";
import { refTo, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { VISITORS } from "../foundation/creatures/visitors.ts";
import { findPlane, thePlane } from "../foundation/planes/planes.ts";
import { CloserCame } from "./events.ts";
import { ANY_CLOSER, CLOSERS, KINDS } from "./kinds.ts";
import type { WardsWorld } from "./wards.ts";
import { findWard, type Hole, isHoleOpenAt, type Ward } from "./wards.ts";

// Whatever comes through a hole, or to close it, meets a party that is at the ward's site.

/** The text names kinds of being that the bestiary has in several ranks. */
const RANKS: Readonly<Record<string, string>> = {
  "a titan": "a lesser titan",
  "a demon": "a major demon",
  "a devil": "a greater devil",
};

/** Where a Warp to the ether or an element draws its closer from, in a game that has the Astral. */
const OUTER_BEINGS = "astral-outer-creatures";

const wardsBySite = onceFor((wards: readonly Ward[]) => groupedBy(wards, ({ site }) => site));

export function closersDue(world: WardsWorld): Due<WardsWorld>[] {
  const wards = Object.values(world.partySites).flatMap((site) => wardsBySite(world.wards).get(site) ?? []);
  if (wards.length === 0) return [];
  const visited = world.holes.filter(
    (hole) => awaitsCloser(hole) && wards.some(({ id }) => id === hole.ward),
  );
  return visited.flatMap((hole) =>
    partiesAt(world, hole).flatMap(({ id }) => {
      const halfway = Math.floor((hole.opensAt + hole.closesAt) / 2 / MINUTE) * MINUTE;
      const at = Math.max(clockOf(world, id), hole.opensAt, halfway);
      const happen = (play: Play<WardsWorld>): void => meetCloser(play, hole, followParty(play, id));
      return at < hole.closesAt ? { at, party: id, happen } : [];
    }),
  );
}

export function awaitsCloser({ closer, closerCame }: Hole): boolean {
  return closer !== undefined && !closerCame;
}

/** The party that is there to meet what comes: the one named, or else the first on whose date the hole is open. */
export function witnessOf(world: WardsWorld, hole: Hole, named: string | undefined): Party | undefined {
  return partiesAt(world, hole).find(
    ({ id }) => id === (named ?? id) && isHoleOpenAt(hole, clockOf(world, id)),
  );
}

export function meetCloser(play: Play<WardsWorld>, hole: Hole, party: Party): void {
  const { closer = ANY_CLOSER } = hole;
  const ward = findWard(play.world, hole.ward);
  play.emit(CloserCame.make({ hole: hole.id, ward: refTo(ward), party: refTo(party), closer }));
  const subject = { id: `${hole.id}/closer`, party };
  const isRolled = closer === ANY_CLOSER && play.world.tables.some(({ id }) => id === OUTER_BEINGS);
  const band = isRolled
    ? rollBand(play, subject, { tables: [OUTER_BEINGS], besidePrime: false })
    : bandCalled(play, subject, RANKS[closer] ?? closer);
  const table = CLOSERS[hole.to];
  const rows = table ? findTable(play.world, table.id).rows : [];
  befall(play, subject, effectsOfRows([rows.find(({ text }) => text === closer)]));
  const { caster } = ward;
  const isToBlame =
    caster !== undefined &&
    [party, ...membersOf(play.world, party)].some(({ name }) => sameName(name, caster));
  const notes = [
    ...band.notes,
    `It has come to close the Warp, and is no friend to ${caster ?? "whoever laid the spells"}.`,
  ];
  confront(play, subject.id, party, { ...band, notes }, (rolled) =>
    isToBlame && rolled.attitude === "helpful"
      ? { attitude: "neutral", reason: `${rolled.reason} But it gives no aid to whoever caused the Warp.` }
      : rolled,
  );
}

/** What the DM says that it is, or else what lives on the far side. */
export function rollVisitor(
  play: Play<WardsWorld>,
  subject: Subject,
  hole: Hole,
  what: string | undefined,
): Band {
  if (what !== undefined) return bandCalled(play, subject, what);
  const table =
    encountersOn(play.world, hole.to)?.table ??
    VISITORS.in(play.world)[0]?.tableOf(hole.to) ??
    refuse(
      `There is no encounter table for ${thePlane(findPlane(play.world, hole.to))}. Say what passes.`,
      "usage",
    );
  return rollBand(play, subject, { tables: [table], besidePrime: false });
}

export function meetVisitor(play: Play<WardsWorld>, id: string, party: Party, band: Band, hole: Hole): void {
  play.follow(party.id);
  confront(play, id, party, band, (rolled) => rolled, KINDS[hole.kind].pull !== undefined);
}

function confront(
  play: Play<WardsWorld>,
  id: string,
  party: Party,
  band: Band,
  judged: (rolled: Reaction) => Reaction,
  wasDragged = false,
): void {
  const [visitors] = VISITORS.in(play.world);
  // The realm's remarks are about those that live there.
  const { remarks: _, ...here } = realmOf(play.world, party);
  const realm: Realm<WardsWorld> = {
    ...here,
    ...(visitors && {
      reaction: (_play, subject, _party, creature) =>
        judged(visitors.react(play, subject, party, creature, wasDragged)),
    }),
  };
  const { tables, besidePrime } = groundOf(realm, play.world, party);
  meet(play, realm, { id, party, setting: { tables, besidePrime }, band });
}

/** Reads "a xorn" or "1d4 ghosts" as a table's row would be read. */
function bandCalled(play: Play<WardsWorld>, subject: Subject, text: string): Band {
  const named = withCreature(play.world, row(1, 1, text));
  return plainBand(play.world, named, rollNumber(play, subject, named.count ?? "1"));
}

function partiesAt(world: WardsWorld, hole: Hole): Party[] {
  const { site } = findWard(world, hole.ward);
  return world.parties.filter(
    (party) =>
      world.partySites[party.id] === site &&
      isFreeTo(world, party, "be-met") &&
      livingMembersOf(world, party).length > 0,
  );
}
