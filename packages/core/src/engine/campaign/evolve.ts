import { evolved, on, projectBy } from "../log/evolve.ts";
import type { EventType, Fact } from "../log/fact.ts";
import { changed } from "../world/lists.ts";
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
  amendments: [],
  descents: [],
  copies: [],
  copiesSecrets: [],
  revealed: [],
  keys: { open: 0, hidden: 0 },
  secretKeys: [],
};

export function evolveCampaign(campaign: Campaign, facts: readonly Fact[]): Campaign {
  return evolved(project, campaign, facts);
}

const project = projectBy<Campaign>([
  on(Events.CampaignFounded, (_campaign, { owner, ...founding }) => ({
    ...founding,
    members: [{ name: owner, role: "owner" }],
  })),
  on(Events.CampaignImported, (_campaign, imported) => imported),
  on(Events.LineOpened, ({ lines }, line) => ({ lines: [...lines, line] })),
  on(Events.TimelineMade, ({ timelines }, { timeline, reason: _reason, retells: _retells, ...rest }) => ({
    timelines: [
      ...timelines,
      {
        ...timeline,
        ...rest,
        formerNames: [],
        sharedNames: [],
        archived: rest.kind === "superseded",
        shared: rest.kind === "main",
      },
    ],
  })),
  on(Events.TimelineMoved, (campaign, { timeline, from, line, by }) => ({
    ...rememberIfShared(campaign, timeline.id, from),
    ...change(campaign, timeline.id, () => ({ line })),
    ...(by === "amend" && { amendments: [...campaign.amendments, line] }),
  })),
  on(Events.TimelineMade, (campaign, { timeline, line, retells }) =>
    retells ? withDescent(campaign, line, retells, timeline.id) : {},
  ),
  on(Events.TimelineMoved, (campaign, { from, line, by }) =>
    by === "rewind" || by === "promote"
      ? {}
      : withDescent(campaign, line, from, campaign.timelines.at(-1)?.id ?? 0),
  ),
  on(Events.MergeSettled, ({ descents }, { line, ...merge }) => ({
    descents: descents.map((each) => (each.line === line ? { ...each, merge } : each)),
  })),
  // It knows only what was known before the merge, so that the same can be merged again.
  on(Events.MergeTakenBack, ({ descents }, { line, merge }) => {
    const before = descents.find((each) => each.line === merge)?.of;
    return {
      descents: descents.map((each) => (before && each.line === line ? { ...each, of: before } : each)),
    };
  }),
  on(Events.CopyKept, ({ copies }, copy) => ({ copies: [...copies, copy] })),
  on(Events.CopyKeyRevealed, ({ copiesSecrets }, { secret }) => ({
    copiesSecrets: [...copiesSecrets, secret],
  })),
  // The history that is set aside was made a timeline just before.
  on(Events.TimelineMoved, (campaign, { timeline }) =>
    change(campaign, campaign.timelines.at(-1)?.id ?? 0, () => ({ keptFrom: timeline.id })),
  ),
  on(Events.TimelinePromoted, ({ timelines }, { timeline, onto }) => {
    const promoted = timelines.find(({ id }) => id === timeline.id);
    if (!promoted) return {};
    // A branch does not take on the name: promoting it again by habit would then replace the main timeline.
    if (onto) return { timelines: timelines.filter((each) => each !== promoted) };
    const merged = changed(timelines, timelines[0]?.id ?? 0, (each) => ({
      formerNames: [...each.formerNames, ...promoted.formerNames, promoted.name],
      sharedNames: [
        ...each.sharedNames,
        ...promoted.sharedNames,
        ...(promoted.shared ? [promoted.name] : []),
      ],
    }));
    return { timelines: merged.filter((each) => each !== promoted) };
  }),
  on(Events.TimelineRenamed, (campaign, { timeline, name }) =>
    change(campaign, timeline.id, ({ formerNames, sharedNames, shared }) => ({
      name,
      formerNames: [...formerNames, timeline.name],
      sharedNames: shared ? [...sharedNames, timeline.name] : sharedNames,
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
  return { timelines: changed(campaign.timelines, id, how) };
}

/** A retelling's events stand between the event that opens their line and the next that makes a timeline. */
function withDescent(
  { lines, descents }: Campaign,
  line: number,
  of: Place,
  madeAt: number,
): Partial<Campaign> {
  const until = (lines.findLast(({ id }) => id === line)?.parent?.seq ?? 0) + madeAt - line - 1;
  return { descents: [...descents, { line, until, of }] };
}

function rememberIfShared({ timelines, onceShared }: Campaign, id: number, head: Place): Partial<Campaign> {
  return timelines.some((each) => each.id === id && each.shared) ? { onceShared: [...onceShared, head] } : {};
}
