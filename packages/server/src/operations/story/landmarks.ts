import { type Landmark, Landmarks } from "@silvercord/core/api/story";
import { GameSessionStarted } from "@silvercord/core/engine/game-sessions/system";
import type { Event } from "@silvercord/core/engine/log/event";
import type { EventType } from "@silvercord/core/engine/log/fact";
import type { Calendar } from "@silvercord/core/engine/time/calendar";
import { lineFor } from "@silvercord/core/engine/views/story";
import { CordSevered } from "@silvercord/core/planar/astral/death-events";
import { BreachOpened } from "@silvercord/core/planar/breaches/events";
import {
  PartyLost,
  TripCalledOff,
  TripCompleted,
  TripStarted,
} from "@silvercord/core/planar/foundation/trips/events";
import { ControlLost } from "@silvercord/core/planar/ley-lines/ride-events";
import { EncounterMet } from "@silvercord/core/tabletop/encounters/encounters";
import { paragraph } from "@silvercord/core/text/display";
import { Ref } from "@silvercord/core/text/names";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { visitEvents } from "../../log/history.ts";
import { calendarOf } from "../../log/worlds.ts";
import { audienceFor, openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

const KINDS: readonly (readonly [EventType, Landmark["kind"]])[] = [
  [GameSessionStarted, "game-session"],
  [TripStarted, "departure"],
  [TripCompleted, "arrival"],
  [TripCalledOff, "arrival"],
  [EncounterMet, "encounter"],
  [PartyLost, "peril"],
  [CordSevered, "peril"],
  [ControlLost, "peril"],
  [BreachOpened, "peril"],
];

const LATEST_OF_EACH_TYPE = 100;

const isAboutParty = Schema.is(Schema.Struct({ party: Ref }));

export const landmarks: Operation = defineRead({
  name: "landmarks",
  summary: "List the latest game sessions, trips, encounters and perils of a timeline",
  role: "observer",
  fields: {},
  answer: Landmarks,
  run: (call) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const { sees } = yield* audienceFor(call);
      const calendar = yield* calendarOf(history);
      const found: Landmark[] = [];
      for (const [{ type }, kind] of KINDS) {
        const full = found.length + LATEST_OF_EACH_TYPE;
        yield* visitEvents(history, { type, newestFirst: true }, (event) =>
          sees(event) && found.push(landmarkOf(event, kind, calendar)) === full ? "stop" : undefined,
        );
      }
      return { landmarks: found.sort((one, other) => one.seq - other.seq) };
    }),
  display: ({ landmarks: lines }) => [
    lines.length > 0 ? { kind: "story", lines } : paragraph("Nothing of note has happened yet.", "quiet"),
  ],
});

function landmarkOf(event: Event, kind: Landmark["kind"], calendar: Calendar): Landmark {
  return { ...lineFor(event, calendar), kind, party: isAboutParty(event.data) ? event.data.party.id : null };
}
