import * as Arr from "effect/Array";
import { valuesOf } from "../catalogue/form.ts";
import type { Engine } from "../engine.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { Narrator } from "../views/story.ts";
import { thingsIn } from "../world/things.ts";
import type { World } from "../world/world.ts";
import { differencesBetween } from "./diff.ts";
import { contrast, differs, inBrief, withoutWhatMoved } from "./outcomes.ts";
import type { Recorded } from "./recorded.ts";
import type { CommandNote, Consequences, RetellingReport } from "./report-schema.ts";
import type { Retelling, Retold } from "./retell.ts";

export interface ReportPlan {
  readonly engine: Engine;
  readonly commands: readonly Recorded[];
  /** The world after them, as they were played. */
  readonly played: World;
  readonly retelling: Retelling;
  /** The same commands retold with no change. Where it differs from what was played, a rule has been corrected. */
  readonly control: Retelling;
  /** A preview tells nothing that follows from a fresh roll. */
  readonly isPreview: boolean;
}

/** Says what a retelling changed, and keeps the DM's own change apart from that of corrected rules. */
export function reportOn(plan: ReportPlan): RetellingReport {
  const { commands, retelling, control } = plan;
  const kept = new Set(retelling.retold.map(({ recorded }) => recorded));
  const ofRules = consequencesOf(plan, control);
  // A command that corrected rules have altered is held against their telling of it.
  const altered = new Set([...ofRules.changed, ...ofRules.noLongerApplies].map(({ seq }) => seq));
  const baselines = new Map(
    control.retold
      .filter(({ recorded }) => altered.has(recorded.given.seq))
      .map((each) => [each.recorded, each]),
  );
  const own = consequencesOf(plan, retelling, baselines);
  const differences =
    own.differences &&
    (ofRules.differences?.filter((each) => Arr.contains(own.differences ?? [], each)) ?? null);
  const isCorrected = notesIn(ofRules).length + (differences?.length ?? 0) > 0;
  const touched = new Set([...notesIn(own), ...notesIn(ofRules)].map(({ seq }) => seq));
  return {
    removed: commands.filter((command) => !kept.has(command)).map(noteOn),
    ...own,
    unchanged: kept.size - touched.size,
    correctedRules: isCorrected ? { ...ofRules, differences } : null,
  };
}

/** The commands that a retelling takes out or alters. */
export function touchedBy(report: RetellingReport): CommandNote[] {
  const notes = [
    ...report.removed,
    ...notesIn(report),
    ...(report.correctedRules ? notesIn(report.correctedRules) : []),
  ];
  return [...new Map(notes.map((note) => [note.seq, note])).values()];
}

export function noteOn({ given }: Pick<Recorded, "given">): CommandNote {
  return { seq: given.seq, said: given.data.said, actor: given.actor, role: given.data.role };
}

function consequencesOf(
  { engine, played, isPreview }: ReportPlan,
  { retold, world }: Retelling,
  baselines: ReadonlyMap<Recorded, Retold> = new Map(),
): Consequences {
  const narrator = new Narrator(engine, played.calendar);
  const unsettled = isPreview ? waitingOnDice(retold, played, narrator) : new Set<Retold>();
  const known = retold.filter((each) => !unsettled.has(each));
  const contrasts = known
    .filter(({ refusal }) => !refusal)
    .map(({ recorded, drafts }) => ({
      recorded,
      ...contrast(baselines.get(recorded)?.drafts ?? recorded.events, drafts, narrator),
    }));
  return {
    noLongerApplies: known.flatMap(({ recorded, refusal }) =>
      refusal && !baselines.get(recorded)?.refusal ? [{ ...noteOn(recorded), reason: refusal.message }] : [],
    ),
    changed: withoutWhatMoved(contrasts)
      .filter(differs)
      .map((each) => ({ ...noteOn(each.recorded), ...inBrief(each) })),
    // Only the first is sure to start from a settled world.
    unsettled: [...unsettled].map((each, index) => ({
      ...noteOn(each.recorded),
      soFar: index === 0 ? beforeFreshRolls(each, narrator) : [],
    })),
    differences: unsettled.size > 0 ? null : differencesBetween(engine, played, world),
  };
}

function notesIn({ noLongerApplies, changed, unsettled }: Consequences): CommandNote[] {
  return [...noLongerApplies, ...changed, ...unsettled];
}

function beforeFreshRolls({ recorded, drafts }: Retold, narrator: Narrator): string[] {
  const fresh = drafts.findIndex((draft) => DiceRolled.is(draft) && draft.data.source === "engine");
  return inBrief(contrast(recorded.events, drafts.slice(0, Math.max(0, fresh)), narrator)).after;
}

/** Commands that make a fresh roll, and later ones that name its party or that seem to change after it. */
function waitingOnDice(retold: readonly Retold[], world: World, narrator: Narrator): Set<Retold> {
  const waiting = new Set<Retold>();
  const things = thingsIn(world);
  const affected = new Set<unknown>();
  for (const each of retold) {
    const { recorded, drafts, refusal } = each;
    const fresh = drafts.flatMap((draft) =>
      DiceRolled.is(draft) && draft.data.source === "engine" ? [draft.data] : [],
    );
    const namesAffected = Object.values(recorded.given.data.input)
      .flatMap(valuesOf)
      .some((id) => affected.has(id));
    const seemsChanged = (): boolean =>
      refusal !== undefined || differs(contrast(recorded.events, drafts, narrator));
    if (each.rolledAfresh || namesAffected || (waiting.size > 0 && seemsChanged())) waiting.add(each);
    for (const { party } of fresh) {
      const members = things.find(({ id }) => id === party?.id)?.members ?? [];
      for (const id of [party?.id, ...members]) affected.add(id);
    }
  }
  return waiting;
}
