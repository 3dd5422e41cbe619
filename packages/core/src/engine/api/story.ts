import * as Schema from "effect/Schema";
import { StoryLine } from "../../text/display.ts";
import { LandmarkKind } from "../log/fact.ts";

/** A stretch of the narrated log, with some lines on either side of one event. */
export const Story = Schema.Struct({
  lines: Schema.Array(StoryLine),
  /** Its first and its last event, to pass as `around` for more. Null where the timeline ends. */
  earlier: Schema.NullOr(Schema.Int),
  later: Schema.NullOr(Schema.Int),
});
export type Story = typeof Story.Type;

/** An event that people find their way through history by. */
export const Landmark = Schema.Struct({
  ...StoryLine.fields,
  kind: LandmarkKind,
  /** The id of the party that it befell. */
  party: Schema.NullOr(Schema.String),
});
export type Landmark = typeof Landmark.Type;

export const Landmarks = Schema.Struct({ landmarks: Schema.Array(Landmark) });
export type Landmarks = typeof Landmarks.Type;
