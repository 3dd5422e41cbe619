import { setTimeout as sleep } from "node:timers/promises";
import {
  CAMPAIGN_LINE,
  CalendarSet,
  type Displayed,
  LiveEvent,
  LogPage,
  Narrator,
} from "@silvercord/core/engine";
import { type Block, jsonReader, paragraph, Refusal, sameName } from "@silvercord/core/text";
import * as Arr from "effect/Array";
import * as Schema from "effect/Schema";
import { type Client, readProblem, refusalIn } from "./client.ts";
import { messagesIn } from "./messages.ts";
import { complain, showBlocks } from "./output.ts";
import type { Settings } from "./settings.ts";
import { harmlessJson } from "./terminal/text.ts";

const RECONNECT_MS = 500;

const readLiveEvent = jsonReader(LiveEvent);

/** Prints a page of the log, and then all that happens in the campaign, until it is interrupted or refused. */
export async function followLog(
  client: Client,
  settings: Settings,
  first: Displayed,
  type: string | undefined,
): Promise<void> {
  const page = Schema.decodeUnknownSync(LogPage)(first.answer);
  let line = page.events.at(-1)?.line;
  let { calendar } = page;
  const print = async (events: readonly LiveEvent[]): Promise<void> => {
    if (settings.json)
      return void process.stdout.write(events.map((event) => `${harmlessJson(event)}\n`).join(""));
    for (const run of Arr.isReadonlyArrayNonEmpty(events)
      ? Arr.groupWith(events, (one, other) => one.line === other.line)
      : []) {
      const [{ line: own, seq, timeline }] = run;
      const isElsewhere = own !== CAMPAIGN_LINE && own !== (line ?? own);
      if (own !== CAMPAIGN_LINE) line = own;
      calendar = run.filter(CalendarSet.is).at(-1)?.data.calendar ?? calendar;
      const label = isElsewhere
        ? [paragraph(`On the timeline ${timeline ?? "that was set aside"}, from event #${seq}:`, "quiet")]
        : [];
      await showBlocks(
        [...label, ...blocksFor(run, type !== undefined, new Narrator(settings.game.engine, calendar))],
        settings,
      );
    }
  };
  const isWanted = (event: LiveEvent): boolean =>
    (type === undefined || sameName(event.type, type)) &&
    (settings.timeline === undefined || event.line === CAMPAIGN_LINE || event.timeline === page.timeline);

  await (settings.json
    ? print(page.events.map((event) => ({ ...event, timeline: page.timeline })))
    : showBlocks(first.blocks, settings));
  for await (const events of liveEvents(client, page.position)) await print(events.filter(isWanted));
}

/** Connects again whenever the server goes away, from the last event that it gave. */
async function* liveEvents(client: Client, position: number): AsyncGenerator<LiveEvent[]> {
  let after = position;
  for (let isConnected = true; ; await sleep(RECONNECT_MS)) {
    const response = await client
      .request(`${client.campaignPath}/events`, new URLSearchParams({ after: String(after) }))
      .catch((error) =>
        error instanceof Refusal && error.kind === "storage" ? undefined : Promise.reject(error),
      );
    if (!response && isConnected) complain("The connection is lost. Trying again; nothing will be missed.");
    isConnected = response !== undefined;
    for await (const batch of response ? messagesIn(response) : []) {
      const events = batch.flatMap(({ event, data }) => (event === undefined && readLiveEvent(data)) || []);
      after = events.at(-1)?.position ?? after;
      yield events;
      const problem = readProblem(batch.find(({ event }) => event === "problem")?.data ?? "");
      if (problem) throw refusalIn(problem);
    }
  }
}

function blocksFor(
  events: Arr.NonEmptyReadonlyArray<LiveEvent>,
  isUnfolded: boolean,
  narrator: Narrator,
): Block[] {
  const lines = isUnfolded ? events.map((event) => narrator.line(event)) : narrator.story(events);
  if (events[0].line !== CAMPAIGN_LINE) return [{ kind: "story", lines }];
  return lines.map(({ text, actor }) => paragraph(`${text} (${actor})`, "notable"));
}
