import * as Arr from "effect/Array";
import * as Predicate from "effect/Predicate";
import { sameName } from "../../text/names.ts";
import { listOf } from "../../text/words.ts";
import type { Event } from "../log/event.ts";
import { type CampaignOption, choiceOption } from "../options/options.ts";
import { type Attribute, attributesOf } from "../timelines/attributes.ts";
import { isCharacterId } from "../world/things.ts";
import type { World } from "../world/world.ts";
import {
  charactersOf,
  idsIn,
  type PlayedCharacter,
  partiesAmong,
  partiesIn,
  partiesOf,
  playersOf,
} from "./parties.ts";
import { runnerOf } from "./whose-table.ts";

export const PLAYERS_SEE: CampaignOption<"all-parties" | "own-parties"> = {
  ...choiceOption(
    "players-see",
    ["all-parties", "own-parties"],
    "Whose state and story a player sees: all-parties, or own-parties",
  ),
  isOpen: true,
};

/** What a player is kept to, in a campaign where players see only their own parties. */
export interface Scope {
  /** Whether they know of a party or a character in some world: any moment of any timeline. */
  readonly knowsIn: (world: World) => (id: string) => boolean;
  readonly includes: (event: Event) => boolean;
}

/**
 * Undefined where they see every party. `today` is the main timeline's world, so that no look at the past or at a branch
 * gets round the option. A DM who looks as a player is kept to the parties that they run.
 */
export function scopeOf(today: World, name: string): Scope | undefined {
  if (PLAYERS_SEE.valueIn(today) === "all-parties") return undefined;
  const run = partiesIn(today).filter((party) => sameName(runnerOf(today, party), name));
  return scopeThrough(today, [
    ...charactersOf(today, name),
    ...run.flatMap(({ members }) => members.map((id) => ({ id }))),
  ]);
}

/** What all the players of one party are kept to. With no party, what an observer is. */
export function scopeOfParty(today: World, party: string | undefined): Scope | undefined {
  if (PLAYERS_SEE.valueIn(today) === "all-parties") return undefined;
  const members = partiesIn(today).find(({ id }) => id === party)?.members ?? [];
  return scopeThrough(
    today,
    members.map((id) => ({ id })),
  );
}

function scopeThrough(today: World, played: readonly PlayedCharacter[]): Scope {
  const parties = partiesIn(today);
  const characters = played.map(({ id }) => id);
  const own = partiesAmong(parties, characters);
  const former = played.flatMap(({ formerParties = [] }) => formerParties);
  return {
    knowsIn(world) {
      const theirs = partiesIn(world).filter(({ members }) => members.some((id) => characters.includes(id)));
      const known = new Set([...characters, ...theirs.flatMap(({ id, members }) => [id, ...members])]);
      return (id) => known.has(id);
    },
    includes(event) {
      const [named, about] = [idsIn(event.data), partiesOf(event, parties)];
      if (named.some((id) => characters.includes(id))) return true;
      const wasIn = (id: string): boolean =>
        former.some(({ party, leftAt }) => party === id && event.gameTime < (leftAt ?? Infinity));
      if ([...about, ...named].some((id) => own.includes(id) || wasIn(id))) return true;
      // What names nobody is the whole campaign's.
      return about.length === 0 && !named.some(isCharacterId) && !Predicate.hasProperty(event.data, "party");
    },
  };
}

/** Who reads each party's story, so that a preview names any change in that, and the party's DM is asked. */
export function sightAttributes(world: World): Attribute[] {
  if (PLAYERS_SEE.valueIn(world) === "all-parties") return [];
  return partiesIn(world).flatMap((party) => {
    const players = Arr.dedupeWith(playersOf(world, party.members), sameName);
    const but = players.length > 0 ? ` but ${listOf(players.toSorted())}` : "";
    return attributesOf(party, { "story kept from": `every player${but}` });
  });
}
