import type { Purpose } from "../../engine/play/rolls.ts";
import { formatDuration } from "../../engine/time/game-time.ts";
import { row, type Table } from "../../tables/table.ts";
import type { Ref } from "../../text/names.ts";
import { capitalised, grouped } from "../../text/words.ts";
import { INNER_PLANES } from "../foundation/credits.ts";
import {
  AIR,
  EARTH,
  ETHEREAL,
  FIRE,
  NEGATIVE,
  POSITIVE,
  thePlane,
  WATER,
} from "../foundation/planes/planes.ts";
import { DOOR_CHECK, RIFT_CHECK, WARP_CHECK } from "./purposes.ts";
import type { Hole, HoleKind } from "./wards.ts";

interface KindOfHole {
  readonly check: Purpose;
  readonly leadsTo: readonly string[];
  /** Percent that each passage closes it. */
  readonly closes: number;
  /** It drags in whoever comes so near, and fails a save versus magic at this penalty. */
  readonly pull?: { readonly feet: number; readonly penalty: number };
}

const THIN_PLANES = [ETHEREAL, POSITIVE, NEGATIVE];
const ALL_INNER_PLANES = [...THIN_PLANES, AIR, EARTH, FIRE, WATER];

export const KINDS: Readonly<Record<HoleKind, KindOfHole>> = {
  rift: { check: RIFT_CHECK, leadsTo: THIN_PLANES, closes: 60 },
  door: { check: DOOR_CHECK, leadsTo: ALL_INNER_PLANES, closes: 50, pull: { feet: 100, penalty: 0 } },
  warp: { check: WARP_CHECK, leadsTo: ALL_INNER_PLANES, closes: 40, pull: { feet: 200, penalty: 3 } },
};

/** By the plane that a Warp leads to. */
export const CLOSERS: Readonly<Record<string, Table>> = {
  [POSITIVE]: closers("positive", ["a ki-rin", "a titan", "a couatl", "an angel"]),
  [NEGATIVE]: closers("negative", [
    "a demon",
    "a devil",
    "a vampire",
    "a nightmare",
    "a night hag",
    "a ghost",
    "a lich",
  ]),
};

export const ANY_CLOSER = "a being from the Astral or an Outer Plane";

/** "a Door to Elemental Fire today at 14:20, for 1 hour 10 minutes". */
export function describeHole(hole: Omit<Hole, "ward" | "to"> & { readonly to: Ref }, when: string): string {
  const { kind, to, opensAt, closesAt, engulfsFeet, closer } = hole;
  return [
    `a ${capitalised(kind)} to ${thePlane(to)} ${when}, for ${formatDuration(closesAt - opensAt)}`,
    ...(engulfsFeet ? ["it allows no save"] : []),
    ...(closer ? [`${closer} comes to close it`] : []),
  ].join("; ");
}

/** What a DM needs in order to run a hole. */
export function effectsOfHole(
  { kind, square, engulfsFeet, closer }: Pick<Hole, "kind" | "square" | "engulfsFeet" | "closer">,
  caster?: string,
): string[] {
  const { closes, pull } = KINDS[kind];
  const save = engulfsFeet
    ? "with no save"
    : `unless it saves versus magic${pull?.penalty ? ` at -${pull.penalty}` : ""}`;
  return [
    `On a floor of 500 by 200 feet, it is ${10 * ((square - 1) % 50)} feet along and ${10 * Math.floor((square - 1) / 50)} across.`,
    pull
      ? `Whatever comes within ${pull.feet} feet, on either side, is pulled through ${save}.`
      : "It pulls at nothing, and cannot be seen from the Prime. From an Inner Plane, detect it as if with 2 more levels and 2 more Intelligence.",
    ...(engulfsFeet
      ? [
          `It takes whole objects of up to ${grouped(engulfsFeet ** 3)} cubic feet, and no part of a larger one.`,
        ]
      : []),
    `Each passage closes it ${closes}% of the time.`,
    ...(closer
      ? [
          `${capitalised(closer)} comes to close it, halfway through its time unless you choose sooner, and is no friend to ${caster ?? "whoever laid the spells"}.`,
        ]
      : []),
  ];
}

function closers(energy: string, beings: readonly string[]): Table {
  return {
    id: `${energy}-warp-closers`,
    name: `Who closes a Warp to the ${capitalised(energy)}`,
    dice: `1d${beings.length}`,
    credit: INNER_PLANES,
    rows: beings.map((being, index) => row(index + 1, index + 1, being)),
  };
}
