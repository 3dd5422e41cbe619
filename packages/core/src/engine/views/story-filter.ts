import { findNamed, type Ref, sameName } from "../../text/names.ts";
import type { InputOf } from "../catalogue/entry.ts";
import { integer, memberName, optional, text } from "../catalogue/fields.ts";
import { charactersOf, idsNamedBy, partiesIn, partiesOf } from "../game-sessions/parties.ts";
import { dmsOf } from "../game-sessions/whose-table.ts";
import type { Event } from "../log/event.ts";
import { CommandGiven } from "../play/command-given.ts";
import { thingsIn } from "../world/things.ts";
import type { World } from "../world/world.ts";

export const STORY_FILTERS = {
  party: optional(text("Only this party's story", 120)),
  character: optional(text("Only what concerns this character", 120)),
  session: optional(integer("Only this game session", 1, 1_000_000)),
  dm: optional(memberName("Only this DM's table: their own commands, and their parties' story")),
};
export type StoryFilters = InputOf<typeof STORY_FILTERS>;

/** Names are looked up in `known`, the reader's own world, so that a miss tells them nothing. */
export function storyFilter(
  world: World,
  known: World,
  filters: StoryFilters,
  formerParty?: Ref,
): (event: Event) => boolean {
  const { session, dm } = filters;
  const parties = partiesIn(world);
  const idOf = (kind: "party" | "character"): string | undefined => {
    const name = filters[kind];
    return name === undefined ? undefined : findNamed(kind, thingsIn(known, kind), name).id;
  };
  const [party, character] = [formerParty?.id ?? idOf("party"), idOf("character")];
  const run = parties
    .filter((each) => dm !== undefined && dmsOf(world, each).some((name) => sameName(name, dm)))
    .map(({ id }) => id);
  // A player's own rolls and notes name nobody.
  const isTheirs = (event: Event): boolean =>
    idsNamedBy(event).length === 0 && charactersOf(world, event.actor).some(({ id }) => id === character);
  return (event) =>
    (session === undefined || event.gameSession === session) &&
    (party === undefined || partiesOf(event, parties).includes(party)) &&
    (character === undefined ||
      idsNamedBy(event).includes(character) ||
      (!CommandGiven.is(event) && isTheirs(event))) &&
    (dm === undefined ||
      sameName(event.actor, dm) ||
      partiesOf(event, parties).some((id) => run.includes(id)));
}
