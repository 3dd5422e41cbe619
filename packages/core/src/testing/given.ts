import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { expect } from "vitest";
import { rollDice } from "../dice/roll.ts";
import type { Actor } from "../engine/campaign/roles.ts";
import { readInput } from "../engine/catalogue/entry.ts";
import { readWords } from "../engine/catalogue/spelling.ts";
import { readCommand, wordsIn } from "../engine/catalogue/typed-command.ts";
import type { Draft } from "../engine/log/event.ts";
import type { EventType } from "../engine/log/fact.ts";
import { decide } from "../engine/play/decide.ts";
import { DiceRolled, type Roll } from "../engine/play/dice-rolled.ts";
import { givenDice, type Roller, thrown } from "../engine/play/rollers.ts";
import { stateOf } from "../engine/views/state.ts";
import type { CharacterState, PartyState } from "../engine/views/state-schema.ts";
import { storyOf } from "../engine/views/story.ts";
import { INITIAL_WORLD, PURPOSES, QUERIES, typeOf } from "../planar/systems.ts";
import { attempt, type Refusal } from "../text/refusal.ts";
import { World } from "../world.ts";
import { recordScene, type Step } from "./record-scene.ts";

/** What real dice showed, by purpose. A list is successive rolls of that purpose. */
export type Faces = Readonly<Record<string, number | string | readonly (number | string)[]>>;

export const HERALDS = [
  "character add Ilsa --class magic-user --level 18 --hp 41 --int 17 --save-magic 8 --system-shock 85",
  "character add Bram --class fighter --level 12 --hp 80 --int 9 --system-shock 95",
  "party add Heralds Ilsa Bram",
];

const DM: Actor = { name: "DM", role: "owner" };

/** Every die that a test does not give shows its highest face, so checks are quiet and saves are made. */
const highestFaces: Roller = ({ dice }) =>
  thrown(
    rollDice(dice, (sides) => sides),
    "engine",
  );

/** Starts a test of the rules from commands as a DM types them. */
export function given(...lines: readonly string[]): Scene {
  return lines.reduce((scene, line) => scene.when(line), new Scene(INITIAL_WORLD, [], 1, []));
}

/** A world, and the events of the last command that was played on it. */
export class Scene {
  readonly world: World;
  readonly events: readonly Draft[];
  readonly #position: number;
  readonly #steps: readonly Step[];

  constructor(world: World, events: readonly Draft[], position: number, steps: readonly Step[]) {
    this.world = world;
    this.events = events;
    this.#position = position;
    this.#steps = steps;
  }

  /** Plays a command. Every given roll must be called for, and all that it makes must fit its schema. */
  when(line: string, faces: Faces = {}, actor = DM): Scene {
    const typed = readCommand(wordsIn(line));
    if (!typed) throw new Error(`There is no such command: ${line}`);
    const shown = Object.entries(faces).flatMap(([purpose, each]) =>
      [each].flat().map((face) => `${purpose}=${face}`),
    );
    const dice = givenDice(shown, PURPOSES, highestFaces);
    const order = { id: this.#position, name: typed.command.name, input: typed.input, actor };
    const { world, drafts } = decide(this.world, order, dice.roller);

    expect(dice.unused(), "given dice that no roll called for").toEqual([]);
    for (const draft of drafts) expect(draft.data).toEqual(throughJson(typeOf(draft)?.schema, draft.data));
    expect(world).toEqual(throughJson(World, world));
    const steps = [...this.#steps, { line, drafts }];
    recordScene(steps);
    return new Scene(world, drafts, this.#position + drafts.length, steps);
  }

  refusalOf(line: string, faces: Faces = {}, actor = DM): Refusal {
    const played = attempt(() => this.when(line, faces, actor));
    if (Result.isSuccess(played)) throw new Error(`It was not refused: ${line}`);
    return played.failure;
  }

  /** The answer to a query. */
  ask(line: string, actor = DM): unknown {
    const query = QUERIES.findLast(({ name }) => `${line} `.startsWith(`${name} `));
    if (!query) throw new Error(`There is no such query: ${line}`);
    const input = readInput(query, readWords(query, wordsIn(line.slice(query.name.length))), this.world);
    return query.run(this.world, input, actor).answer;
  }

  get story(): string[] {
    return storyOf(
      this.events.map((event, seq) => ({ ...event, seq })),
      this.world.calendar,
    ).map(({ text }) => text);
  }

  all<Data>(type: EventType<Data>): Data[] {
    return this.events.flatMap((event) => (type.is(event) ? [event.data] : []));
  }

  rolls(purpose: string): Roll[] {
    return this.all(DiceRolled).filter((roll) => roll.purpose === purpose);
  }

  character(name: string): CharacterState | undefined {
    return stateOf(this.world, "dm").characters.find((character) => character.name === name);
  }

  party(name: string): PartyState | undefined {
    return stateOf(this.world, "dm").parties.find((party) => party.name === name);
  }
}

function throughJson(schema: Schema.Decoder<unknown> | undefined, value: unknown): unknown {
  return schema && Schema.decodeUnknownSync(Schema.fromJsonString(schema))(JSON.stringify(value));
}
