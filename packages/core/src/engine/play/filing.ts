import { sameName } from "../../text/names.ts";
import type { Input } from "../catalogue/form.ts";
import {
  type GameSession,
  GameSessionEnded,
  GameSessionStarted,
  gameSessionOf,
  PartyTakenUp,
} from "../game-sessions/game-sessions.ts";
import { idsIn, partiesAmong, partiesIn } from "../game-sessions/parties.ts";
import { gameSessionFor, ownPartiesOf, runnerOf } from "../game-sessions/whose-table.ts";
import type { Fact } from "../log/fact.ts";
import { latestClockOf } from "../time/clocks.ts";
import { isCharacterId } from "../world/things.ts";
import type { World } from "../world/world.ts";
import type { CommandRun } from "./command-run.ts";

interface Place {
  readonly gameTime: number;
  readonly parties: readonly string[];
}

export interface Filed {
  /** Where the command itself stands. */
  readonly first: Place;
  readonly facts: readonly (Place & { readonly fact: Fact })[];
  readonly gameSession: number | undefined;
}

/**
 * Puts a command that has been played in a story, on a date and in a game session. It is about the parties that it names
 * or touches, or else its author's own. Each of its events is about those that it names itself, if any.
 */
export function filed(before: World, play: CommandRun, input: Input): Filed {
  const parties =
    play.world === before ? partiesIn(before) : [...partiesIn(before), ...partiesIn(play.world)];
  const named = play.facts.map(({ fact }) => idsIn(fact.data));
  const touched = partiesAmong(parties, [...new Set([...idsIn(input), ...play.followed, ...named.flat()])]);
  const about = touched.length > 0 ? touched : play.ownParties;
  // A note of format 1 is about no party, but was still written at a table.
  const atTable = about.length > 0 ? about : ownPartiesOf(before, play.actor);
  const gameSession = sessionOpenedOrEnded(play) ?? gameSessionFor(before, play.actor, atTable);

  const usualDate = touched.length > 0 || play.isDated ? undefined : latestClockOf(before, about);
  // What changes the world for nobody in particular, as an option does, is the whole campaign's.
  const isCommon = touched.length === 0 && play.world !== before && !sessionOpenedOrEnded(play);
  if (gameSession) takeUp(before, play, gameSession, about);
  const facts = play.facts.map(({ fact, gameTime }, index) => {
    const ids = named[index] ?? [];
    const own = partiesAmong(parties, ids);
    // A character who is in no party is in no party's story.
    const isItsOwn = own.length > 0 || (isCommon && !fact.hidden) || ids.some(isCharacterId);
    return { fact, gameTime: usualDate ?? gameTime, parties: isItsOwn ? own : about };
  });
  const first = { gameTime: facts[0]?.gameTime ?? usualDate ?? play.time, parties: about };
  return { first, facts, gameSession: gameSession?.number };
}

function sessionOpenedOrEnded({ facts }: CommandRun): GameSession | undefined {
  const [{ fact } = { fact: undefined }] = facts;
  return fact && (GameSessionStarted.is(fact) || GameSessionEnded.is(fact)) ? fact.data : undefined;
}

function takeUp(
  before: World,
  play: CommandRun,
  { number, dm }: GameSession,
  [id, ...others]: readonly string[],
): void {
  const isOpen = gameSessionOf(play.world, play.actor.name)?.number === number;
  const isAnothers = (world: World): boolean =>
    partiesIn(world).some((party) => party.id === id && !sameName(runnerOf(world, party), dm));
  // To hand a party over is not to play it.
  if (id !== undefined && others.length === 0 && isOpen && isAnothers(before) && isAnothers(play.world))
    play.emit(PartyTakenUp.make({ party: id, gameSession: number }));
}
