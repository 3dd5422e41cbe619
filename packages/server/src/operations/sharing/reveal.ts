import {
  audienceOf,
  DiceKeyRevealed,
  type Draft,
  type Event,
  EventRevealed,
  type Fact,
  firstPositionOf,
  partiesIn,
  partiesOf,
  Written,
} from "@silvercord/core/engine";
import { suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { announceKeys } from "../../log/dice-keys.ts";
import { eventAt, type History, seqOf } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { narratorOf, worldAt } from "../../log/worlds.ts";
import { selectDiceKeys } from "../../store/campaigns.ts";
import { eventField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineWrite, type Operation } from "../operation.ts";
import { displayWritten, recorded } from "../write-result.ts";

const revealEvent = defineWrite({
  name: "reveal",
  summary: "Show the players one hidden roll or event, to settle a dispute",
  role: "dm",
  positionals: ["seq"],
  fields: { seq: eventField },
  answer: Written,
  run: (call, input) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const seq = yield* seqOf(history, input.seq);
      const event = yield* eventAt(history, seq);
      if (!history.timeline.shared)
        return yield* fail(`The players cannot see the timeline ${history.timeline.name}. Share it first.`);
      if (audienceOf(yield* CurrentEngine, call.writer.campaign, { role: "player" }).sees(event))
        return yield* fail(`The players can already see event #${seq}.`);
      return yield* recorded(call, yield* revelationOf(history, event));
    }),
  display: displayWritten,
});

const revealKeys = defineWrite({
  name: "dice reveal",
  summary: "Publish the keys behind the engine's rolls so far, and start new ones",
  role: "dm",
  fields: {},
  answer: Written,
  run: (call) =>
    Effect.gen(function* () {
      const secrets = yield* selectDiceKeys(call.campaign.id);
      // A campaign that was imported without its keys cannot reveal those.
      const reveals = call.writer.campaign.secretKeys.flatMap(({ key, kind }) =>
        secrets.flatMap(({ id, secret }) =>
          id === key ? [DiceKeyRevealed.make({ key, kind, secret }, { hidden: kind === "hidden" })] : [],
        ),
      );
      yield* Effect.forEach(reveals, (fact) => call.writer.record(fact));
      yield* announceKeys(call.writer, call.campaign.seed);
      return yield* recorded(call);
    }),
  display: (answer) => [
    ...displayWritten(answer),
    suggestion(
      "The key for hidden rolls is shown to DMs only. To recompute every roll made so far:",
      "verify",
    ),
  ],
});

export const REVEAL_OPERATIONS: readonly Operation[] = [revealEvent, revealKeys];

/** What the campaign's own log records, to show the players one of a timeline's events. */
export function revelationOf(history: History, event: Event): Work<Fact & Pick<Draft, "parties">> {
  return Effect.gen(function* () {
    const text = (yield* narratorOf(history)).text(event);
    const parties = partiesOf(event, partiesIn(yield* worldAt(history)));
    const revealed = EventRevealed.make({ position: firstPositionOf(event), seq: event.seq, text });
    return { ...revealed, ...(parties.length > 0 && { parties }) };
  });
}
