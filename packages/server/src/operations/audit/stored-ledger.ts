import { CAMPAIGN_LINE } from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { loadCampaign } from "../../log/campaign-log.ts";
import type { Services, Work } from "../../log/services.ts";
import { LAST_POSSIBLE_SEQ, selectAfter, selectEvent, selectSegments } from "../../store/events.ts";
import { timelineNamer } from "../open-timeline.ts";
import { FOREKNOWN_TYPES, type Ledger } from "./auditing.ts";

const PAGE = 500;

export function storedLedger(
  campaignId: number,
  length: number,
  progress?: (done: number, total: number) => void,
): Work<Ledger<Services>> {
  const ownLog = { line: CAMPAIGN_LINE, first: 1, last: LAST_POSSIBLE_SEQ };
  let cursor = -LAST_POSSIBLE_SEQ;
  const ofEachType = Effect.forEach(FOREKNOWN_TYPES, (type) =>
    selectSegments(campaignId, [ownLog], { type }),
  );
  return Effect.map(ofEachType, (rows) => ({
    length,
    foreknown: rows.flat(),
    nextPage: Effect.gen(function* () {
      const page = yield* selectAfter(campaignId, cursor, PAGE);
      cursor = page.at(-1)?.position ?? cursor;
      progress?.(Math.max(0, cursor), length);
      return page;
    }),
    find: (about) => selectEvent(campaignId, about),
    whereIs: (fault) =>
      loadCampaign(campaignId).pipe(
        Effect.map(({ campaign }) => timelineNamer(campaign, campaign.timelines)(fault)),
        // The campaign's own log may be damaged too.
        Effect.orElseSucceed(() => null),
        Effect.map((name) => (name === null ? `on line ${fault.line}` : `on the timeline ${name}`)),
      ),
  }));
}
