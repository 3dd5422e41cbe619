import { paragraph } from "../../text/display.ts";
import { refuse } from "../../text/refusal.ts";
import { defineCommand } from "../catalogue/commands.ts";
import { optional, text } from "../catalogue/fields.ts";
import { on } from "../log/evolve.ts";
import type { Play } from "../play/play.ts";
import type { RuleSystem } from "../rule-system.ts";
import { attributesOf } from "../timelines/attributes.ts";
import { GameSessionsState } from "../views/state.ts";
import { defineSlice } from "../world/slice.ts";
import { GameSessionEnded, GameSessionStarted, GameSessionsSlice, gameSessionOf } from "./game-sessions.ts";

const start = defineCommand({
  name: "session start",
  summary: "Start a game session. It holds your commands until you end it",
  role: "dm",
  positionals: ["title"],
  fields: { title: optional(text("What to call it", 200)) },
  run(play: Play<GameSessionsSlice>, title) {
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
  run(play: Play<GameSessionsSlice>) {
    const open = gameSessionOf(play.world, play.actor.name);
    if (!open) refuse("You have no game session open. Start one with: silvercord session start");
    play.emit(GameSessionEnded.make(open));
  },
});

export const gameSessions: RuleSystem<GameSessionsSlice> = {
  name: "game sessions",
  slice: defineSlice(GameSessionsSlice, {
    version: 1,
    initial: { gameSessionsStarted: 0, openGameSessions: [] },
    forPlayers: ({ openGameSessions }) => ({ openGameSessions }),
  }),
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
  view: {
    fields: GameSessionsState.fields,
    show: ({ openGameSessions }) => ({
      state: { gameSessions: openGameSessions },
      blocks: {
        opening: openGameSessions.map(({ number, title, dm }) =>
          paragraph(`Game session ${number} is open (${dm})${title ? `: ${title}` : ""}`, "quiet"),
        ),
      },
    }),
  },
  attributes: (world) =>
    world.openGameSessions.flatMap(({ dm, number }) =>
      attributesOf({ id: `dm:${dm}`, name: dm }, { "open game session": String(number) }),
    ),
};
