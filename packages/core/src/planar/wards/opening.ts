import type { Due, Play } from "../../engine/play/play.ts";
import {
  check,
  inHundred,
  rollAmong,
  rollOnTable,
  rollsUnder,
  type Subject,
} from "../../engine/play/rolls.ts";
import { DAY, MINUTE } from "../../engine/time/game-time.ts";
import type { Happening } from "../../tabletop/waiting/happenings.ts";
import { refTo } from "../../text/names.ts";
import { capitalised } from "../../text/words.ts";
import { findPlane, PRIME, thePlane } from "../foundation/planes/planes.ts";
import { dayLabel, nextCheckOf } from "../foundation/sites/daily-checks.ts";
import { findSite } from "../foundation/sites/sites.ts";
import { chancesOf, densityOf } from "./chart.ts";
import { HoleOpened, WardsChecked } from "./events.ts";
import { ANY_CLOSER, CLOSERS, KINDS } from "./kinds.ts";
import * as Purposes from "./purposes.ts";
import { findWard, type Hole, HoleKind, type Ward, type WardsWorld } from "./wards.ts";

/** A round of the Inner Planes rules. */
const ROUND = MINUTE;
const NO_SAVE_PERCENT = 10;
const CLOSER_PERCENT = 80;

export interface Opening extends Pick<Hole, "id" | "kind" | "opensAt"> {
  readonly to?: string;
  readonly rounds?: number;
}

export function wardsDue({ wards, wardsCheckedAt }: WardsWorld): Due<WardsWorld>[] {
  return nextCheckOf(wards, wardsCheckedAt).map((at) => ({
    at,
    party: undefined,
    happen: (play) => checkWards(play, at),
  }));
}

/** Rolls whatever the DM has not fixed, and opens the hole. */
export function openHole(play: Play<WardsWorld>, ward: Ward, { id, kind, opensAt, ...fixed }: Opening): void {
  const subject = { id };
  const to =
    fixed.to ??
    rollAmong(play, { subject, purpose: Purposes.HOLE_PLANE }, destinationsOf(play.world, ward, kind));
  const dice = `${Math.max(1, densityOf(ward))}d20`;
  const rounds = fixed.rounds ?? play.roll({ subject, purpose: Purposes.HOLE_ROUNDS, dice });
  play.emit(
    HoleOpened.make({
      id,
      ward: refTo(ward),
      kind,
      to: refTo(findPlane(play.world, to)),
      opensAt,
      closesAt: opensAt + rounds * ROUND,
      square: play.roll({ subject, purpose: Purposes.HOLE_PLACE, dice: "1d1000" }),
      ...(kind === "warp" && rollWarp(play, subject, to)),
    }),
  );
}

/** From a ward that is itself on an Inner Plane, a hole leads to the Prime in place of that plane. */
export function destinationsOf(world: WardsWorld, ward: Ward, kind: HoleKind): string[] {
  const { plane } = findSite(world, ward.site);
  return KINDS[kind].leadsTo.map((each) => (each === plane ? PRIME : each));
}

export function holeHappenings(world: WardsWorld, after: number): Happening[] {
  return world.holes
    .filter(({ opensAt }) => opensAt > after)
    .map(({ ward: id, kind, to, opensAt }) => {
      const ward = findWard(world, id);
      const text = `a ${capitalised(kind)} to ${thePlane(findPlane(world, to))} opens at ${ward.name}`;
      return { at: opensAt, plane: findSite(world, ward.site).plane, text, unannounced: true };
    });
}

function checkWards(play: Play<WardsWorld>, at: number): void {
  play.emit(WardsChecked.make({ at }));
  const which = dayLabel(at);
  for (const ward of play.world.wards.filter(({ since }) => since < at)) {
    const chances = chancesOf(ward);
    const comesUp = (kind: HoleKind): boolean => {
      const purpose = KINDS[kind].check;
      const occasion = {
        subject: { id: ward.id },
        purpose,
        which,
        about: `${purpose.about} at ${ward.name}`,
      };
      return chances[kind] > 0 && check(play, occasion, inHundred(chances[kind]));
    };
    const kind = HoleKind.literals.find(comesUp);
    if (!kind) continue;
    const id = `${ward.id}/${which}`;
    const minute = play.roll({ subject: { id }, purpose: Purposes.HOLE_TIME, dice: `1d${DAY / MINUTE}` });
    openHole(play, ward, { id, kind, opensAt: at + (minute - 1) * MINUTE });
  }
}

function rollWarp(play: Play, subject: Subject, to: string): Pick<Hole, "engulfsFeet" | "closer"> {
  const allowsNoSave = rollsUnder(play, { subject, purpose: Purposes.WARP_STRENGTH }, NO_SAVE_PERCENT);
  const strength = allowsNoSave && {
    engulfsFeet: play.roll({ subject, purpose: Purposes.WARP_SIZE, dice: "3d100" }),
  };
  if (!rollsUnder(play, { subject, purpose: Purposes.WARP_VISIT }, CLOSER_PERCENT)) return { ...strength };
  const table = CLOSERS[to];
  const closer = table
    ? rollOnTable(play, { subject, purpose: Purposes.WARP_CLOSER }, table.id).text
    : ANY_CLOSER;
  return { ...strength, closer };
}
