import * as Schema from "effect/Schema";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { optional, text } from "../catalogue/fields.ts";
import { defineEvent, on } from "../log/fact.ts";
import type { Play } from "../play/play.ts";
import { attributesOf, defineCommand, type RuleSystem } from "../rule-system.ts";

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
export type GameSessionsWorld = typeof GameSessionsSlice.Type;

export const GameSessionStarted = defineEvent("GameSessionStarted", GameSession, {
  tell: ({ number, title }) => ({
    text: `Game session ${number} begins${title ? `: ${title}` : ""}`,
    tone: "notable",
  }),
});

export const GameSessionEnded = defineEvent("GameSessionEnded", GameSession, {
  tell: ({ number }) => ({ text: `Game session ${number} ends`, tone: "notable" }),
});

export function gameSessionOf(world: GameSessionsWorld, dm: string): GameSession | undefined {
  return world.openGameSessions.find((session) => sameName(session.dm, dm));
}

const start = defineCommand({
  name: "session start",
  summary: "Start a game session. It holds your commands until you end it",
  role: "dm",
  positionals: ["title"],
  fields: { title: optional(text("What to call it", 200)) },
  run(play: Play<GameSessionsWorld>, title) {
    const open = gameSessionOf(play.world, play.actor.name);
    if (open) refuse(`Your game session ${open.number} is still open. End it with: silvercord session end`);
    play.emit(
      GameSessionStarted.make({ number: play.world.gameSessionsStarted + 1, ...title, dm: play.actor.name }),
    );
  },
});

const end = defineCommand({
  name: "session end",
  summary: "End your game session, and print a receipt for the log as it stands",
  role: "dm",
  fields: {},
  run(play: Play<GameSessionsWorld>) {
    const open = gameSessionOf(play.world, play.actor.name);
    if (!open) refuse("You have no game session open. Start one with: silvercord session start");
    play.emit(GameSessionEnded.make(open));
  },
});

export const gameSessions: RuleSystem<GameSessionsWorld> = {
  commands: [start, end],
  events: [GameSessionStarted, GameSessionEnded],
  evolve: [
    on(GameSessionStarted, (world, session) => ({
      gameSessionsStarted: session.number,
      openGameSessions: [...world.openGameSessions, session],
    })),
    on(GameSessionEnded, (world, ended) => ({
      openGameSessions: world.openGameSessions.filter(({ number }) => number !== ended.number),
    })),
  ],
  attributes: (world) =>
    world.openGameSessions.flatMap(({ dm, number }) =>
      attributesOf({ id: `dm:${dm}`, name: dm }, { "open game session": String(number) }),
    ),
};
