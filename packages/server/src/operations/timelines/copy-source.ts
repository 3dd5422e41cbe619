import {
  CAMPAIGN_LINE,
  type Campaign,
  CommandGiven,
  CopyEventKept,
  DiceKeyAnnounced,
  DiceRolled,
  type Event,
  evolveCampaign,
  findTimeline,
  fromCopy,
  type Homecoming,
  holds,
  idOf,
  type Lineage,
  lastShared,
  lineageOf,
  MemberInvited,
  MemberRoleChanged,
  mainTimeline,
  type Recorded,
  type Sides,
  sidesOf,
  UNFOUNDED,
} from "@silvercord/core/engine";
import { listOf, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import type { ReadCopy } from "../../archive/read-copy.ts";
import { tryCore } from "../../failure.ts";
import { type History, readEvents } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { LAST_POSSIBLE_SEQ, selectLast } from "../../store/events.ts";
import type { WriteCall } from "../operation.ts";
import type { Keeping } from "./copy-keeping.ts";
import { setAsideBy, sideAfter, sourceOf } from "./sides.ts";

const CAMPAIGN_LOG: Lineage = [{ line: CAMPAIGN_LINE, first: 1, last: LAST_POSSIBLE_SEQ }];

/** The other side of a merge, in this campaign's positions and ids. */
export interface Other {
  readonly source: string;
  /** The last event that it shares with the timeline. */
  readonly fork: number;
  readonly sides: Sides;
  /** The first positions of the hidden events that it has shown to the players. */
  readonly revealed: readonly number[];
  readonly notices: readonly string[];
}

/** One of a copy's timelines: by default its main one. */
export function otherInCopy(
  call: WriteCall,
  history: History,
  copy: ReadCopy,
  { positionHere, isKept, keptSince }: Keeping,
  name: string | undefined,
): Work<Other> {
  const { parting, events, file } = copy;
  const eventsOn = (lineage: Lineage): Work<Event[]> =>
    Effect.map(readEvents({ ...history, lineage: sharedPartOf(lineage, copy) }), (shared) => [
      ...shared.filter(({ position }) => position <= parting),
      ...events.filter((event) => holds(lineage, event)),
    ]);
  return Effect.gen(function* () {
    const ownLog = yield* eventsOn(CAMPAIGN_LOG);
    const campaign = evolveCampaign(UNFOUNDED, ownLog);
    const timeline = yield* tryCore(() =>
      name === undefined ? mainTimeline(campaign) : findTimeline(campaign.timelines, name),
    );
    const { line } = timeline;
    const last =
      events.findLast((event) => event.line === line) ??
      (line <= parting ? yield* selectLast(history.campaignId, line, parting) : undefined);
    const head = { line, seq: (last ?? campaign.lines.find(({ id }) => id === line)?.parent)?.seq ?? 0 };
    const fork = lastShared(history.lineage, sharedPartOf(lineageOf(campaign.lines, line, head.seq), copy));
    const source = { campaign, head, eventsOn };
    const there = yield* sideAfter(fork, source);
    yield* tryCore(() => refuseStrayIds(copy, there.commands));

    const brought = { by: call.actor.name, from: file };
    const home: Homecoming = {
      engine: yield* CurrentEngine,
      parting,
      positionHere,
      thrownThere: throwsIn(copy, ownLog, brought, (position) => isKept(positionHere(position))),
      brought,
      bringer: call.actor,
      members: call.writer.campaign.members,
    };
    const known = new Map(there.known.map((command) => [command, fromCopy(home, command)]));
    const merges = there.merges.map((merge) => ({ ...merge, settled: merge.settled.map(positionHere) }));
    const commands = there.commands.flatMap((command) => known.get(command) ?? []);

    // A rewind there undoes what this campaign had before it heard of that rewind.
    const undoneThere = (yield* setAsideBy(events, timeline.id, fork, source, there))
      .filter(({ command, by }) => positionHere(command.given.position) < keptSince(by))
      .map(({ command }) => fromCopy(home, command));
    // One here undoes what the copy was given. What it played itself is offered again.
    const ours = sourceOf(call.writer.campaign, history);
    const here = yield* sideAfter(fork, sourceOf(call.writer.campaign, history, call.progress));
    const ourLog = yield* ours.eventsOn(CAMPAIGN_LOG);
    const moves = ourLog.filter(({ position }) => position > parting);
    const undoneHere = (yield* setAsideBy(moves, history.timeline.id, fork, ours, here))
      .map(({ command }) => command)
      .filter((command) => idOf(command) <= parting || !isKept(idOf(command)));
    return {
      source: file,
      fork,
      sides: sidesOf(
        { ...here, known: [...here.known, ...undoneHere] },
        { commands, known: [...known.values(), ...undoneThere], merges },
      ),
      revealed: campaign.revealed.map(positionHere),
      notices: whatStaysBehind(call.writer.campaign, campaign, copy, timeline.id),
    };
  });
}

/** The part of one of the copy's histories that is in this campaign's log too. */
function sharedPartOf(lineage: Lineage, { parting, rows }: ReadCopy): Lineage {
  return lineage
    .filter(({ line }) => line <= parting)
    .map((segment) => ({
      ...segment,
      last: Math.min(segment.last, (rows.find(({ line }) => line === segment.line)?.seq ?? Infinity) - 1),
    }));
}

/** A command's id is where it was first given. One that claimed another's would make things with ids that are taken. */
function refuseStrayIds({ parting, events }: ReadCopy, commands: readonly Recorded[]): void {
  const ids = new Set<number>();
  for (const command of commands) {
    const [id, { position }] = [idOf(command), command.given];
    const first = events[id - parting - 1];
    const isFirstGiving =
      id <= parting || (first !== undefined && (CommandGiven.is(first) || CopyEventKept.is(first)));
    if (ids.has(id) || id < 1 || id > position || !isFirstGiving)
      refuse(
        `That file is damaged: the command at position ${position} has an id that is not its own. Nothing was merged.`,
      );
    ids.add(id);
  }
}

function throwsIn(
  { parting, events }: ReadCopy,
  ownLog: readonly Event[],
  brought: Homecoming["brought"],
  staysAbroad: (position: number) => boolean,
): Homecoming["thrownThere"] {
  const hashes = new Map(ownLog.filter(DiceKeyAnnounced.is).map(({ data }) => [data.key, data.hash]));
  return (position, roll) => {
    const first = events[position - parting - 1];
    // The copy merged it in its turn: from another copy, or from this campaign, to which it now comes back.
    if (!first || !DiceRolled.is(first))
      return roll.data.merged && staysAbroad(position) ? { ...roll.data.merged, ...brought } : undefined;
    const keyHash = first.data.source === "engine" ? hashes.get(first.data.key ?? 0) : undefined;
    return { ...brought, line: first.line, address: first.data.address, ...(keyHash && { keyHash }) };
  };
}

function whatStaysBehind(here: Campaign, there: Campaign, { events }: ReadCopy, merged: number): string[] {
  const played = new Set(events.map(({ line }) => line));
  const timelines = there.timelines
    .filter(({ id, line, archived }) => id !== merged && !archived && played.has(line))
    .map(({ name }) => name);
  const changed = new Set(
    events.flatMap((event) =>
      MemberInvited.is(event) || MemberRoleChanged.is(event) ? event.data.name : [],
    ),
  );
  const members = there.members.filter(
    ({ name, role }) =>
      changed.has(name) && !here.members.some((each) => each.name === name && each.role === role),
  );
  return [
    ...(timelines.length > 0
      ? [
          `The copy has also played on ${listOf(timelines)}. To merge one of its timelines, give its name with the file.`,
        ]
      : []),
    ...(members.length > 0
      ? [
          `A file brings no members or roles, so nothing changes here for ${listOf(members.map(({ name }) => name))}.`,
        ]
      : []),
  ];
}
