import { type Audience, audienceOf } from "@silvercord/core/campaign/audience";
import {
  type Campaign,
  findTimeline,
  mainTimeline,
  type Place,
  type Timeline,
} from "@silvercord/core/campaign/campaign";
import { holds, type Lineage, lineageOf } from "@silvercord/core/timelines/lineage";
import * as Effect from "effect/Effect";
import { tryCore } from "../failure.ts";
import { selectChosenTimeline } from "../store/campaigns.ts";
import { LAST_POSSIBLE_SEQ } from "../store/events.ts";
import type { Seat } from "./access.ts";
import { loadCampaign } from "./campaign-log.ts";
import { type History, historyOf } from "./history.ts";
import type { Work } from "./memory.ts";
import type { Writer } from "./writer.ts";

/** A seat, with the writer if it holds the campaign's lock. */
export interface Visit extends Seat {
  readonly timeline?: string | undefined;
  readonly writer?: Writer;
}

/** Opens the timeline with a name; or else the one that the call names; or else the actor's own choice. */
export function openTimeline(visit: Visit, name = visit.timeline): Work<History> {
  return Effect.gen(function* () {
    const campaign = yield* campaignOf(visit);
    const { timelines } = audienceOf(campaign, visit.actor.role);
    const chosen = name === undefined ? yield* chosenTimelineOf(visit) : undefined;
    const timeline = yield* tryCore(() =>
      name === undefined
        ? (timelines.find(({ id, archived }) => id === chosen && !archived) ?? mainTimeline(campaign))
        : findTimeline(timelines, name),
    );
    return yield* historyOf(visit.campaign.id, campaign, timeline, visit.writer?.lastEvent);
  });
}

export function campaignOf({ writer, campaign }: Visit): Work<Campaign> {
  return writer
    ? Effect.succeed(writer.campaign)
    : Effect.map(loadCampaign(campaign.id), (log) => log.campaign);
}

function chosenTimelineOf({ writer, campaign, actor }: Visit): Work<number | undefined> {
  return writer ? Effect.succeed(writer.chosenTimeline) : selectChosenTimeline(campaign.id, actor.name);
}

export function audienceFor(visit: Visit): Work<Audience> {
  return Effect.map(campaignOf(visit), (campaign) => audienceOf(campaign, visit.actor.role));
}

/** Makes the function that names the first of some timelines to hold an event. */
export function timelineNamer(
  { lines }: Campaign,
  timelines: readonly Timeline[],
): (event: Place) => string | null {
  const lineages = new Map<Timeline, Lineage>();
  const holdsEvent = (timeline: Timeline, event: Place): boolean => {
    const lineage = lineages.get(timeline) ?? lineageOf(lines, timeline.line, LAST_POSSIBLE_SEQ);
    lineages.set(timeline, lineage);
    return holds(lineage, event);
  };
  return (event) => timelines.find((timeline) => holdsEvent(timeline, event))?.name ?? null;
}
