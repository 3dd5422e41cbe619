import { type Evolver, on } from "../../log/fact.ts";
import { CharacterRevived, CharacterSlain } from "../roster/events.ts";
import { changeCharacter } from "../roster/evolve.ts";
import { endTrip } from "../trips/evolve.ts";
import * as Events from "./events.ts";
import type { AstralWorld } from "./projection.ts";

export const evolveAstral: readonly Evolver<AstralWorld>[] = [
  on(Events.BodiesLeft, (world, { party, method, plane, site }) => ({
    projections: [
      ...world.projections,
      { party: party.id, method, bodies: { plane: plane.id, ...(site && { site }) }, stranded: false },
    ],
  })),
  on(Events.BodiesRejoined, (world, { party }) => endProjection(world, party.id)),
  on(Events.CordSevered, (world, { party, slain, bodiesOn }) => ({
    ...endProjection(world, party.id),
    ...endTrip(world, party.id, bodiesOn.id),
    characters: world.characters.map((character) =>
      slain.some(({ id }) => id === character.id) ? { ...character, status: "dead" } : character,
    ),
  })),
  on(Events.PartyStranded, (world, { party }) => ({
    projections: world.projections.map((each) =>
      each.party === party.id ? { ...each, stranded: true } : each,
    ),
  })),
  on(Events.ComaBegan, (world, { coma: id, character, endsAt }) => ({
    comas: [...world.comas, { id, character: character.id, endsAt }],
    ...changeCharacter(world, character.id, () => ({ status: "comatose" })),
  })),
  on(Events.ComaEnded, (world, { character, survived }) => ({
    ...endComa(world, character.id),
    weakened: survived ? [...world.weakened, character.id] : world.weakened,
    ...changeCharacter(world, character.id, ({ sheet }) =>
      survived ? { status: "alive", wounds: (sheet.hp ?? 1) - 1 } : { status: "dead" },
    ),
  })),
  on(Events.StrengthRegained, (world, { character }) => endWeakness(world, character.id)),
  on(CharacterSlain, (world, { character }) => ({
    ...endComa(world, character.id),
    ...endWeakness(world, character.id),
  })),
  on(CharacterRevived, (world, { character }) => ({
    ...endComa(world, character.id),
    ...endWeakness(world, character.id),
  })),
];

function endProjection(world: AstralWorld, party: string): Partial<AstralWorld> {
  return { projections: world.projections.filter((projection) => projection.party !== party) };
}

function endComa(world: AstralWorld, character: string): Partial<AstralWorld> {
  return { comas: world.comas.filter((coma) => coma.character !== character) };
}

function endWeakness(world: AstralWorld, character: string): Partial<AstralWorld> {
  return { weakened: world.weakened.filter((id) => id !== character) };
}
