import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import type { Purpose } from "../../engine/play/rolls.ts";
import type { Plane } from "../foundation/planes/planes.ts";
import type { Change } from "./charts/changes.ts";
import type { Formula } from "./figures.ts";

/** A useless spell takes hold but has nothing to act on. One with no effect does not take hold at all. */
export const Outcome = Schema.Literals(["normal", "altered", "useless", "no-effect", "unknown"]);
export type Outcome = typeof Outcome.Type;

/** Spells and items with a lasting effect name the code that brings it about. */
export type SpellEffect =
  | "absorb"
  | "banish"
  | "bottle"
  | "cacodemon"
  | "death-spell"
  | "detect-magic"
  | "dispel-evil"
  | "dispel-good"
  | "dispel-magic"
  | "doom"
  | "exorcise"
  | "feeblemind"
  | "find-path"
  | "free"
  | "imprison"
  | "lose-path"
  | "magic-jar"
  | "raise"
  | "resurrect"
  | "slay"
  | "transport"
  | "trap-soul"
  | "true-seeing"
  | "ward-magic"
  | "wish";

/** What astral magic leaves behind it, to be rolled for when someone runs into it. */
export const HAZARDS = [
  "water-sphere",
  "split-sphere",
  "mudball",
  "dust",
  "hailstone",
  "mist",
  "stinking-cloud",
  "web",
  "illusion",
  "spell-turning",
] as const;
export type HazardName = (typeof HAZARDS)[number];

export interface ToldRoll {
  readonly purpose: Purpose;
  readonly dice: string;
  readonly tell: (total: number) => string;
}

/** A condition that magic leaves behind. */
export interface Leaves {
  readonly name: string;
  /** A second condition, which comes and goes with the first. */
  readonly also?: string;
  /** By default only its targets. A "recipient" is the caster if it names none, and a "company" has the caster in it. */
  readonly on?: "recipients" | "company";
  /** Where the texts say how long. */
  readonly rounds?: number;
  /** Only some blows leave it, and the DM marks those by saying how long it lasts. */
  readonly onlyIfTimed?: boolean;
  /** What its bearer carries without slowing: so many pounds for each unit of a flag. */
  readonly pounds?: { readonly of: "level" | "weight"; readonly each: number; readonly usual?: number };
  /** Its bearers go at the caster's speed. */
  readonly tied?: boolean;
  /** It takes no hold on anyone cleverer than the caster. */
  readonly outwitted?: boolean;
}

export const MISTY = "misty";
export const AMONG_HAIL = "among hailstones";
export const IN_SLEET = "in sleet";
export const SHELTERED = "breathing water";
/** The two stages of a drowning. */
export const ENGULFED = "engulfed";
export const DROWNING = "drowning";

export const DOINGS = ["heal", "harm", "nothing"] as const;

/** What magic changes, once it takes hold. */
export interface Workings {
  readonly spellEffect?: SpellEffect;
  /** What an amount means. Where nothing says, it wounds only foes. */
  readonly does?: (typeof DOINGS)[number];
  /** These serve unless the DM gives others. */
  readonly usualAmount?: string;
  readonly usualSeconds?: number;
  readonly leaves?: Leaves;
  /** The conditions that it takes from its targets. */
  readonly ends?: readonly string[];
}

export function workingsOf(magic: Workings | undefined): Workings {
  return Struct.pick(magic ?? {}, ["spellEffect", "does", "usualAmount", "usualSeconds", "leaves", "ends"]);
}

export function hasWorkings(ruling: Ruling): boolean {
  return Object.keys(workingsOf(ruling)).length > 0;
}

/** What a spell or an item does on one plane. */
export interface Ruling extends Workings {
  readonly outcome: Outcome;
  readonly text: string;
  /** It fails, but the caster still has it. */
  readonly retained?: boolean;
  /** Completes "It works if …". */
  readonly unless?: string;
  readonly notes?: readonly string[];
  readonly formulas?: readonly Formula[];
  readonly rolls?: readonly ToldRoll[];
  readonly hazards?: readonly HazardName[];
  /** The planes that it can reach, for the few things that cross a plane line. */
  readonly reaches?: readonly Plane["family"][];
  /** The chance that an astral searcher takes the body. */
  readonly searcherPercent?: number;
  /** It must hit, as a missile does. */
  readonly isThrown?: boolean;
  /** Sleet damps it. */
  readonly isFire?: boolean;
  /** The flags that had a say in it. */
  readonly reads?: readonly string[];
  /** On an Inner Plane, the cell of the chart. */
  readonly changes?: readonly Change[];
}

type Particulars = Omit<Ruling, "outcome" | "text">;

export const normal = ruled("normal");
export const altered = ruled("altered");
export const useless = ruled("useless");
export const noEffect = ruled("no-effect");
export const unknown = ruled("unknown");

export const AS_AT_HOME = normal("It works as written.");

export const MUNDANE = normal("It has no magic for a plane to change.");
export const UNCOVERED = unknown("The rules say nothing of magic on this plane, so the DM decides.");

export function withNotes(ruling: Ruling, ...notes: readonly string[]): Ruling {
  return { ...ruling, notes: [...(ruling.notes ?? []), ...notes] };
}

export function reading(ruling: Ruling, ...flags: readonly string[]): Ruling {
  return { ...ruling, reads: [...(ruling.reads ?? []), ...flags] };
}

export function isWasted({ outcome }: Ruling): boolean {
  return outcome === "useless" || outcome === "no-effect";
}

/** How many times its healing or harm counts. */
export function scaleOf({ changes = [] }: Ruling): number {
  return changes.find(({ scale }) => scale && scale.of !== "duration")?.scale?.times ?? 1;
}

function ruled(outcome: Outcome): (text: string, more?: Particulars) => Ruling {
  return (text, more) => ({ outcome, text, ...more });
}
