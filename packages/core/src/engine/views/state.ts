import * as Schema from "effect/Schema";
import { GameSession } from "../game-sessions/game-sessions.ts";
import { Almanac } from "../time/almanac.ts";
import { Calendar } from "../time/calendar.ts";

export const TimeState = Schema.Struct({
  now: Schema.Int,
  date: Schema.String,
  ...Almanac.fields,
  /** What `formatDate` needs in order to name any other time. */
  calendar: Calendar,
});

export const GameSessionsState = Schema.Struct({ gameSessions: Schema.Array(GameSession) });

/** What `state` holds in any game. */
export const EngineState = Schema.Struct({
  ...TimeState.fields,
  ...GameSessionsState.fields,
  /** By the id of a thing, such as a party: the commands that a menu should leave out for it. */
  inapplicable: Schema.Record(Schema.String, Schema.Array(Schema.String)),
});
