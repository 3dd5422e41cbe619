import * as Result from "effect/Result";
import * as Struct from "effect/Struct";
import { attempt, type Refusal, refuse } from "../../text/refusal.ts";
import { shortened } from "../../text/words.ts";
import type { Input } from "../catalogue/form.ts";
import type { Engine } from "../engine.ts";
import type { Draft } from "../log/event.ts";
import { type Decision, decide, type Order } from "../play/decide.ts";
import { DiceRolled, type Throw } from "../play/dice-rolled.ts";
import { whyUnreadable } from "../play/recorded-input.ts";
import { givenDice, type Roller } from "../play/rollers.ts";
import type { World } from "../world/world.ts";
import type { Recorded } from "./recorded.ts";

/** What is different this time. With nothing in it, a retelling gives the same world. */
export interface Change {
  /** The ids of commands to leave out. */
  readonly without?: ReadonlySet<number>;
  /** The ids of commands whose events are applied as they stand, and not decided again. */
  readonly asPlayed?: ReadonlySet<number>;
  readonly amended?: { readonly command: number; readonly input: Input; readonly dice: readonly string[] };
  readonly whatIf?: { readonly address: string; readonly thrown: Throw };
}

/** What became of one recorded command. */
export interface Retold {
  readonly recorded: Recorded;
  /** Why it no longer applies, if it does not. */
  readonly refusal?: Refusal;
  /** Its new events, after those of anything paused that had to be taken on first. */
  readonly drafts: readonly Draft[];
  /** Whether it called for a roll that had no original, even if it was then refused. */
  readonly rolledAfresh: boolean;
}

export interface Retelling {
  readonly world: World;
  readonly retold: readonly Retold[];
  readonly unusedDice: readonly string[];
}

export interface RetellingPlan {
  readonly engine: Engine;
  /** The world before the first of the commands. */
  readonly world: World;
  readonly commands: readonly Recorded[];
  readonly change: Change;
  /** Makes the rolls that have no original. */
  readonly fresh: Roller;
  /** The position that the first new event will have. */
  readonly firstPosition: number;
}

/** Runs recorded commands again under today's rules. Undo, amend and whatif are all built on it. */
export function retell({ engine, commands, change, firstPosition, ...plan }: RetellingPlan): Retelling {
  let rolledAfresh = false;
  const fresh: Roller = (call) => {
    rolledAfresh = true;
    return plan.fresh(call);
  };
  const carried = carryingRoller(commands, change, fresh);
  const corrected = givenDice(change.amended?.dice ?? [], engine.rules.purposes, carried, fresh);
  const retold: Retold[] = [];
  let world = plan.world;
  let position = firstPosition;

  for (const recorded of commands) {
    const { command: id, actor: name, data } = recorded.given;
    if (change.without?.has(id)) continue;
    if (change.asPlayed?.has(id)) {
      const applied = attempt(() =>
        recorded.events.reduce((before, event) => engine.evolve(before, event), world),
      );
      if (Result.isSuccess(applied)) world = applied.success;
      continue;
    }
    refuseIfUnreadable(engine, recorded, world);
    const amended = change.amended?.command === id ? change.amended : undefined;
    const order: Order = {
      id,
      name: data.name,
      input: amended?.input ?? data.input,
      actor: { name, role: data.role },
      retelling: data.retelling ?? "retold",
      ...(amended?.dice.length ? { dice: amended.dice } : {}),
    };
    rolledAfresh = false;
    const told = decideResuming(
      engine,
      world,
      order,
      position,
      amended ? corrected.roller : carried,
      carried,
    );
    if (Result.isFailure(told)) {
      retold.push({ recorded, refusal: told.failure, drafts: [], rolledAfresh });
      continue;
    }
    retold.push({ recorded, drafts: told.success.drafts, rolledAfresh });
    world = told.success.world;
    position += told.success.drafts.length;
  }
  return { world, retold, unusedDice: corrected.unused() };
}

/**
 * The same commands with nothing changed, which shows what rules that were corrected since have done to them.
 * One that is being taken out stands as it was played: it may be going because it cannot be read.
 */
export function controlFor(plan: Omit<RetellingPlan, "change">, { without }: Change): Retelling {
  return retell({ ...plan, change: { ...(without && { asPlayed: without }) } });
}

/** A roll keeps its faces if one with the same address and the same dice was made the first time. */
function carryingRoller(commands: readonly Recorded[], { whatIf }: Change, fresh: Roller): Roller {
  const originals = new Map(
    commands
      .flatMap(({ events }) => events)
      .flatMap((event) => (DiceRolled.is(event) ? [[event.data.address, event] as const] : [])),
  );
  return (call) => {
    const original = originals.get(call.address);
    if (original?.data.dice !== call.dice.text) return fresh(call);
    if (whatIf?.address === call.address) return whatIf.thrown;
    const { data, position } = original;
    return {
      ...Struct.pick(data, ["faces", "dropped", "total"]),
      source: "carried",
      original: data.source === "carried" ? (data.original ?? position) : position,
      originalSource: data.originalSource ?? data.source,
    };
  };
}

/** What a new roll has paused, and nobody played, is taken on once a later command finds it in the way. */
function decideResuming(
  engine: Engine,
  world: World,
  order: Order,
  position: number,
  roller: Roller,
  resumingRoller: Roller,
): Result.Result<Decision, Refusal> {
  const direct = attempt(() => decide(engine, world, order, roller));
  const resuming = Result.isFailure(direct) && direct.failure.resumedBy;
  if (!resuming) return direct;
  const implied: Order = { ...resuming, id: position, actor: order.actor, retelling: "implied" };
  return Result.gen(function* () {
    const taken = yield* attempt(() => decide(engine, world, implied, resumingRoller));
    const rest = yield* decideResuming(
      engine,
      taken.world,
      order,
      position + taken.drafts.length,
      roller,
      resumingRoller,
    );
    return { world: rest.world, drafts: [...taken.drafts, ...rest.drafts] };
  });
}

/** To pass over such a command would quietly lose it, and all that depends on it. */
function refuseIfUnreadable(engine: Engine, { given: { seq, data } }: Recorded, world: World): void {
  const why = whyUnreadable(engine.commandNamed(data.name), data, world);
  if (why === undefined) return;
  refuse(
    `The command at #${seq} (${shortened(data.said, 80)}) cannot be read by this Silvercord, so nothing was changed. ${why} ` +
      `Upgrade Silvercord, or take that command out first with: silvercord undo ${seq}`,
    "storage",
  );
}
