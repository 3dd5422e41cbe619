import * as Equal from "effect/Equal";
import * as Record from "effect/Record";
import type { RollEvent } from "../audit/causes.ts";
import type { MergeRecord } from "../campaign/campaign.ts";
import type { Input } from "../catalogue/form.ts";
import { firstThrowOf } from "../log/refs.ts";
import { callOf } from "../timelines/carrying.ts";
import { idOf, type Recorded, rollsOf } from "../timelines/recorded.ts";

/** One history, from where the two part. */
export interface Side {
  readonly commands: readonly Recorded[];
  /** Every telling of a command that it has known since then, those that it has retold included. */
  readonly known: readonly Recorded[];
  readonly merges: readonly MergeRecord[];
}

/** The two sides, and by id the last telling of each command that both have known. */
export interface Sides {
  readonly ours: readonly Recorded[];
  readonly theirs: readonly Recorded[];
  readonly base: ReadonlyMap<number, Recorded>;
  /** The ids of the commands that an earlier merge was told to keep. */
  readonly kept: ReadonlySet<number>;
}

/** One thing that the other side has done since they parted. */
export interface Offer {
  readonly kind: "new" | "corrected" | "removed";
  /** As the other side tells it, unless it has taken it out. */
  readonly command: Recorded;
  /** For a correction: the flags, if it changes ours, and the faces that it puts in place of ours. */
  readonly input?: Input | undefined;
  readonly faces?: readonly RollEvent[];
}

export function sidesOf(ours: Side, theirs: Side): Sides {
  const knownTo = ({ known, merges }: Side): Set<number> =>
    new Set([...known.map(({ given }) => given.position), ...merges.flatMap(({ settled }) => settled)]);
  const [toUs, toThem] = [knownTo(ours), knownTo(theirs)];
  const common = [...ours.known, ...theirs.known]
    .filter(({ given: { position } }) => toUs.has(position) && toThem.has(position))
    .sort((one, other) => one.given.position - other.given.position);
  const kept = new Set(ours.merges.flatMap((merge) => merge.kept));
  return { ours: ours.commands, theirs: theirs.commands, base: byId(common), kept };
}

/** What only this side has changed stays. Where both have changed one flag or roll, the other side wins. */
export function offersIn({ ours, theirs, base, kept }: Sides): Offer[] {
  const [here, there] = [byId(ours), byId(theirs)];
  const [ourRolls, baseRolls] = [byCall(ours), byCall([...base.values()])];
  const replacesOurs = (roll: RollEvent): boolean => {
    const [own, old] = [ourRolls, baseRolls].map((rolls) => rolls.get(callOf(roll.data)));
    // One thing that each side rolled for in a command of its own is a conflict, and no correction.
    if (!own || showsTheSame(own, roll) || !there.has(own.command)) return false;
    return !old || firstThrowOf(old) !== firstThrowOf(roll);
  };
  const offers = theirs.flatMap((command): Offer[] => {
    const [own, old] = [here.get(idOf(command)), base.get(idOf(command))];
    if (!own) return old ? [] : [{ kind: "new", command }];
    const input = correctedInput(own.given.data.input, command.given.data.input, old?.given.data.input);
    const faces = rollsOf([command]).filter(replacesOurs);
    return input || faces.length > 0 ? [{ kind: "corrected", command, input, faces }] : [];
  });
  const removed = ours.filter(
    (each) => base.has(idOf(each)) && !there.has(idOf(each)) && !kept.has(idOf(each)),
  );
  return [...offers, ...removed.map((command) => ({ kind: "removed", command }) as const)];
}

export function byId(commands: readonly Recorded[]): Map<number, Recorded> {
  return new Map(commands.map((command) => [idOf(command), command]));
}

export function byCall(commands: readonly Recorded[]): Map<string, RollEvent> {
  return new Map(rollsOf(commands).map((roll) => [callOf(roll.data), roll]));
}

export function showsTheSame({ data: one }: RollEvent, { data: other }: RollEvent): boolean {
  return one.total === other.total && String(one.faces) === String(other.faces);
}

/** Our flags, with those that the other side has changed or taken away. Undefined if that leaves ours as they are. */
function correctedInput(own: Input, theirs: Input, old: Input = own): Input | undefined {
  const isChanged = (_value: unknown, key: string): boolean => !Equal.equals(theirs[key], old[key]);
  const staying = Record.filter(own, (value, key) => !isChanged(value, key));
  const input = { ...staying, ...Record.filter(theirs, isChanged) };
  return Equal.equals(input, own) ? undefined : input;
}
