import { rollDice } from "../../dice/roll.ts";
import { hint, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { counted, listOf, shortened } from "../../text/words.ts";
import type { RollEvent } from "../audit/causes.ts";
import type { MergeRecord } from "../campaign/campaign.ts";
import type { Engine } from "../engine.ts";
import { GameSessionEnded } from "../game-sessions/game-sessions.ts";
import { partiesIn } from "../game-sessions/parties.ts";
import { firstThrowOf } from "../log/refs.ts";
import type { OnProgress } from "../play/command-run.ts";
import { type Roller, thrown } from "../play/rollers.ts";
import { inRound, inStage } from "../stages.ts";
import { callOf } from "../timelines/carrying.ts";
import { contrast, contrastAll, differs, inBrief } from "../timelines/outcomes.ts";
import { idOf, type Recorded, rollsOf } from "../timelines/recorded.ts";
import { noteOn } from "../timelines/report.ts";
import type { CommandNote } from "../timelines/report-schema.ts";
import { retell } from "../timelines/retell.ts";
import type { Change, Retold, Weave } from "../timelines/retelling.ts";
import { Narrator } from "../views/story.ts";
import type { World } from "../world/world.ts";
import {
  type Clash,
  changedOnBothSides,
  HERE,
  rolledOnBothSides,
  type Stakes,
  troublesIn,
} from "./clashes.ts";
import { type Footprint, footprintOf } from "./footprint.ts";
import { Choice, type CommandTold, type Conflict, type MergeReport } from "./merge-schema.ts";
import { isSessionMark, type Narrowing, narrowedBy, partiesOfBoth } from "./narrowing.ts";
import { byCall, byId, type Offer, offersIn, type Sides } from "./offers.ts";
import { ordersOf, renumbered, sessionNumbers } from "./order.ts";

/** The keys of the conflicts that are settled each way, and the other side's refs or numbers for commands to leave out. */
export type Settling = Readonly<Partial<Record<Choice | "leaveOut", readonly string[]>>>;

export interface MergePlan extends Narrowing, Settling {
  readonly engine: Engine;
  /** The world where the two part, and at the head of this side. */
  readonly world: World;
  readonly played: World;
  readonly sides: Sides;
  /** A position that no command has, for trials. */
  readonly firstPosition: number;
  readonly progress?: OnProgress;
}

/** What to retell. Nothing may be written while a conflict is unsettled. */
export interface PlannedMerge
  extends Omit<MergeReport, "source" | "brought">,
    Pick<MergeRecord, "settled" | "kept"> {
  /** This side's commands from the first that is touched, and the change to them. */
  readonly commands: readonly Recorded[];
  readonly change: Change & { readonly merged: Weave };
  /** Whether the other side has anything that no merge has dealt with. */
  readonly hasNews: boolean;
  readonly notices: readonly string[];
}

/** How near a trial comes to the play of both sides. */
const Fidelity = { changed: 0, redated: 1, exact: 2 } as const;

interface Trial {
  readonly sequence: readonly Recorded[];
  readonly troubles: readonly Clash[];
  readonly fidelity: number;
}

/** Settles every conflict that no key of its own does. */
export const ALL_CONFLICTS = "all";

/** The highest faces make checks quiet, and are the same each time, so no conflict tells of a roll that is still to come. */
const TRIAL_DICE: Roller = ({ dice }) => {
  let drawn = 0;
  // Dice that explode on their highest face have to stop.
  return thrown(
    rollDice(dice, (sides) => (++drawn > 100 ? 1 + (drawn % sides) : sides)),
    "engine",
  );
};

/** Works out a merge as a change for `retell`, and finds its conflicts. */
export function planMerge(plan: MergePlan): PlannedMerge {
  return new Merging(plan).settle();
}

/** "4 commands (note One; note Two; roll d6; …)". */
export function commandsInBrief(commands: readonly CommandNote[]): string {
  const named = commands.slice(0, 3).map(({ said }) => shortened(said, 60));
  return `${counted(commands.length, "command")} (${named.join("; ")}${commands.length > named.length ? "; …" : ""})`;
}

class Merging {
  readonly #plan: MergePlan;
  readonly #narrator: Narrator;
  readonly #offers: readonly Offer[];
  readonly #unchosen: number;
  /** The other side's commands that the merge is narrowed to, whether they have changed or not. */
  readonly #chosen: readonly Recorded[];
  readonly #footprints = new Map<Recorded, Footprint>();
  /** The offers that are left out, each with the reason, and our own commands that give way. */
  readonly #declined = new Map<Recorded, string>();
  readonly #dropped = new Set<Recorded>();
  /** Those that come in and may come out otherwise. */
  readonly #allowed = new Set<Recorded>();
  readonly #contested = new Map<string, readonly RollEvent[]>();
  readonly #won = new Set<string>();
  readonly #conflicts: Conflict[] = [];
  /** Those of every conflict that has come up, even if it then went away. */
  readonly #keys = new Set<string>();
  #trials = 0;

  constructor(plan: MergePlan) {
    this.#plan = plan;
    this.#narrator = new Narrator(plan.engine, plan.played.calendar);
    const all = offersIn(plan.sides);
    const isChosen = narrowedBy(plan, partiesIn(plan.played), plan.sides.theirs, all, this.#footprint);
    this.#offers = all.filter(({ command }) => isChosen(command));
    this.#unchosen = all.length - this.#offers.length;
    this.#chosen = plan.sides.theirs.filter(isChosen);
  }

  settle(): PlannedMerge {
    const { sides, played, engine } = this.#plan;
    const parties = partiesOfBoth(partiesIn(played), [...sides.ours, ...sides.theirs]);
    const attributes = engine.systems.flatMap((system) => system.attributes?.(played) ?? []);
    const nameOf = (id: string): string | undefined => attributes.find((each) => each.id === id)?.subject;
    const finders = [
      (): Clash[] => changedOnBothSides(this.#stakes, parties),
      (): Clash[] =>
        rolledOnBothSides({ ...sides, ours: this.#staying }, this.#taken, nameOf, this.#narrator),
    ];
    for (const { key } of finders.flatMap((find) => find())) this.#keys.add(key);
    this.#leaveOut();
    const open = finders.flatMap((find) => this.#leftOpen(find));
    for (const { theirs, rolled } of open) {
      if (rolled) this.#contested.set(rolled.subject, rolled.rolls);
      else for (const command of theirs) this.#allowed.add(command);
    }
    let trial = this.#bestTrial();
    while (trial.troubles.filter((clash) => this.#settleIfChosen(clash)).length > 0)
      trial = this.#bestTrial();
    this.#conflicts.push(...[...open, ...trial.troubles].map((clash) => this.#told(clash, null)));
    this.#refuseStrangeKeys();
    return this.#planned(trial.sequence);
  }

  /** To settle one conflict can end another, so they are looked for again each time. */
  #leftOpen(find: () => Clash[]): Clash[] {
    const done = new Set<string>();
    for (;;) {
      const open = find().filter(({ kind, key }) => !done.has(`${kind} ${key}`));
      const settled = open.find((clash) => this.#settleIfChosen(clash));
      if (!settled) return open;
      done.add(`${settled.kind} ${settled.key}`);
    }
  }

  readonly #footprint = (command: Recorded): Footprint => {
    const print =
      this.#footprints.get(command) ?? footprintOf(this.#plan.engine, partiesIn(this.#plan.played), command);
    this.#footprints.set(command, print);
    return print;
  };

  get #accepted(): Offer[] {
    return this.#offers.filter(({ command }) => !this.#declined.has(command));
  }

  /** The other side's commands whose tellings count here. */
  get #taken(): Recorded[] {
    const [here, { incoming }] = [byId(this.#staying), this.#stakes];
    return this.#chosen.filter(
      (each) => !this.#declined.has(each) && (incoming.has(each) || here.has(idOf(each))),
    );
  }

  get #staying(): Recorded[] {
    const removed = new Set(commandsOf(this.#accepted, "removed"));
    return this.#plan.sides.ours.filter((command) => !removed.has(command) && !this.#dropped.has(command));
  }

  get #stakes(): Stakes {
    const { theirs, base } = this.#plan.sides;
    const there = byId(theirs);
    return {
      own: this.#staying.filter((command) => !there.has(idOf(command)) && !base.has(idOf(command))),
      offered: this.#accepted.map(({ command }) => command),
      incoming: new Set(commandsOf(this.#accepted, "new")),
      footprint: this.#footprint,
    };
  }

  #leaveOut(): void {
    const { leaveOut = [], sides } = this.#plan;
    for (const name of leaveOut) {
      const isNamed = ({ given, events }: Recorded): boolean =>
        [given, ...events].some(
          ({ ref, seq }) => sameName(ref, name) || name.replace(/^#/, "") === String(seq),
        );
      const removal = commandsOf(this.#offers, "removed").find(({ given }) =>
        sameName(HERE + given.ref, name),
      );
      const message = `The other side has played no "${shortened(name, 40)}" since the two parted. --leave-out takes a ref or a number that the preview shows.`;
      const command = removal ?? sides.theirs.find(isNamed) ?? refuse(message, "not-found");
      if (this.#offers.some((offer) => offer.command === command))
        this.#declined.set(command, "You left it out");
    }
  }

  #settleIfChosen(clash: Clash): boolean {
    this.#keys.add(clash.key);
    const by = (key: string): Choice[] =>
      Choice.literals.filter((each) => this.#plan[each]?.some((given) => sameName(given, key)));
    const own = by(clash.key);
    if (own.length > 1) refuse(`Settle ${clash.key} one way, and not as ${listOf(own)}.`, "usage");
    const choice = (own.length > 0 ? own : by(ALL_CONFLICTS)).findLast((each) =>
      clash.choices.includes(each),
    );
    if (!choice) return false;
    this.#conflicts.push(this.#told(clash, choice));
    if (clash.rolled) {
      this.#contested.set(clash.rolled.subject, clash.rolled.rolls);
      if (choice === "theirs") this.#won.add(clash.rolled.subject);
    } else if (choice === "theirs") for (const command of clash.ours) this.#dropped.add(command);
    else if (choice === "ours")
      for (const command of clash.theirs) this.#declined.set(command, `You chose this side for ${clash.key}`);
    else for (const command of clash.theirs) this.#allowed.add(command);
    return true;
  }

  /** A slip in a key must not leave its conflict to be settled by "all". The same merge again has no conflicts, and is no slip. */
  #refuseStrangeKeys(): void {
    const keys = [...this.#keys];
    const { ours, theirs } = this.#plan.sides;
    const refs = [...ours.map(({ given }) => HERE + given.ref), ...theirs.map(({ given }) => given.ref)];
    const isKnown = (key: string): boolean =>
      [ALL_CONFLICTS, ...keys, ...refs].some((each) => sameName(each, key));
    for (const choice of keys.length > 0 ? Choice.literals : []) {
      const strange = this.#plan[choice]?.find((key) => !isKnown(key));
      if (strange !== undefined)
        refuse(
          {
            message: `There is no conflict called "${shortened(strange, 80)}".${hint(strange, keys)}`,
            field: choice,
          },
          "not-found",
        );
    }
  }

  /** Another order is taken only if it lets every command of both sides come out as it was played, and the usual one does less. */
  #bestTrial(): Trial {
    const stakes = this.#stakes;
    const [usual = [], ...others] = ordersOf(this.#plan.sides, stakes.incoming, this.#plan.world.now);
    let best = this.#tried(usual, stakes);
    for (const sequence of this.#allowed.size > 0 ? [] : others) {
      if (best.fidelity === Fidelity.exact) break;
      const other =
        sequence.some((command, index) => command !== usual[index]) && this.#tried(sequence, stakes);
      if (other && other.fidelity > best.fidelity) best = other;
    }
    return best;
  }

  #tried(sequence: readonly Recorded[], stakes: Stakes): Trial {
    const { engine, world, sides, firstPosition } = this.#plan;
    const progress = inRound(this.#plan.progress, this.#trials++);
    const change = this.#changeTo(sequence);
    const { retold } = retell({
      engine,
      world,
      commands: sides.ours,
      change,
      fresh: TRIAL_DICE,
      firstPosition,
      progress: inStage(progress, 0, 3),
    });
    const allowances = { commands: this.#allowed, subjects: new Set(this.#contested.keys()) };
    const troubles = troublesIn(
      retold,
      stakes,
      allowances,
      this.#narrator,
      this.#endsAnother(retold, stakes),
      inStage(progress, 1, 3),
    );
    return {
      sequence,
      troubles,
      fidelity: troubles.length > 0 ? Fidelity.changed : this.#fidelityOf(retold, inStage(progress, 2, 3)),
    };
  }

  /** A command ends whichever game session its author has open, and here that may be one which the other side never had. */
  #endsAnother(retold: readonly Retold[], { incoming }: Stakes): Map<Recorded, string> {
    const { sides, world } = this.#plan;
    const applied = retold.filter(({ refusal }) => !refusal).map(({ recorded }) => recorded);
    const numbers = sessionNumbers(applied, sides.theirs, world.gameSessionsStarted);
    return new Map(
      retold.flatMap(({ recorded, drafts }) => {
        const ended = incoming.has(recorded) ? drafts.find(GameSessionEnded.is)?.data : undefined;
        const there = recorded.given.gameSession ?? 0;
        const meant = there > world.gameSessionsStarted ? numbers.get(there) : there;
        return ended && ended.number !== meant
          ? [
              [
                recorded,
                `It would end ${ended.dm}'s game session ${ended.number}, which is not the one that it ended there.`,
              ] as const,
            ]
          : [];
      }),
    );
  }

  #fidelityOf(retold: readonly Retold[], progress: OnProgress): number {
    const theirs = byId(this.#accepted.some(({ kind }) => kind !== "new") ? this.#taken : []);
    const tellings = retold
      .filter(({ recorded }) => !isSessionMark(recorded))
      .map(({ recorded, drafts }) => {
        const { given, events } = theirs.get(idOf(recorded)) ?? recorded;
        return { isMoved: drafts[0]?.gameTime !== given.gameTime, old: events, fresh: drafts };
      });
    if (contrastAll(tellings, this.#narrator, progress).some(differs)) return Fidelity.changed;
    return tellings.some(({ isMoved }) => isMoved) ? Fidelity.redated : Fidelity.exact;
  }

  #changeTo(sequence: readonly Recorded[]): Change & { readonly merged: Weave } {
    const { ours, theirs, base } = this.#plan.sides;
    const corrections = this.#accepted.filter(({ kind }) => kind === "corrected");
    const staying = new Set(this.#staying);
    const won = [...this.#won].flatMap((subject) => this.#contested.get(subject) ?? []);
    // A roll that was made for a command which gives way must not take the place of the other side's.
    const rolls = [
      ...rollsOf([...base.values(), ...ours, ...theirs]),
      ...rollsOf(this.#taken),
      ...rollsOf([...staying]),
      ...corrections.flatMap(({ faces = [] }) => faces),
      ...won,
    ];
    const inputs = corrections.flatMap(({ command, input }) =>
      input ? [[idOf(command), input] as const] : [],
    );
    return {
      without: new Set(ours.filter((command) => !staying.has(command)).map(idOf)),
      merged: { sequence, inputs: new Map(inputs), rolls, theirs: this.#taken },
    };
  }

  #planned(sequence: readonly Recorded[]): PlannedMerge {
    const { world, sides } = this.#plan;
    const { incoming } = this.#stakes;
    const { without = new Set<number>(), merged } = this.#changeTo(sequence);
    const winners = new Map(merged.rolls.map((roll) => [callOf(roll.data), firstThrowOf(roll)]));
    const isTouched = (command: Recorded, index: number): boolean =>
      sequence[index] !== command ||
      without.has(idOf(command)) ||
      merged.inputs.has(idOf(command)) ||
      [...byCall([command])].some(([call, roll]) => winners.get(call) !== firstThrowOf(roll));
    const touched = sides.ours.findIndex(isTouched);
    const first = touched < 0 ? sides.ours.length : touched;
    const numbers = sessionNumbers(
      sequence.filter((each) => !without.has(idOf(each))),
      sides.theirs,
      world.gameSessionsStarted,
    );
    const sessions = new Set([...incoming].map(({ given }) => given.gameSession));
    const asHere = (command: Recorded): Recorded =>
      incoming.has(command) ? renumbered(command, numbers) : command;
    const news = new Set(this.#offers.map(({ command }) => command));
    const noteOnOffer = (command: Recorded): CommandNote => ({
      ...noteOn(command),
      ...(here.get(idOf(command)) === command && { ref: HERE + command.given.ref }),
    });
    const here = byId(sides.ours);
    const isDealtWith = (command: Recorded): boolean =>
      command.given.position !== sides.base.get(idOf(command))?.given.position &&
      (here.has(idOf(command)) || news.has(command));
    return {
      commands: sides.ours.slice(first),
      change: {
        without,
        merged: { ...merged, sequence: sequence.slice(first).map(asHere), theirs: merged.theirs.map(asHere) },
      },
      incoming: [...incoming].map((command) => this.#tell(command)),
      corrected: commandsOf(this.#accepted, "corrected").map((command) => this.#tell(command)),
      undone: commandsOf(this.#accepted, "removed").map(noteOnOffer),
      leftOut: [...this.#declined].map(([command, reason]) => ({ ...noteOnOffer(command), reason })),
      conflicts: this.#conflicts,
      settled: this.#chosen.filter(isDealtWith).map(({ given }) => given.position),
      kept: commandsOf(this.#offers, "removed")
        .filter((command) => this.#declined.has(command))
        .map(idOf),
      hasNews: news.size > 0 || this.#conflicts.length > 0,
      notices: [
        ...[...numbers].flatMap(([there, number]) =>
          there === number || !sessions.has(there)
            ? []
            : `Game session ${there} there is game session ${number} here.`,
        ),
        ...(this.#unchosen > 0
          ? [`That leaves ${counted(this.#unchosen, "command")} there, which a later merge can bring.`]
          : []),
        ...this.#noticeOfAbsent(here),
      ],
    };
  }

  #noticeOfAbsent(here: ReadonlyMap<number, Recorded>): string[] {
    const absent = this.#chosen.filter(
      (command) => !here.has(idOf(command)) && this.#plan.sides.base.has(idOf(command)),
    );
    return absent.length > 0
      ? [`What was taken out or left out here before stays out: ${commandsInBrief(absent.map(noteOn))}.`]
      : [];
  }

  #tell(command: Recorded): CommandTold {
    return { ...noteOn(command), outcomes: inBrief(contrast([], command.events, this.#narrator)).after };
  }

  #told({ key, kind, text, ours, theirs, choices, rolled }: Clash, settled: Choice | null): Conflict {
    const undone = new Set(commandsOf(this.#offers, "removed"));
    const undos = theirs.filter((command) => undone.has(command)).length;
    const declined = [
      ...(theirs.length > undos ? [counted(theirs.length - undos, "command")] : []),
      ...(undos > 0 ? [counted(undos, "undo")] : []),
    ];
    const tellOffer = (command: Recorded): CommandTold =>
      undone.has(command)
        ? { ...noteOn(command), ref: HERE + command.given.ref, outcomes: ["It was undone there"] }
        : this.#tell(command);
    const effects: Record<Choice, string> = rolled
      ? { ours: "Keep the faces rolled here", theirs: "Take the faces rolled there", both: "" }
      : {
          ours: `Leave out ${listOf(declined)} from there`,
          theirs: `Take out ${counted(ours.length, "command")} from here`,
          both: "Play those from there after those here, however they then come out",
        };
    return {
      key,
      kind,
      text,
      ours: ours.map((command) => this.#tell(command)),
      theirs: theirs.map(tellOffer),
      choices: choices.map((choice) => ({ choice, effect: effects[choice] })),
      settled,
    };
  }
}

function commandsOf(offers: readonly Offer[], kind: Offer["kind"]): Recorded[] {
  return offers.filter((offer) => offer.kind === kind).map(({ command }) => command);
}
