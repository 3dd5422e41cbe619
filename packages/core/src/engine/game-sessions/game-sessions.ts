import * as Schema from "effect/Schema";
import { sameName } from "../../text/names.ts";
import { type Actor, isAtLeast } from "../campaign/roles.ts";
import { defineEvent } from "../log/fact.ts";
import { defineHook, type Hook } from "../world/rules.ts";
import type { World } from "../world/world.ts";

export const GameSession = Schema.Struct({
  number: Schema.Int,
  title: Schema.optionalKey(Schema.String),
  dm: Schema.String,
});
export type GameSession = typeof GameSession.Type;

export const GameSessionsSlice = Schema.Struct({
  gameSessionsStarted: Schema.Int,
  openGameSessions: Schema.Array(GameSession),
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

export function gameSessionOf(world: GameSessionsSlice, dm: string): GameSession | undefined {
  return world.openGameSessions.find((session) => sameName(session.dm, dm));
}

/** Who runs the game for a player. */
export const PLAYERS_DMS: Hook<{ dmsOf(world: World, player: string): readonly string[] }> = defineHook();

/** A DM's own game session; for a player, that of a DM who runs the game for them. */
export function gameSessionHolding(world: World, { name, role }: Actor): GameSession | undefined {
  const dms = isAtLeast(role, "dm")
    ? [name]
    : PLAYERS_DMS.in(world).flatMap((hook) => hook.dmsOf(world, name));
  return dms.map((dm) => gameSessionOf(world, dm)).find((session) => session !== undefined);
}
