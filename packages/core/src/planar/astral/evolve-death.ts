import * as Record from "effect/Record";
import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import type { Fact } from "../../engine/log/fact.ts";
import { without } from "../../engine/world/lists.ts";
import { CharacterRemoved, CharacterRevived, CharacterSlain } from "../../tabletop/roster/events.ts";
import { HealthChanged } from "../../tabletop/roster/implied.ts";
import { findCharacter } from "../../tabletop/roster/roster.ts";
import type { Ref } from "../../text/names.ts";
import { TripEnded } from "../foundation/trips/evolve.ts";
import type { AstralWorld } from "./astral.ts";
import * as Events from "./death-events.ts";

type Change = Partial<AstralWorld>;

export const evolveDeath: readonly Evolver<AstralWorld>[] = [
  implies(Events.CordSevered, (_world, { party, slain, bodiesOn }) => [
    TripEnded.make({ party: party.id, plane: bodiesOn.id }),
    ...slain.map(deathOf),
  ]),
  on(Events.CordSevered, (world, { slain, irrevocable }) =>
    die(world, slain, irrevocable ? "nothing" : undefined),
  ),
  on(CharacterRemoved, (world, { character }) => ({
    weakened: without(world.weakened, (id) => id === character.id),
  })),
  implies(Events.BodySlain, (_world, { character, survives }) => (survives ? [] : [deathOf(character)])),
  on(Events.BodySlain, (world, { character, survives }) =>
    survives ? {} : die(world, [character], "nothing"),
  ),
  implies(Events.ComaBegan, (_world, { character }) => [
    HealthChanged.make({ character: character.id, status: "comatose" }),
  ]),
  on(Events.ComaBegan, (world, { coma: id, character, endsAt }) => ({
    comas: [...world.comas, { id, character: character.id, endsAt }],
  })),
  implies(Events.ComaEnded, (world, { character, survived }) => [
    survived ? wakingOf(world, character) : deathOf(character),
  ]),
  on(Events.ComaEnded, (world, { character, survived }) => ({
    ...clear(world, character),
    ...(survived ? { weakened: [...world.weakened, character.id] } : die(world, [character], "wish")),
  })),
  on(Events.StrengthRegained, (world, { character }) => clear(world, character)),
  on(CharacterSlain, (world, { character }) => clear(world, character)),
  on(CharacterRevived, (world, { character }) => clear(world, character)),
];

function deathOf({ id }: Ref): Fact {
  return HealthChanged.make({ character: id, status: "dead" });
}

/** With one hit point. */
function wakingOf(world: AstralWorld, { id }: Ref): Fact {
  return HealthChanged.make({
    character: id,
    status: "alive",
    wounds: (findCharacter(world, id).sheet.hp ?? 1) - 1,
  });
}

function die(world: AstralWorld, slain: readonly Ref[], revivedBy: "wish" | "nothing" | undefined): Change {
  const ids = slain.map(({ id }) => id);
  return {
    weakened: world.weakened.filter((id) => !ids.includes(id)),
    ...(revivedBy && {
      revivedOnlyBy: { ...world.revivedOnlyBy, ...Record.fromIterableWith(ids, (id) => [id, revivedBy]) },
    }),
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
