import { type EventType, evolveBy, type Fact, on } from "../log/fact.ts";
import type { Campaign, Timeline } from "./campaign.ts";
import * as Events from "./events.ts";

export const CAMPAIGN_EVENT_TYPES: readonly EventType[] = Object.values(Events);

export const UNFOUNDED: Campaign = {
  name: "",
  owner: "",
  seeded: false,
  lines: [],
  timelines: [],
  keys: { open: 0, hidden: 0 },
};

export const evolveCampaign: (campaign: Campaign, fact: Fact) => Campaign = evolveBy<Campaign>([
  on(Events.CampaignFounded, (_campaign, founding) => founding),
  on(Events.LineOpened, ({ lines }, line) => ({ lines: [...lines, line] })),
  on(Events.TimelineMade, ({ timelines }, { timeline, ...rest }) => ({
    timelines: [
      ...timelines,
      { ...timeline, ...rest, formerNames: [], archived: rest.kind === "superseded" },
    ],
  })),
  on(Events.TimelineMoved, (campaign, { timeline, line }) => change(campaign, timeline.id, () => ({ line }))),
  on(Events.TimelinePromoted, ({ timelines: [main, ...others] }, { timeline }) => {
    const promoted = others.find(({ id }) => id === timeline.id);
    if (!main || !promoted) return {};
    const formerNames = [...main.formerNames, ...promoted.formerNames, promoted.name];
    return {
      timelines: [
        { ...main, line: promoted.line, formerNames },
        ...others.filter((each) => each !== promoted),
      ],
    };
  }),
  on(Events.TimelineRenamed, (campaign, { timeline, name }) =>
    change(campaign, timeline.id, ({ formerNames }) => ({
      name,
      formerNames: [...formerNames, timeline.name],
    })),
  ),
  on(Events.TimelineArchived, (campaign, { timeline, archived }) =>
    change(campaign, timeline.id, () => ({ archived })),
  ),
  on(Events.DiceKeyAnnounced, ({ keys }, { key, kind }) => ({ keys: { ...keys, [kind]: key } })),
]);

function change(
  campaign: Campaign,
  id: number,
  how: (timeline: Timeline) => Partial<Timeline>,
): Partial<Campaign> {
  return { timelines: campaign.timelines.map((each) => (each.id === id ? { ...each, ...how(each) } : each)) };
}
