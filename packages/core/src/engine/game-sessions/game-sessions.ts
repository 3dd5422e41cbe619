import * as Schema from "effect/Schema";
import { Ref, sameName } from "../../text/names.ts";
import { defineEvent } from "../log/fact.ts";

export const GameSession = Schema.Struct({
  number: Schema.Int,
  title: Schema.optionalKey(Schema.String),
  dm: Schema.String,
  /** The party that it is for, where that is known from the start. */
  party: Schema.optionalKey(Ref),
});
export type GameSession = typeof GameSession.Type;

export const GameSessionsSlice = Schema.Struct({
  gameSessionsStarted: Schema.Int,
  openGameSessions: Schema.Array(GameSession),
  /** By party id: the open game session whose DM last played it, where that is not its own DM. */
  takenUp: Schema.Record(Schema.String, Schema.Int),
});
export type GameSessionsSlice = typeof GameSessionsSlice.Type;

export const GameSessionStarted = defineEvent("GameSessionStarted", GameSession, {
  landmark: "game-session",
  upkeep: true,
  tell: ({ number, title }) => ({
    text: `Game session ${number} begins${title ? `: ${title}` : ""}`,
    tone: "notable",
  }),
});

export const GameSessionEnded = defineEvent("GameSessionEnded", GameSession, {
  upkeep: true,
  tell: ({ number }) => ({ text: `Game session ${number} ends`, tone: "notable" }),
});

/** A DM plays a party that was not theirs, so its players' commands are now at this DM's table. */
export const PartyTakenUp = defineEvent(
  "PartyTakenUp",
  Schema.Struct({ party: Schema.String, gameSession: Schema.Int }),
  { hidden: true },
);

export function gameSessionOf(world: GameSessionsSlice, dm: string): GameSession | undefined {
  return world.openGameSessions.find((session) => sameName(session.dm, dm));
}
