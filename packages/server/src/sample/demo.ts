import { DiceRolled, Founded, MemberInvited, readCommand } from "@silvercord/core/engine";
import { freeName, grid, paragraph, wordsOfLine } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import { CurrentEngine, type Work } from "../log/services.ts";
import { campaignsOf, requireOperator } from "../operations/access.ts";
import { found } from "../operations/founding/founding.ts";
import { defineForServer, type Operation, type WriteCall } from "../operations/operation.ts";
import { playCommand } from "../operations/play/playing.ts";
import { whatIf } from "../operations/timelines/corrections.ts";
import { written } from "../operations/write-result.ts";
import { DEMO_NAME, DEMO_SCRIPT, DEMO_SEED, SECOND_DM, type Step } from "./script.ts";

export const demo: Operation = defineForServer({
  name: "demo",
  summary: "Play out a sample campaign to look around in",
  role: "owner",
  writes: true,
  fields: {},
  answer: Founded,
  run: (request) =>
    Effect.gen(function* () {
      yield* requireOperator(request.caller, "demo");
      const taken = (yield* campaignsOf(request.caller)).map(({ name }) => ({ id: name, name }));
      const campaign = freeName(taken, DEMO_NAME);
      return { ...(yield* found({ ...request, ask: false }, campaign, DEMO_SEED, playDemo)), campaign };
    }),
  display: ({ campaign, events }) => [
    paragraph(`The sample campaign ${campaign} is ready: ${events.length} events, on two timelines. Try:`),
    grid(
      [],
      [
        ["silvercord state", "where everyone is"],
        ["silvercord log", "what happened"],
        ["silvercord diff main cord-held", "what one save would have changed"],
        ["silvercord serve", "all of it in a browser"],
      ],
    ),
  ],
});

function playDemo(call: WriteCall): Work<Omit<Founded, "campaign">> {
  return Effect.gen(function* () {
    yield* call.writer.record(MemberInvited.make(SECOND_DM));
    yield* Effect.forEach(DEMO_SCRIPT, (step) => playStep(call, step));
    const save = call.writer.events
      .filter(DiceRolled.is)
      .findLast(({ data }) => data.purpose === "cord-save");
    yield* whatIf.run({ ...call, dice: [], input: { seq: save?.seq ?? 0, faces: "17", as: "cord-held" } });
    return yield* written(call, []);
  });
}

function playStep(call: WriteCall, { line, dice = [], by = call.actor }: Step): Work<unknown> {
  return CurrentEngine.use((engine) => {
    const typed = readCommand(engine, wordsOfLine(line));
    if (!typed) return fail(`The demo's script has no command in "${line}".`);
    return playCommand({ ...call, actor: by, input: typed.input, dice }, typed.command.name);
  });
}
