import { evolveBy, on } from "../log/evolve.ts";
import type { EventType, Fact } from "../log/fact.ts";
import type { Campaign, Place, Timeline } from "./campaign.ts";
import * as Events from "./events.ts";

export const CAMPAIGN_EVENT_TYPES: readonly EventType[] = Object.values(Events);

export const UNFOUNDED: Campaign = {
  name: "",
  seeded: false,
  members: [],
  lines: [],
  timelines: [],
  onceShared: [],
  revealed: [],
  keys: { open: 0, hidden: 0 },
  secretKeys: [],
};

export const evolveCampaign: (campaign: Campaign, fact: Fact) => Campaign = evolveBy<Campaign>([
  on(Events.CampaignFounded, (_campaign, { owner, ...founding }) => ({
    ...founding,
    members: [{ name: owner, role: "owner" }],
  })),
  on(Events.CampaignImported, (_campaign, imported) => imported),
  on(Events.LineOpened, ({ lines }, line) => ({ lines: [...lines, line] })),
  on(Events.TimelineMade, ({ timelines }, { timeline, ...rest }) => ({
    timelines: [
      ...timelines,
      {
        ...timeline,
        ...rest,
        formerNames: [],
        archived: rest.kind === "superseded",
        shared: rest.kind === "main",
      },
    ],
  })),
  on(Events.TimelineMoved, (campaign, { timeline, from, line }) => ({
    ...rememberIfShared(campaign, timeline.id, from),
    ...change(campaign, timeline.id, () => ({ line })),
  })),
  on(Events.TimelinePromoted, ({ timelines: [main, ...others] }, { timeline }) => {
    const promoted = others.find(({ id }) => id === timeline.id);
    if (!main || !promoted) return {};
    const formerNames = [...main.formerNames, ...promoted.formerNames, promoted.name];
    return { timelines: [{ ...main, formerNames }, ...others.filter((each) => each !== promoted)] };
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
  on(Events.TimelineShared, (campaign, { timeline, shared, head }) => ({
    ...rememberIfShared(campaign, timeline.id, head),
    ...change(campaign, timeline.id, () => ({ shared })),
  })),
  on(Events.EventRevealed, ({ revealed }, { position }) => ({ revealed: [...revealed, position] })),
  on(Events.MemberInvited, ({ members }, member) => ({ members: [...members, member] })),
  on(Events.MemberRoleChanged, ({ members }, member) => ({
    members: members.map((each) => (each.name === member.name ? member : each)),
  })),
  on(Events.MemberRevoked, ({ members }, { name }) => ({
    members: members.filter((each) => each.name !== name),
  })),
  on(Events.DiceKeyAnnounced, ({ keys, secretKeys }, { key, kind }) => ({
    keys: { ...keys, [kind]: key },
    secretKeys: [...secretKeys, { key, kind }],
  })),
  on(Events.DiceKeyRevealed, ({ secretKeys }, { key }) => ({
    secretKeys: secretKeys.filter((each) => each.key !== key),
  })),
]);

function change(
  campaign: Campaign,
  id: number,
  how: (timeline: Timeline) => Partial<Timeline>,
): Partial<Campaign> {
  return { timelines: campaign.timelines.map((each) => (each.id === id ? { ...each, ...how(each) } : each)) };
}

function rememberIfShared({ timelines, onceShared }: Campaign, id: number, head: Place): Partial<Campaign> {
  return timelines.some((each) => each.id === id && each.shared) ? { onceShared: [...onceShared, head] } : {};
}
