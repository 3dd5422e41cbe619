import type { Calendar } from "../base/calendar.ts";
import { valuesOf } from "../catalogue/form.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import type { World } from "../world.ts";
import { differencesBetween } from "./diff.ts";
import { contrast, differs, inBrief, withoutWhatMoved } from "./outcomes.ts";
import type { Recorded } from "./recorded.ts";
import type { CommandNote, RetellingReport } from "./report-schema.ts";
import type { Retelling, Retold } from "./retell.ts";

/** Says what a retelling changed. A preview tells nothing that follows from a fresh roll. */
export function reportOn(
  commands: readonly Recorded[],
  before: World,
  { retold, world }: Retelling,
  isPreview: boolean,
): RetellingReport {
  const kept = new Set(retold.map(({ recorded }) => recorded));
  const unsettled = isPreview ? waitingOnDice(retold, before) : new Set<Retold>();
  const known = retold.filter((each) => !unsettled.has(each));
  const noLongerApplies = known.flatMap(({ recorded, refusal }) =>
    refusal ? [{ ...noteOn(recorded), reason: refusal.message }] : [],
  );
  const contrasts = known
    .filter(({ refusal }) => !refusal)
    .map(({ recorded, drafts }) => ({ recorded, ...contrast(recorded.events, drafts, before.calendar) }));
  const changed = withoutWhatMoved(contrasts)
    .filter(differs)
    .map((each) => ({ ...noteOn(each.recorded), ...inBrief(each) }));
  return {
    removed: commands.filter((command) => !kept.has(command)).map(noteOn),
    noLongerApplies,
    changed,
    // Only the first is sure to start from a settled world.
    unsettled: [...unsettled].map((each, index) => ({
      ...noteOn(each.recorded),
      soFar: index === 0 ? beforeFreshRolls(each, before.calendar) : [],
    })),
    unchanged: known.length - noLongerApplies.length - changed.length,
    differences: unsettled.size > 0 ? null : differencesBetween(before, world),
  };
}

/** The commands that a retelling takes out or alters. */
export function touchedBy({ removed, noLongerApplies, changed, unsettled }: RetellingReport): CommandNote[] {
  return [...removed, ...noLongerApplies, ...changed, ...unsettled];
}

export function noteOn({ given }: Pick<Recorded, "given">): CommandNote {
  return { seq: given.seq, said: given.data.said, actor: given.actor, role: given.data.role };
}

function beforeFreshRolls({ recorded, drafts }: Retold, calendar: Calendar): string[] {
  const fresh = drafts.findIndex((draft) => DiceRolled.is(draft) && draft.data.source === "engine");
  return inBrief(contrast(recorded.events, drafts.slice(0, Math.max(0, fresh)), calendar)).after;
}

/** Commands that make a fresh roll, and later ones that name its party or that seem to change after it. */
function waitingOnDice(retold: readonly Retold[], world: World): Set<Retold> {
  const waiting = new Set<Retold>();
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
      refusal !== undefined || differs(contrast(recorded.events, drafts, world.calendar));
    if (each.rolledAfresh || namesAffected || (waiting.size > 0 && seemsChanged())) waiting.add(each);
    for (const { party } of fresh) {
      const members = world.parties.find(({ id }) => id === party?.id)?.members ?? [];
      for (const id of [party?.id, ...members]) affected.add(id);
    }
  }
  return waiting;
}
