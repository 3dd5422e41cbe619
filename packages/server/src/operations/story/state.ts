import { StateAt } from "@silvercord/core/api/reads";
import { displayState } from "@silvercord/core/engine/views/display-state";
import { stateOf } from "@silvercord/core/engine/views/state";
import { paragraph } from "@silvercord/core/text/display";
import * as Effect from "effect/Effect";
import { momentOf } from "../../log/history.ts";
import { worldAt } from "../../log/worlds.ts";
import { atField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

export const state: Operation = defineRead({
  name: "state",
  summary: "Show where everyone is, now or at any past event",
  role: "observer",
  fields: { at: atField },
  answer: StateAt,
  run: (call, { at }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const seq = yield* momentOf(history, at);
      return {
        ...stateOf(yield* worldAt(history, seq), call.actor.role),
        campaign: call.campaign.name,
        timeline: history.timeline.name,
        seq,
        lastSeq: history.head.seq,
        head: history.position,
      };
    }),
  display: (answer) => {
    const { campaign, timeline, date, seq, lastSeq } = answer;
    const title = `${campaign} · timeline ${timeline} · ${date}`;
    if (seq === lastSeq) return [paragraph(title, "quiet"), ...displayState(answer)];
    return [
      paragraph(`${title} · the past, just after event #${seq} of ${lastSeq}`, "notable"),
      // A command given now would not act on this moment.
      ...displayState(answer).filter(({ kind }) => kind !== "suggestion"),
    ];
  },
});
