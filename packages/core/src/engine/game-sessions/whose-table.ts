import { sameName } from "../../text/names.ts";
import { type Actor, isAtLeast } from "../campaign/roles.ts";
import type { World } from "../world/world.ts";
import { type GameSession, gameSessionOf } from "./game-sessions.ts";
import { charactersOf, type PlayedParty, partiesIn } from "./parties.ts";

// Whose game session and story a command belongs to. It goes by the parties that it is about, not by who typed it.

/** The DM who is running a party: tonight, or else as a rule. */
export function runnerOf(world: World, party: PlayedParty): string {
  return tableOf(world, party)?.dm ?? party.dm;
}

/** Whose table a party's story is at: its own DM's, and that of one who has it for the evening. */
export function dmsOf(world: World, party: PlayedParty): string[] {
  return [party.dm, runnerOf(world, party)];
}

/** The parties at someone's table: their game session's, or else all that they run or play in. */
export function ownPartiesOf(world: World, { name, role }: Actor): string[] {
  const parties = partiesIn(world);
  if (isAtLeast(role, "dm")) {
    const seated = parties.filter(({ id }) => id === gameSessionOf(world, name)?.party?.id);
    return idsOf(
      seated.length > 0 ? seated : parties.filter((party) => sameName(runnerOf(world, party), name)),
    );
  }
  const characters = idsOf(charactersOf(world, name));
  const own = parties.filter(({ members }) => members.some((id) => characters.includes(id)));
  const inPlay = own.filter((party) => tableOf(world, party));
  return idsOf(inPlay.length === 1 ? inPlay : own);
}

export function gameSessionFor(
  world: World,
  { name, role }: Actor,
  about: readonly string[],
): GameSession | undefined {
  const own = isAtLeast(role, "dm") ? gameSessionOf(world, name) : undefined;
  const parties = partiesIn(world).filter(({ id }) => about.includes(id));
  const isClaimedByAnother = (party: PlayedParty): boolean => {
    const claims = claimsOn(world, party);
    return claims.length > 0 && !claims.some((claim) => claim === own);
  };
  if (own && !(parties.length > 0 && parties.every(isClaimedByAnother))) return own;
  return onlyOne([...new Set(parties.map((party) => tableOf(world, party)))]) ?? own;
}

/** The open game session that a party is being played in. */
function tableOf(world: World, party: PlayedParty): GameSession | undefined {
  const [claims, itsDms] = [claimsOn(world, party), gameSessionOf(world, party.dm)];
  const takenUpIn = world.openGameSessions.find(({ number }) => number === world.takenUp[party.id]);
  return claims.find((claim) => claim === itsDms) ?? claims.at(-1) ?? takenUpIn ?? itsDms;
}

/** The open game sessions that are for a party, or whose DM was given it. */
function claimsOn({ openGameSessions }: World, { id, dm, handedOver }: PlayedParty): GameSession[] {
  return openGameSessions.filter(
    (session) => session.party?.id === id || (handedOver && sameName(session.dm, dm)),
  );
}

export function onlyOne<T>(things: readonly T[]): T | undefined {
  return things.length === 1 ? things[0] : undefined;
}

function idsOf(things: readonly { readonly id: string }[]): string[] {
  return things.map(({ id }) => id);
}
