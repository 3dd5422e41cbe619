import { StoredEvent, WithheldEvent } from "@silvercord/core/engine";
import * as Schema from "effect/Schema";

export const ARCHIVE_FORMAT = "silvercord-campaign";
export const ARCHIVE_VERSION = 1;
export const ARCHIVE_MEDIA_TYPE = "application/jsonl";

/** The HTTP header that says how many events a download will have. */
export const EVENT_COUNT = "Event-Count";

/** Enough of a first line to tell whether the rest can be read. */
export const Signature = Schema.Struct({ format: Schema.Literal(ARCHIVE_FORMAT), version: Schema.Int });

/** The first line. Every other line is one event, in order of position. */
export const Header = Schema.Struct({
  ...Signature.fields,
  campaign: Schema.String,
  view: Schema.Literals(["backup", "dm", "player"]),
  events: Schema.Int,
  /** Only a backup has these. */
  keys: Schema.optionalKey(Schema.Array(Schema.Struct({ id: Schema.Int, secret: Schema.String }))),
  seed: Schema.optionalKey(Schema.String),
});
export type Header = typeof Header.Type;

export const EventLine = Schema.Union([StoredEvent, WithheldEvent]);
