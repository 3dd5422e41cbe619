import { fastFaces } from "@silvercord/core/dice";
import {
  type Change,
  commandsIn,
  controlFor,
  engineRoller,
  noteOn,
  type Retelling,
  type RetellingReport,
  type Retold,
  type Roller,
  reportOn,
  retell,
  throwawayRoller,
  touchedBy,
} from "@silvercord/core/engine";
import { grouped } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { hmac, randomInteger } from "../../crypto.ts";
import { fail } from "../../failure.ts";
import { currentKeys } from "../../log/dice-keys.ts";
import { type History, readEvents } from "../../log/history.ts";
import { type Work, withEngine } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import type { WriteCall } from "../operation.ts";
import { unusedDiceNotices } from "../play/playing.ts";
import { written } from "../write-result.ts";
import { makeTimeline, openLine, spareName } from "./forks.ts";
import { byOtherDms, confirmTouching, moveTimeline } from "./moves.ts";

export interface Plan {
  readonly history: History;
  /** The first event of the first command to be retold. */
  readonly from: number;
  readonly change: Change;
  /** A what-if becomes a new timeline. An undo or an amendment moves the one that it changes. */
  readonly outcome: { readonly newTimeline: string } | { readonly move: "undo" | "amend" };
  readonly preview: boolean;
}

export const MAX_EVENTS_RETOLD = 250_000;

/** Retells a history from one command on, to a new line. */
export function retellHistory(
  call: WriteCall,
  { history, from, change, outcome, preview }: Plan,
): Work<Retold> {
  return Effect.gen(function* () {
    const { writer } = call;
    if (history.head.seq - from >= MAX_EVENTS_RETOLD) {
      return yield* fail(
        `A retelling can go back at most ${grouped(MAX_EVENTS_RETOLD)} events. Branch from there instead.`,
        "too-large",
      );
    }
    const played = yield* worldAt(history);
    const world = yield* worldAt(history, from - 1);
    const commands = commandsIn(yield* readEvents(history, { first: from }));
    // The event that opens the new line comes first, and its position is the line's id.
    const line = writer.nextPosition;
    const tell = (
      fresh: Roller,
      isPreview: boolean,
    ): Work<{ retelling: Retelling; report: RetellingReport }> =>
      withEngine((engine) => {
        const plan = { engine, world, commands, fresh, firstPosition: line + 1 };
        const retelling = retell({ ...plan, change });
        requireAmendmentApplies(retelling, change);
        const control = controlFor(plan, change);
        return { retelling, report: reportOn({ engine, commands, played, retelling, control, isPreview }) };
      });

    const mayNeedConsent = "move" in outcome && byOtherDms(call, commands.map(noteOn)).length > 0;
    if (preview || mayNeedConsent) {
      const { retelling: rehearsal, report } = yield* tell(throwawayRoller(fastFaces(randomInteger())), true);
      if (preview)
        return { ...(yield* written(call, unusedDiceNotices(rehearsal.unusedDice))), preview, report };
      if ("move" in outcome) yield* confirmTouching(call, history, outcome.move, touchedBy(report));
    }

    const { retelling, report } = yield* tell(engineRoller(hmac, yield* currentKeys(writer), line), false);
    const head = yield* openLine(writer, { history, seq: from - 1 });
    const drafts = retelling.retold.flatMap((each) => each.drafts);
    yield* writer.append(head, world, { drafts, world: retelling.world });
    const notices = unusedDiceNotices(retelling.unusedDice);
    if ("move" in outcome) {
      const keptAs = spareName(writer, `before-${outcome.move}`);
      yield* moveTimeline(writer, history, line, outcome.move, keptAs);
      notices.push(`The history as it was is kept as the archived timeline ${keptAs}.`);
    } else {
      yield* makeTimeline(writer, outcome.newTimeline, line, "what-if");
    }
    const timeline = "move" in outcome ? history.timeline.name : outcome.newTimeline;
    return {
      ...(yield* written(call, notices, timeline)),
      preview,
      report,
    };
  });
}

function requireAmendmentApplies({ retold }: Retelling, { amended }: Change): void {
  const refusal = retold.find(({ recorded }) => recorded.given.command === amended?.command)?.refusal;
  if (refusal) throw refusal;
}
