import * as Schema from "effect/Schema";
import type { Fact } from "./fact.ts";

/** The line that holds campaign-wide events. Every other line is a line of play. */
export const CAMPAIGN_LINE = 0;

/** Everything that is stored, and hashed, as an event's text. */
export const Envelope = Schema.Struct({
  /** Its place in the whole campaign. It is never reused. */
  position: Schema.Int,
  line: Schema.Int,
  /** Its place along its timeline, from 1. A retelling changes it. */
  seq: Schema.Int,
  type: Schema.String,
  version: Schema.Int,
  gameTime: Schema.Int,
  recordedAt: Schema.String,
  actor: Schema.String,
  /** The id of the command that caused it: the position at which that command was first given. */
  command: Schema.Int,
  /** The number of the game session that its command belongs to. */
  gameSession: Schema.optionalKey(Schema.Int),
  /** The ids of the parties whose story it is in. Left out where it is the whole campaign's, and in format 1. */
  parties: Schema.optionalKey(Schema.Array(Schema.String)),
  /** For an event that a retelling wrote again, the position at which it first stood. */
  origin: Schema.optionalKey(Schema.Int),
  hidden: Schema.Boolean,
  /** Makes the digest impossible to guess, for an event that is hidden or on a timeline that is not shared. */
  salt: Schema.String,
  data: Schema.Unknown,
});
export type Envelope = typeof Envelope.Type;

export const Event = Schema.Struct({
  ...Envelope.fields,
  /** Its lasting name, which follows from where it first stood. */
  ref: Schema.String,
  hash: Schema.String,
});
export type Event = typeof Event.Type;

/** A fact with its author and its moment, ready for the log. */
export type Draft = Fact &
  Pick<Envelope, "gameTime" | "actor" | "command" | "gameSession" | "parties" | "origin">;

/** An event as a database holds it. The other columns repeat parts of the text so that they can be searched. */
export const StoredEvent = Schema.Struct({
  position: Schema.Int,
  line: Schema.Int,
  seq: Schema.Int,
  type: Schema.String,
  text: Schema.String,
  hash: Schema.String,
});
export type StoredEvent = typeof StoredEvent.Type;

/** What a player's export holds of an event that they may not see: enough to follow the chain. */
export const WithheldEvent = Schema.Struct({
  position: Schema.Int,
  line: Schema.Int,
  seq: Schema.Int,
  digest: Schema.String,
  hash: Schema.String,
});
export type WithheldEvent = typeof WithheldEvent.Type;

/** One link of the chain. */
export type Link = StoredEvent | WithheldEvent;
