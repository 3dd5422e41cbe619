import { type Event, type Landmark, Landmarks, type Narrator } from "@silvercord/core/engine";
import { paragraph, Ref } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { visitEvents } from "../../log/history.ts";
import { CurrentEngine } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { audienceFor, openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

const LATEST_OF_EACH_TYPE = 100;

const isAboutParty = Schema.is(Schema.Struct({ party: Ref }));

export const landmarks: Operation = defineRead({
  name: "landmarks",
  summary: "List the latest game sessions, trips, encounters and perils of a timeline",
  role: "observer",
  isShared: true,
  fields: {},
  answer: Landmarks,
  run: (call) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const { sees, passOver } = yield* audienceFor(call);
      const narrator = yield* narratorOf(history);
      const found: Landmark[] = [];
      for (const { type, landmark: kind } of (yield* CurrentEngine).eventTypes) {
        if (!kind) continue;
        const full = found.length + LATEST_OF_EACH_TYPE;
        yield* visitEvents(history, { type, passOver, newestFirst: true }, (event) =>
          sees(event) && found.push(landmarkOf(event, kind, narrator)) === full ? "stop" : undefined,
        );
      }
      return { landmarks: found.sort((one, other) => one.seq - other.seq) };
    }),
  display: ({ landmarks: lines }) => [
    lines.length > 0 ? { kind: "story", lines } : paragraph("Nothing of note has happened yet.", "quiet"),
  ],
});

function landmarkOf(event: Event, kind: Landmark["kind"], narrator: Narrator): Landmark {
  return { ...narrator.line(event), kind, party: isAboutParty(event.data) ? event.data.party.id : null };
}
