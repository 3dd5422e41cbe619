import {
  type Audience,
  audienceOf,
  type Campaign,
  findTimeline,
  holds,
  type Input,
  isAtLeast,
  type Lineage,
  lineageOf,
  mainTimeline,
  type Place,
  partiesIn,
  readInput,
  type StoryFilters,
  scopeOf,
  storyFilter,
  type Timeline,
  timelinesFor,
  type World,
} from "@silvercord/core/engine";
import { lookUp, Ref } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { tryCore } from "../failure.ts";
import { loadCampaign } from "../log/campaign-log.ts";
import { type History, historyOf, momentOf, visitEvents } from "../log/history.ts";
import type { LogWriter } from "../log/log-writer.ts";
import type { Work } from "../log/services.ts";
import { CurrentEngine, withEngine } from "../log/services.ts";
import { worldAt } from "../log/worlds.ts";
import { selectChosenTimeline } from "../store/campaigns.ts";
import { LAST_POSSIBLE_SEQ, type Selection } from "../store/events.ts";
import type { Access } from "./access.ts";
import { atField } from "./fields.ts";
import type { Request } from "./operation.ts";

/** Access, with the writer if it is for a command or a preview. */
export interface TimelineAccess extends Access {
  readonly timeline?: string | undefined;
  readonly writer?: LogWriter;
  readonly onPersonal?: Request["onPersonal"];
}

/** An audience, with what need not be read for it. */
export type Readership = Audience & Pick<Selection, "passOver">;

/** Opens the timeline with a name; or else the one that the call names; or else the actor's own choice. */
export function openTimeline(access: TimelineAccess, name = access.timeline): Work<History> {
  return Effect.gen(function* () {
    const campaign = yield* campaignOf(access);
    const timelines = timelinesFor(campaign, access.actor.role);
    const chosen = name === undefined ? yield* chosenTimelineOf(access) : undefined;
    const timeline = yield* tryCore(() =>
      name === undefined
        ? (timelines.find(({ id, archived }) => id === chosen && !archived) ?? mainTimeline(campaign))
        : findTimeline(timelines, name),
    );
    // Others can play during a preview, which must not see what they add.
    const { writer } = access;
    return yield* historyOf(
      access.campaign.id,
      campaign,
      timeline,
      writer?.lastEvent,
      writer && writer.nextPosition - 1,
    );
  });
}

export function campaignOf({ writer, campaign }: TimelineAccess): Work<Campaign> {
  return writer
    ? Effect.succeed(writer.campaign)
    : Effect.map(loadCampaign(campaign.id), (log) => log.campaign);
}

function chosenTimelineOf({ writer, campaign, actor }: TimelineAccess): Work<number | undefined> {
  return writer ? Effect.succeed(writer.chosenTimeline) : selectChosenTimeline(campaign.id, actor.name);
}

export function audienceFor(access: TimelineAccess): Work<Readership> {
  return Effect.gen(function* () {
    const [engine, campaign, { name, role }] = [
      yield* CurrentEngine,
      yield* campaignOf(access),
      access.actor,
    ];
    if (isAtLeast(role, "dm")) return audienceOf(engine, campaign, { role });
    const today = yield* worldAt(yield* openTimeline(access, mainTimeline(campaign).name));
    const scope = scopeOf(today, name);
    if (scope) access.onPersonal?.();
    const isAuthor = (author: string): boolean => {
      // A DM who looks as a player is shown none of their own secrets.
      if (!campaign.members.some((member) => member.name === author && member.role === "player"))
        return false;
      access.onPersonal?.();
      return author === name;
    };
    // Every player's secrets are read, since meeting one is what keeps an answer from being shared.
    const dms = campaign.members
      .filter((member) => isAtLeast(member.role, "dm"))
      .map((member) => member.name);
    const passOver = { of: dms, revealed: campaign.revealed };
    return { ...audienceOf(engine, campaign, { role, isAuthor, scope }), passOver };
  });
}

/** As much of a world as the caller may know. */
export function knownWorld(access: TimelineAccess, world: World): Work<World> {
  return Effect.flatMap(audienceFor(access), ({ scope }) =>
    withEngine(({ worldFor }) => worldFor(world, access.actor.role, scope)),
  );
}

/** What the caller may see of a timeline's events, and has asked for. */
export function filteredAudience(
  access: TimelineAccess,
  history: History,
  filters: StoryFilters,
): Work<Readership> {
  return Effect.gen(function* () {
    const [audience, world] = [yield* audienceFor(access), yield* worldAt(history)];
    const known = yield* knownWorld(access, world);
    const isGone = filters.party !== undefined && !lookUp(partiesIn(known), filters.party);
    const former = isGone ? yield* formerParty(history, audience, filters.party ?? "") : undefined;
    const isWanted = yield* tryCore(() => storyFilter(world, known, filters, former));
    return { ...audience, sees: (event) => audience.sees(event) && isWanted(event) };
  });
}

/** A party that has since been renamed or has ended, as far as the caller has seen of it. */
function formerParty(history: History, { sees, passOver }: Readership, name: string): Work<Ref | undefined> {
  const namesParty = Schema.is(Schema.Struct({ party: Ref }));
  return Effect.gen(function* () {
    let found: Ref | undefined;
    yield* visitEvents(history, { newestFirst: true, passOver }, (event) => {
      found = namesParty(event.data) && sees(event) ? lookUp([event.data.party], name) : undefined;
      return found && "stop";
    });
    return found;
  });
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

/** Opens the moment that the input of an entry with no field but `at` names: by default, the timeline's head. */
export function openMoment(
  access: TimelineAccess,
  name: string,
  input: Input,
): Work<{ readonly history: History; readonly seq: number; readonly world: World }> {
  return Effect.gen(function* () {
    const { at } = yield* tryCore(() => readInput({ name, fields: { at: atField } }, input, undefined));
    const history = yield* openTimeline(access);
    const seq = yield* momentOf(history, typeof at === "string" || typeof at === "number" ? at : undefined);
    return { history, seq, world: yield* worldAt(history, seq) };
  });
}
