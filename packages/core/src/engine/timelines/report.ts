import * as Arr from "effect/Array";
import * as Result from "effect/Result";
import { fastFaces } from "../../dice/fast-faces.ts";
import type { FaceSource } from "../../dice/roll.ts";
import { attempt } from "../../text/refusal.ts";
import type { RollEvent } from "../audit/causes.ts";
import { partiesIn, partiesOf } from "../game-sessions/parties.ts";
import { PLAYERS_SEE } from "../game-sessions/scope.ts";
import type { Draft } from "../log/event.ts";
import { firstPositionOf } from "../log/refs.ts";
import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled, firstSourceOf, type Throw } from "../play/dice-rolled.ts";
import { type Roller, throwawayRoller } from "../play/rollers.ts";
import { inRound, inStage } from "../stages.ts";
import { Narrator } from "../views/story.ts";
import { patched } from "../world/lists.ts";
import type { World } from "../world/world.ts";
import { type Comparer, comparer } from "./diff.ts";
import { moveBetween } from "./moves.ts";
import { contrast, contrastAll, differs, inBrief } from "./outcomes.ts";
import type { Recorded } from "./recorded.ts";
import type { CommandNote, Consequences, RetellingReport } from "./report-schema.ts";
import { controlFor, type RetellingPlan, retell } from "./retell.ts";
import { draftsOf, type PlayedAgain, type Retelling, type Retold } from "./retelling.ts";
import { sightChanges } from "./sight.ts";
import { tableChanges } from "./tables.ts";
import { waitingOnDice } from "./unsettled.ts";

export interface ReportPlan extends Omit<RetellingPlan, "fresh"> {
  /** The world after the commands, as they were played. */
  readonly played: World;
  /** The first positions of the hidden events that the players have been shown. */
  readonly revealed: ReadonlySet<number>;
}

type Swap = Pick<ReportPlan, "engine" | "commands" | "played" | "revealed" | "progress">;

export interface Reported {
  readonly retelling: Retelling;
  readonly report: RetellingReport;
  /** How the commands that a merge brings come out, against how they did on their own side. */
  readonly brought: Consequences;
}

/** A retelling, and which of its commands wait on dice. One that was really rolled has none, and no alternatives. */
interface Rehearsed {
  readonly retelling: Retelling;
  readonly unsettled: ReadonlySet<PlayedAgain>;
  readonly alternatives: readonly Retelling[];
}

/** The extremes bring about every rare thing, or none. They are fixed, so that a preview says the same twice. */
const REHEARSAL_DICE: readonly (() => FaceSource)[] = [
  () => () => 1,
  () => (sides) => sides,
  () => fastFaces(2),
  () => fastFaces(3),
];

/** The retelling, its control, and the report on them. */
const STAGES = 3;

/** Says what a retelling would change, and tells nothing that follows from a roll which has yet to be made. */
export function rehearse(plan: ReportPlan): Reported {
  const narrator = new Narrator(plan.engine, plan.played.calendar);
  const rehearsed = (stage: number, tell: (plan: RetellingPlan) => Retelling): Rehearsed => {
    const tellWith = (faces: FaceSource, round: number): Retelling => {
      const progress = inRound(inStage(plan.progress, stage, STAGES), round);
      return tell({ ...plan, fresh: throwawayRoller(faces), progress });
    };
    const retelling = tellWith(fastFaces(1), 0);
    const isOpen = [retelling.inserted, ...retelling.retold].some((each) => each?.freshRolls.length);
    const alternatives = (isOpen ? REHEARSAL_DICE : []).flatMap((faces, index) =>
      Result.getOrElse(
        attempt(() => [tellWith(faces(), index + 1)]),
        () => [],
      ),
    );
    return {
      retelling,
      alternatives,
      unsettled: waitingOnDice(narrator, plan.played, retelling, alternatives),
    };
  };
  const own = rehearsed(0, retell);
  const control = rehearsed(1, (each) => controlFor(each, plan.change));
  return reported(plan, narrator, own, control);
}

/** Retells for good. A control that needs a roll takes the one that the retelling made, or else one from `spare`. */
export function retellAndReport(plan: ReportPlan, fresh: Roller, spare: Roller): Reported {
  const made = new Map<string, Throw>();
  const once =
    (roller: Roller): Roller =>
    (call) => {
      const key = `${call.address} ${call.dice.text}`;
      const faces = made.get(key) ?? roller(call);
      made.set(key, faces);
      return faces;
    };

  const own = settled(retell({ ...plan, fresh: once(fresh), progress: inStage(plan.progress, 0, STAGES) }));
  const control = settled(
    controlFor({ ...plan, fresh: once(spare), progress: inStage(plan.progress, 1, STAGES) }, plan.change),
  );
  return reported(plan, new Narrator(plan.engine, plan.played.calendar), own, control);
}

/** What changes when another history, `theirs`, which ends in `world`, takes the place of the plan's commands. */
export function reportOnSwap(plan: Swap, theirs: readonly Recorded[], world: World): RetellingReport {
  const asRetelling = (commands: readonly Recorded[], end: World): Rehearsed => {
    const byId = new Map(commands.map((each) => [each.given.command, each]));
    const retold = plan.commands.flatMap((recorded) => {
      const other = byId.get(recorded.given.command);
      return other ? { recorded, drafts: asDrafts(other), freshRolls: [] } : [];
    });
    return settled({ world: end, retold, unusedDice: [] });
  };
  const narrator = new Narrator(plan.engine, plan.played.calendar);
  return reportOn(plan, narrator, asRetelling(theirs, world), asRetelling(plan.commands, plan.played));
}

/** The commands that a retelling takes out, or whose outcome it alters or leaves open. */
export function alteredBy({ removed, correctedRules, ...own }: RetellingReport): CommandNote[] {
  const notes = [...removed, ...alteredIn(own), ...(correctedRules ? alteredIn(correctedRules) : [])];
  return [...new Map(notes.map((note) => [note.seq, note])).values()];
}

export function noteOn({ given }: Pick<Recorded, "given">): CommandNote {
  return { seq: given.seq, ref: given.ref, said: given.data.said, actor: given.actor, role: given.data.role };
}

function reported(plan: Swap, narrator: Narrator, rehearsed: Rehearsed, control: Rehearsed): Reported {
  const { retelling } = rehearsed;
  const own = new Set(plan.commands);
  const part = (isOwn: boolean): Rehearsed => ({
    ...rehearsed,
    retelling: {
      ...retelling,
      retold: retelling.retold.filter(({ recorded }) => own.has(recorded) === isOwn),
    },
  });
  const reporting = { ...plan, progress: inStage(plan.progress, 2, STAGES) };
  return {
    retelling,
    report: reportOn(inHalf(reporting, 0), narrator, part(true), control),
    brought: { ...toldOtherwise(inHalf(reporting, 1), narrator, part(false)), differences: [] },
  };
}

/** The control is the same commands retold with no change. Where it differs from what was played, a rule has been corrected. */
function reportOn(plan: Swap, narrator: Narrator, rehearsed: Rehearsed, control: Rehearsed): RetellingReport {
  const { engine, commands, played, revealed } = plan;
  const { retelling, unsettled, alternatives } = rehearsed;
  const compare = comparer(engine);
  const ofRules = consequencesOf(inHalf(plan, 0), narrator, compare, control);
  // A command that corrected rules have altered is held against their telling of it.
  const corrected = new Set(
    [...ofRules.changed, ...ofRules.noLongerApplies, ...ofRules.moved].map(({ seq }) => seq),
  );
  const baselines = new Map(
    control.retelling.retold
      .filter(({ recorded }) => corrected.has(recorded.given.seq))
      .map((each) => [each.recorded, each]),
  );
  const own = consequencesOf(inHalf(plan, 1), narrator, compare, rehearsed, baselines);
  const differences =
    own.differences &&
    (ofRules.differences?.filter((each) => Arr.contains(own.differences ?? [], each)) ?? null);

  const kept = new Set(retelling.retold.map(({ recorded }) => recorded));
  const open = new Set(
    retelling.retold.filter((each) => unsettled.has(each)).map(({ recorded }) => recorded),
  );
  const successors = new Map(
    draftsOf(retelling).flatMap((draft) =>
      draft.origin === undefined ? [] : [[draft.origin, draft] as const],
    ),
  );
  const isKeptToParties = [played, retelling.world].some(
    (world) => PLAYERS_SEE.valueIn(world) === "own-parties",
  );
  const sight = commands.map((command) => ({
    command,
    changes: sightChanges(
      { narrator, successors, revealed, isKeptToParties },
      [command.given, ...command.events],
      open.has(command),
    ),
  }));
  const dropped = [...kept]
    .filter((command) => !open.has(command))
    .flatMap(({ events }) => events.filter(DiceRolled.is))
    .filter((roll) => firstSourceOf(roll.data) === "physical" && !isStillRolled(roll, successors));

  const named = new Set(
    [own, ofRules].flatMap((each) => [...alteredIn(each), ...each.moved]).map(({ seq }) => seq),
  );
  for (const { command, changes } of sight) if (changes.length > 0) named.add(command.given.seq);
  const touched = commands.filter((command) => !kept.has(command) || named.has(command.given.seq));
  const things = [retelling, ...alternatives].flatMap(({ world }) => compare.things(played, world));
  return {
    inserted: retelling.inserted
      ? insertion(narrator, retelling.inserted, unsettled.has(retelling.inserted))
      : null,
    removed: commands.filter((command) => !kept.has(command)).map(noteOn),
    ...own,
    sight: sight.flatMap(({ changes }) => changes),
    droppedRolls: dropped.flatMap((roll) => narrator.line(roll).rolls),
    tables: tableChanges(
      played,
      [
        ...(retelling.inserted?.drafts.filter(CommandGiven.is) ?? []),
        // One that changes party is at both tables.
        ...touched.map(({ given }) => ({
          ...given,
          parties: [
            ...partiesOf(given, partiesIn(played)),
            ...(successors.get(firstPositionOf(given))?.parties ?? []),
          ],
        })),
      ],
      things,
    ),
    unchanged: commands.length - touched.length,
    correctedRules:
      corrected.size + ofRules.unsettled.length + (differences?.length ?? 0) > 0
        ? { ...ofRules, differences }
        : null,
  };
}

function consequencesOf(
  plan: Swap,
  narrator: Narrator,
  compare: Comparer,
  rehearsed: Rehearsed,
  baselines?: ReadonlyMap<Recorded, Retold>,
): Consequences {
  const { retelling, unsettled } = rehearsed;
  return {
    ...toldOtherwise(plan, narrator, rehearsed, baselines),
    differences: unsettled.size > 0 ? null : compare.differences(plan.played, retelling.world),
  };
}

function toldOtherwise(
  { played, progress }: Swap,
  narrator: Narrator,
  { retelling: { retold }, unsettled }: Rehearsed,
  baselines: ReadonlyMap<Recorded, Retold> = new Map(),
): Omit<Consequences, "differences"> {
  const known = retold.filter((each) => !unsettled.has(each));
  const applying = known.filter(({ refusal }) => !refusal);

  const tellings = applying.map(({ recorded, drafts }) => ({
    recorded,
    old: baselines.get(recorded)?.drafts ?? asDrafts(recorded),
    fresh: drafts,
  }));
  const [firstUnsettled] = unsettled;
  return {
    noLongerApplies: known.flatMap(({ recorded, refusal }) =>
      refusal && !baselines.get(recorded)?.refusal ? [{ ...noteOn(recorded), reason: refusal.message }] : [],
    ),
    changed: contrastAll(tellings, narrator, progress)
      .filter(differs)
      .map((each) => ({ ...noteOn(each.recorded), ...inBrief(each) })),
    moved: tellings.flatMap(({ recorded, old, fresh }) => {
      const move = moveBetween(old, fresh, narrator, played);
      return move ? { ...noteOn(recorded), ...move } : [];
    }),
    // Only the first is sure to start from a settled world.
    unsettled: retold
      .filter((each) => unsettled.has(each))
      .map((each) => ({
        ...noteOn(each.recorded),
        soFar:
          each === firstUnsettled
            ? inBrief(contrast(each.recorded.events, beforeFreshRolls(each), narrator)).after
            : [],
      })),
  };
}

function inHalf(plan: Swap, half: 0 | 1): Swap {
  return { ...plan, progress: inStage(plan.progress, half, 2) };
}

function settled(retelling: Retelling): Rehearsed {
  return { retelling, unsettled: new Set(), alternatives: [] };
}

function asDrafts({ given, events }: Recorded): Draft[] {
  return [given, ...events].map((event) => patched(event, { origin: firstPositionOf(event) }));
}

function isStillRolled(roll: RollEvent, successors: ReadonlyMap<number, Draft>): boolean {
  const next = successors.get(firstPositionOf(roll));
  return next !== undefined && DiceRolled.is(next) && next.data.dice === roll.data.dice;
}

function insertion(
  narrator: Narrator,
  inserted: PlayedAgain,
  unsettled: boolean,
): RetellingReport["inserted"] {
  const said = inserted.drafts.find(CommandGiven.is)?.data.said ?? "";
  return {
    said,
    outcomes: inBrief(contrast([], unsettled ? beforeFreshRolls(inserted) : inserted.drafts, narrator)).after,
    unsettled,
  };
}

function beforeFreshRolls({ drafts }: PlayedAgain): readonly Draft[] {
  return drafts.slice(
    0,
    Math.max(
      0,
      drafts.findIndex((draft) => DiceRolled.is(draft) && draft.data.source === "engine"),
    ),
  );
}

function alteredIn({ noLongerApplies, changed, unsettled }: Consequences): CommandNote[] {
  return [...noLongerApplies, ...changed, ...unsettled];
}
