import { readWords } from "@silvercord/core/engine";
import { wordsOfLine } from "@silvercord/core/text";
import { Memory } from "@silvercord/server/log/memory";
import { worldAt } from "@silvercord/server/log/worlds";
import { enter } from "@silvercord/server/operations/access";
import { dispatch } from "@silvercord/server/operations/dispatch";
import { openTimeline } from "@silvercord/server/operations/open-timeline";
import { bareRequest } from "@silvercord/server/operations/operation";
import { makeRuntime } from "@silvercord/server/runtime";
import { SILVERCORD } from "@silvercord/server/silvercord";
import * as Effect from "effect/Effect";

// Nothing here imports Vitest, so that programs other than tests can use it.

export const { engine: ENGINE, operations: CATALOGUE } = SILVERCORD;

/** A line as it would be typed. After a lone "--" come the words of another command. */
export function readLine(line: string, operations = CATALOGUE) {
  const [operation] = operations
    .filter(({ name }) => `${line} `.startsWith(`${name} `))
    .sort((one, other) => other.name.length - one.name.length);
  if (!operation) throw new Error(`There is no entry in "${line}".`);
  const [own, inner] = line.slice(operation.name.length).split(" -- ");
  const input = { ...readWords(operation, wordsOfLine(own)), ...(inner && { words: wordsOfLine(inner) }) };
  return { name: operation.name, input };
}

export function taskFor(line: string, extras = {}) {
  const { name, input } = readLine(line);
  return taskWith(name, input, extras);
}

export function taskWith(
  name: string,
  input,
  { dice = [], actorName = undefined, asPlayer = false, timeline = undefined } = {},
) {
  const operation = CATALOGUE.find((each) => each.name === name);
  const request = {
    ...bareRequest({ operator: true, memberships: [], actorName, asPlayer }),
    input,
    dice,
    yes: true,
  };
  return Effect.map(dispatch(operation, request, { timeline }), ({ answer }) => answer);
}

/** The world of the last campaign used, at the head of a timeline or after one of its events. */
export function worldOf(timeline?: string, seq?: number) {
  return enter({ operator: true, memberships: [] }, undefined).pipe(
    Effect.flatMap((access) => openTimeline(access, timeline)),
    Effect.flatMap((history) => worldAt(history, seq)),
  );
}

/** The campaign service on a database, below HTTP. */
export function openService(database: string) {
  const runtime = makeRuntime(SILVERCORD, database);
  return {
    ...runtime,
    send: (line: string, extras?) => runtime.run(taskFor(line, extras)),
    forgetWorlds: () =>
      runtime.run(
        Memory.useSync(({ worlds, dates }) => {
          worlds.clear();
          dates.clear();
        }),
      ),
  };
}
