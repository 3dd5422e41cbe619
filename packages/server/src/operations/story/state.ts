import {
  type Engine,
  formatDateInFull,
  Moment,
  stateFieldsOf,
  viewOf,
  type World,
} from "@silvercord/core/engine";
import { type Block, paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { atField } from "../fields.ts";
import { audienceFor, openMoment } from "../open-timeline.ts";
import type { Operation } from "../operation.ts";

export function stateOperation(engine: Engine): Operation {
  return {
    name: "state",
    summary: "Show where everyone is, now or at any past event",
    role: "observer",
    isShared: true,
    fields: { at: atField },
    scope: "campaign",
    writes: false,
    answer: Schema.suspend(() => Schema.Struct({ ...stateFieldsOf(engine), ...Moment.fields })),
    run: (call) =>
      Effect.gen(function* () {
        const { history, seq, world } = yield* openMoment(call, "state", call.input);
        const { state, blocks } = viewOf(engine, world, call.actor.role, (yield* audienceFor(call)).scope);
        const moment: Moment = {
          campaign: call.campaign.name,
          timeline: history.timeline.name,
          seq,
          lastSeq: history.head.seq,
          head: history.position,
        };
        return { answer: { ...state, ...moment }, display: () => displayAt(moment, world, blocks) };
      }),
  };
}

function displayAt(
  { campaign, timeline, seq, lastSeq }: Moment,
  { now, calendar }: World,
  blocks: readonly Block[],
): Block[] {
  const title = `${campaign} · timeline ${timeline} · ${formatDateInFull(now, calendar)}`;
  if (seq === lastSeq) return [paragraph(title, "quiet"), ...blocks];
  return [
    paragraph(`${title} · the past, just after event #${seq} of ${lastSeq}`, "notable"),
    // A command given now would not act on this moment.
    ...blocks.filter(({ kind }) => kind !== "suggestion"),
  ];
}
