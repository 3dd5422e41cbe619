import * as Record from "effect/Record";
import { type Evolver, on } from "../../engine/log/fact.ts";
import { CharacterRevived, CharacterSlain } from "../../tabletop/roster/events.ts";
import { changeCharacter } from "../../tabletop/roster/evolve.ts";
import type { Ref } from "../../text/names.ts";
import { endTrip } from "../foundation/trips/evolve.ts";
import type { AstralWorld } from "./astral.ts";
import * as Events from "./death-events.ts";

type Change = Partial<AstralWorld>;

export const evolveDeath: readonly Evolver<AstralWorld>[] = [
  on(Events.CordSevered, (world, { party, slain, bodiesOn, irrevocable }) => ({
    ...endTrip(world, party.id, bodiesOn.id),
    ...die(world, slain, irrevocable ? "nothing" : undefined),
  })),
  on(Events.BodySlain, (world, { character, survives }) =>
    survives ? {} : die(world, [character], "nothing"),
  ),
  on(Events.ComaBegan, (world, { coma: id, character, endsAt }) => ({
    comas: [...world.comas, { id, character: character.id, endsAt }],
    ...changeCharacter(world, character.id, () => ({ status: "comatose" })),
  })),
  on(Events.ComaEnded, (world, { character, survived }) => ({
    ...clear(world, character),
    ...(survived ? wake(world, character) : die(world, [character], "wish")),
  })),
  on(Events.StrengthRegained, (world, { character }) => clear(world, character)),
  on(CharacterSlain, (world, { character }) => clear(world, character)),
  on(CharacterRevived, (world, { character }) => clear(world, character)),
];

function die(world: AstralWorld, slain: readonly Ref[], revivedBy: "wish" | "nothing" | undefined): Change {
  const ids = slain.map(({ id }) => id);
  return {
    characters: world.characters.map((each) => (ids.includes(each.id) ? { ...each, status: "dead" } : each)),
    weakened: world.weakened.filter((id) => !ids.includes(id)),
    ...(revivedBy && {
      revivedOnlyBy: { ...world.revivedOnlyBy, ...Record.fromIterableWith(ids, (id) => [id, revivedBy]) },
    }),
  };
}

function wake(world: AstralWorld, { id }: Ref): Change {
  return {
    weakened: [...world.weakened, id],
    ...changeCharacter(world, id, ({ sheet }) => ({ status: "alive", wounds: (sheet.hp ?? 1) - 1 })),
  };
}

/** Ends whatever an astral death had left on a character. */
function clear(world: AstralWorld, { id }: Ref): Change {
  return {
    comas: world.comas.filter(({ character }) => character !== id),
    weakened: world.weakened.filter((other) => other !== id),
    revivedOnlyBy: Record.remove(world.revivedOnlyBy, id),
  };
}
