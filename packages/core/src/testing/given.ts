import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { expect } from "vitest";
import { rollDice } from "../dice/roll.ts";
import type { Actor } from "../engine/campaign/roles.ts";
import { readInput } from "../engine/catalogue/entry.ts";
import { readWords } from "../engine/catalogue/spelling.ts";
import { readCommand } from "../engine/catalogue/typed-command.ts";
import type { Engine } from "../engine/engine.ts";
import type { Draft } from "../engine/log/event.ts";
import type { EventType } from "../engine/log/fact.ts";
import { decide } from "../engine/play/decide.ts";
import { DiceRolled, type Roll } from "../engine/play/dice-rolled.ts";
import { givenDice, type Roller, thrown } from "../engine/play/rollers.ts";
import { Narrator } from "../engine/views/story.ts";
import { viewOf } from "../engine/views/view.ts";
import { decodeWorld, encodeWorld } from "../engine/world/snapshot.ts";
import type { World } from "../engine/world/world.ts";
import type { CharacterState, PartyState, State } from "../planar/state.ts";
import { attempt, type Refusal } from "../text/refusal.ts";
import { wordsOfLine } from "../text/words.ts";
import { ENGINE } from "./engine.ts";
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
  return givenOn(ENGINE, ...lines);
}

export function givenOn(engine: Engine, ...lines: readonly string[]): Scene {
  return lines.reduce((scene, line) => scene.when(line), new Scene(engine));
}

/** A world, and the events of the last command that was played on it. */
export class Scene {
  readonly world: World;
  readonly events: readonly Draft[];
  readonly #engine: Engine;
  readonly #position: number;
  readonly #steps: readonly Step[];

  constructor(
    engine: Engine,
    world = engine.initialWorld,
    events: readonly Draft[] = [],
    position = 1,
    steps: readonly Step[] = [],
  ) {
    this.#engine = engine;
    this.world = world;
    this.events = events;
    this.#position = position;
    this.#steps = steps;
  }

  /** Plays a command. Every given roll must be called for, and all that it makes must fit its schema. */
  when(line: string, faces: Faces = {}, actor = DM): Scene {
    const typed = readCommand(this.#engine, wordsOfLine(line));
    if (!typed) throw new Error(`There is no such command: ${line}`);
    const shown = Object.entries(faces).flatMap(([purpose, each]) =>
      [each].flat().map((face) => `${purpose}=${face}`),
    );
    const dice = givenDice(shown, this.#engine.rules.purposes, highestFaces);
    const order = { id: this.#position, name: typed.command.name, input: typed.input, actor };
    const { world, drafts } = decide(this.#engine, this.world, order, dice.roller);

    expect(dice.unused(), "given dice that no roll called for").toEqual([]);
    for (const draft of drafts)
      expect(draft.data).toEqual(throughJson(this.#engine.typeOf(draft)?.schema, draft.data));
    expect(decodeWorld(this.#engine, encodeWorld(this.#engine, world))).toEqual(world);
    const steps = [...this.#steps, { line, asPlayer: actor.role === "player", drafts }];
    recordScene(steps);
    return new Scene(this.#engine, world, drafts, this.#position + drafts.length, steps);
  }

  refusalOf(line: string, faces: Faces = {}, actor = DM): Refusal {
    const played = attempt(() => this.when(line, faces, actor));
    if (Result.isSuccess(played)) throw new Error(`It was not refused: ${line}`);
    return played.failure;
  }

  /** The answer to a query. */
  ask(line: string, actor = DM): unknown {
    const query = this.#engine.queries.findLast(({ name }) => `${line} `.startsWith(`${name} `));
    if (!query) throw new Error(`There is no such query: ${line}`);
    const world = this.#engine.worldFor(this.world, actor.role);
    const input = readInput(query, readWords(query, wordsOfLine(line.slice(query.name.length))), world);
    return query.run(world, input, actor.role).answer;
  }

  get story(): string[] {
    return new Narrator(this.#engine, this.world.calendar)
      .story(this.events.map((event, seq) => ({ ...event, seq })))
      .map(({ text }) => text);
  }

  all<Data>(type: EventType<Data>): Data[] {
    return this.events.flatMap((event) => (type.is(event) ? [event.data] : []));
  }

  rolls(purpose: string): Roll[] {
    return this.all(DiceRolled).filter((roll) => roll.purpose === purpose);
  }

  get #state(): State {
    return viewOf(this.#engine, this.world, "dm").state;
  }

  character(name: string): CharacterState | undefined {
    return this.#state.characters.find((character) => character.name === name);
  }

  party(name: string): PartyState | undefined {
    return this.#state.parties.find((party) => party.name === name);
  }
}

function throughJson(schema: Schema.Decoder<unknown> | undefined, value: unknown): unknown {
  return schema && Schema.decodeUnknownSync(Schema.fromJsonString(schema))(JSON.stringify(value));
}
