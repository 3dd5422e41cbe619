import { type Campaign, findTimeline, mainTimeline } from "@silvercord/core/campaign/campaign";
import * as Effect from "effect/Effect";
import { tryCore } from "../failure.ts";
import { selectChosenTimeline } from "../store/campaigns.ts";
import { loadCampaign } from "./campaign-log.ts";
import { type History, historyOf } from "./history.ts";
import type { Work } from "./memory.ts";
import type { CampaignCall, WriteCall } from "./operation.ts";

/** Opens the timeline with a name; or else the one that the call names; or else the actor's own choice. */
export function openTimeline(call: CampaignCall | WriteCall, name = call.timeline): Work<History> {
  return Effect.gen(function* () {
    const campaign = yield* campaignOf(call);
    const chosen =
      name === undefined ? yield* selectChosenTimeline(call.campaign.id, call.actor.name) : undefined;
    const timeline = yield* tryCore(() =>
      name === undefined
        ? (campaign.timelines.find(({ id, archived }) => id === chosen && !archived) ??
          mainTimeline(campaign))
        : findTimeline(campaign.timelines, name),
    );
    return yield* historyOf(call.campaign.id, campaign, timeline);
  });
}

/** Every timeline, the main one first. */
export function openAllTimelines(call: CampaignCall | WriteCall, withArchived: boolean): Work<History[]> {
  return Effect.flatMap(campaignOf(call), (campaign) =>
    Effect.forEach(
      campaign.timelines.filter(({ archived }) => withArchived || !archived),
      (timeline) => historyOf(call.campaign.id, campaign, timeline),
    ),
  );
}

export function campaignOf(call: CampaignCall | WriteCall): Work<Campaign> {
  if ("writer" in call) return Effect.succeed(call.writer.campaign);
  return Effect.map(loadCampaign(call.campaign.id), ({ campaign }) => campaign);
}
