import { readWords } from "@silvercord/core/catalogue/spelling";
import { wordsIn } from "@silvercord/core/typed-command";
import { CATALOGUE } from "@silvercord/server/campaigns/catalogue";
import { dispatch } from "@silvercord/server/campaigns/dispatch";
import { Memory } from "@silvercord/server/campaigns/memory";
import { bareRequest } from "@silvercord/server/campaigns/operation";
import { makeRuntime } from "@silvercord/server/runtime";
import * as Effect from "effect/Effect";

const LONGEST_FIRST = CATALOGUE.toSorted((one, other) => other.name.length - one.name.length);

/** A line as it would be typed, as a task for the campaign service. */
export function taskFor(line: string, { dice = [], actorName = undefined, timeline = undefined } = {}) {
  const operation = LONGEST_FIRST.find(({ name }) => `${line} `.startsWith(`${name} `));
  const [own, inner] = line.slice(operation.name.length).split(" -- ");
  const input = { ...readWords(operation, wordsIn(own)), ...(inner && { words: wordsIn(inner) }) };
  const request = { ...bareRequest({ operator: true, memberships: [], actorName }), input, dice, yes: true };
  return Effect.map(dispatch(operation, request, { timeline }), ({ answer }) => answer);
}

/** The campaign service on a database, below HTTP. */
export function openService(database: string) {
  const runtime = makeRuntime(database);
  return {
    ...runtime,
    send: (line: string, extras?) => runtime.run(taskFor(line, extras)),
    forgetWorlds: () => runtime.run(Memory.useSync(({ worlds }) => worlds.clear())),
  };
}
