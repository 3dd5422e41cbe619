import * as Record from "effect/Record";
import { paragraph } from "../../text/display.ts";
import { findNamed, type Ref, refTo, sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { defineCommand } from "../catalogue/commands.ts";
import { memberName, nameOf, optional, text } from "../catalogue/fields.ts";
import { on } from "../log/evolve.ts";
import type { Play } from "../play/play.ts";
import type { RuleSystem } from "../rule-system.ts";
import { attributesOf } from "../timelines/attributes.ts";
import { GameSessionsState } from "../views/state.ts";
import { defineSlice } from "../world/slice.ts";
import type { World } from "../world/world.ts";
import {
  GameSessionEnded,
  GameSessionStarted,
  GameSessionsSlice,
  gameSessionOf,
  PartyTakenUp,
} from "./game-sessions.ts";
import { partiesIn } from "./parties.ts";
import { PLAYERS_SEE, sightAttributes } from "./scope.ts";
import { onlyOne, ownPartiesOf } from "./whose-table.ts";

const start = defineCommand({
  name: "session start",
  summary: "Start a game session. It holds what is played at your table until you end it",
  role: "dm",
  positionals: ["title"],
  fields: {
    title: optional(text("What to call it", 200)),
    party: optional(nameOf("party", findPlayedParty, "The party that it is for; by default your only one")),
  },
  run(play: Play, { party: id = onlyOne(play.ownParties), ...title }) {
    const open = gameSessionOf(play.world, play.actor.name);
    if (open)
      refuse(withRemedy(`Your game session ${open.number} is still open.`, "End it with", "session", "end"));
    const party = id !== undefined && { party: refTo(findPlayedParty(play.world, id)) };
    if (party) play.follow(party.party.id);
    play.emit(
      GameSessionStarted.make({
        number: play.world.gameSessionsStarted + 1,
        ...title,
        dm: play.actor.name,
        ...party,
      }),
    );
  },
});

export const endGameSession = defineCommand({
  name: "session end",
  summary: "End your game session, and print a receipt for the log as it stands",
  role: "dm",
  fields: { dm: optional(memberName("For the owner: end this DM's, who has left it open")) },
  run(play: Play, { dm = play.actor.name }) {
    const isOwn = sameName(dm, play.actor.name);
    if (!isOwn && play.actor.role !== "owner")
      refuse("Only the owner can end another DM's game session.", "forbidden");
    const open =
      gameSessionOf(play.world, dm) ??
      refuse(
        isOwn
          ? withRemedy("You have no game session open.", "Start one with", "session", "start")
          : `${dm} has no game session open.`,
      );
    if (open.party) play.follow(open.party.id);
    play.emit(GameSessionEnded.make(open));
  },
});

export const gameSessions: RuleSystem<World> = {
  name: "game sessions",
  slice: defineSlice(GameSessionsSlice, {
    version: 1,
    initial: { gameSessionsStarted: 0, openGameSessions: [], takenUp: {} },
    forPlayers: (world: World, knows) => ({
      openGameSessions: world.openGameSessions.filter(({ dm }) => {
        const parties = ownPartiesOf(world, { name: dm, role: "dm" });
        return parties.length === 0 || parties.some(knows);
      }),
    }),
  }),
  commands: [start, endGameSession],
  events: [GameSessionStarted, GameSessionEnded, PartyTakenUp],
  options: [PLAYERS_SEE],
  evolve: [
    on(PartyTakenUp, (world, { party, gameSession }) => ({
      takenUp: { ...world.takenUp, [party]: gameSession },
    })),
    on(GameSessionStarted, (world, session) => ({
      gameSessionsStarted: session.number,
      openGameSessions: [...world.openGameSessions, session],
    })),
    on(GameSessionEnded, (world, ended) => ({
      openGameSessions: world.openGameSessions.filter(({ number }) => number !== ended.number),
      takenUp: Record.filter(world.takenUp, (number) => number !== ended.number),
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
  attributes: (world) => [
    ...world.openGameSessions.flatMap(({ dm, number }) =>
      attributesOf({ id: `dm:${dm}`, name: dm }, { "open game session": String(number) }),
    ),
    ...sightAttributes(world),
  ],
};

function findPlayedParty(world: World, name: string): Ref {
  return findNamed("party", partiesIn(world), name);
}
