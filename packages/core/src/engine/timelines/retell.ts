import * as Result from "effect/Result";
import { attempt, type RefusalKind, refuse, withRemedy } from "../../text/refusal.ts";
import { shortened } from "../../text/words.ts";
import type { Engine } from "../engine.ts";
import type { Draft } from "../log/event.ts";
import type { OnProgress } from "../play/command-run.ts";
import { decide, type Order } from "../play/decide.ts";
import { whyUnreadable } from "../play/recorded-input.ts";
import type { Call, Roller } from "../play/rollers.ts";
import { inParts, inStage } from "../stages.ts";
import type { World } from "../world/world.ts";
import { retellingRollers } from "./carrying.ts";
import { withOrigins } from "./origins.ts";
import type { Recorded } from "./recorded.ts";
import type { Change, PlayedAgain, Retelling, Retold } from "./retelling.ts";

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
  readonly progress?: OnProgress | undefined;
}

/** These refusals are about the dice being given now, so they say nothing of whether a command still applies. */
const ABOUT_GIVEN_DICE: readonly RefusalKind[] = ["roll-needed", "impossible-face"];

/**
 * Runs recorded commands again under today's rules. Undo, amend, insert, whatif and merge are all built on it.
 * It refuses if the command that is amended or inserted does.
 */
export function retell({ engine, commands, change, ...plan }: RetellingPlan): Retelling {
  let [world, position] = [plan.world, plan.firstPosition];
  let freshRolls: Call[] = [];
  const sequence = change.merged?.sequence ?? commands;
  const [telling, pairing] = [inStage(plan.progress, 0, 2), inStage(plan.progress, 1, 2)];
  const rollers = retellingRollers(engine, commands, change, (call) => {
    freshRolls.push(call);
    return plan.fresh(call);
  });

  const play = (
    order: Omit<Order, "id"> & { readonly id?: number },
    roller: Roller,
    progress?: OnProgress,
  ): Omit<Retold, "recorded"> => {
    freshRolls = [];
    const drafts: Draft[] = [];
    for (let current = world; ; ) {
      const here = position + drafts.length;
      const direct = attempt(() => decide(engine, current, { id: here, ...order }, roller, progress));
      // What a new roll has paused, and nobody played, is taken on once a later command finds it in the way.
      const resuming = Result.isFailure(direct) && order.recorded && direct.failure.resumedBy;
      const implied =
        resuming && ({ ...resuming, id: here, actor: order.actor, retelling: "implied" } as const);
      const step = implied ? attempt(() => decide(engine, current, implied, rollers.carrying)) : direct;
      if (Result.isFailure(step)) {
        if (ABOUT_GIVEN_DICE.includes(step.failure.kind)) throw step.failure;
        return { refusal: step.failure, drafts: [], freshRolls };
      }
      for (const draft of step.success.drafts) drafts.push(draft);
      current = step.success.world;
      if (implied) continue;
      [world, position] = [current, position + drafts.length];
      return { drafts, freshRolls };
    }
  };

  const inserted =
    change.inserted &&
    applying(play({ ...change.inserted, retelling: "inserted" }, rollers.carrying, inStage(telling, 0, 2)));
  const playing = inserted ? inStage(telling, 1, 2) : telling;
  const retold: Retold[] = [];
  for (const [recorded, progress] of inParts(playing, sequence, ({ events }) => events.length)) {
    progress(0, 1);
    const { command: id, actor: name, data } = recorded.given;
    if (change.without?.has(id)) continue;
    if (change.asPlayed?.has(id)) {
      const projection = engine.project(world);
      const applied = attempt(() => {
        for (const [index, event] of recorded.events.entries()) {
          progress(index, recorded.events.length);
          projection.apply(event);
        }
      });
      if (Result.isSuccess(applied)) world = projection.state;
      continue;
    }
    refuseIfUnreadable(engine, recorded, world);
    const { amended } = change;
    const actor = { name, role: data.role };
    const order = {
      id,
      name: data.name,
      input: change.merged?.inputs.get(id) ?? data.input,
      actor,
      retelling: data.retelling ?? "retold",
      ...(data.merged && { merged: data.merged }),
      recorded: data,
    } as const;
    retold.push({
      recorded,
      ...(amended?.command === id
        ? applying(
            play(
              { ...order, input: amended.input, ...(amended.dice.length > 0 && { dice: amended.dice }) },
              rollers.correcting,
              progress,
            ),
          )
        : play(order, rollers.carrying, progress)),
    });
  }
  const retelling = {
    world,
    ...(inserted && { inserted }),
    retold,
    unusedDice: rollers.unused(),
  };
  return withOrigins(engine, commands, change, retelling, pairing);
}

/**
 * The same commands with nothing changed, which shows what rules that were corrected since have done to them.
 * One that is being taken out stands as it was played: it may be going because it cannot be read.
 */
export function controlFor(plan: Omit<RetellingPlan, "change">, { without }: Change): Retelling {
  return retell({ ...plan, change: { ...(without && { asPlayed: without }) } });
}

function applying(played: Omit<Retold, "recorded">): PlayedAgain {
  if (played.refusal) throw played.refusal;
  return played;
}

/** To pass over such a command would quietly lose it, and all that depends on it. */
function refuseIfUnreadable(engine: Engine, { given: { seq, ref, data } }: Recorded, world: World): void {
  const why = whyUnreadable(engine.commandNamed(data.name), data, world);
  if (why === undefined) return;
  refuse(
    withRemedy(
      `The command at #${seq} (${shortened(data.said, 80)}) cannot be read by this Silvercord, so nothing was changed. ${why} Upgrade Silvercord.`,
      "Or take that command out first with",
      "undo",
      ref,
    ),
    "storage",
  );
}
