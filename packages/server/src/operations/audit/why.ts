import {
  CommandGiven,
  DiceRolled,
  describeRoll,
  describeSource,
  type Event,
  lastSeqOf,
  noteOn,
  type Recorded,
  type RollEvent,
  rollsJustBefore,
  rulesBehind,
  settles,
  subjectOf,
  Why,
} from "@silvercord/core/engine";
import { rangeOf } from "@silvercord/core/tables";
import { type Block, footnote, grid, heading } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { commandAt, eventAt, type History, readEvents, visitEvents } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { eventField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

export const why: Operation = defineRead({
  name: "why",
  summary: "Trace an event to its command, dice, tables and rule",
  role: "dm",
  positionals: ["seq"],
  fields: { seq: eventField },
  answer: Why,
  run: (call, { seq }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const event = yield* eventAt(history, seq);
      const given = yield* commandAt(history, seq);
      const rolls = yield* rollsBehind(history, given, event);
      const { recordedAt, gameSession = null, data } = given;
      return {
        event,
        told: (yield* narratorOf(history)).line(event),
        command: { ...noteOn({ given }), recordedAt, gameSession, retelling: data.retelling ?? null },
        rolls: rolls.map((roll) => ({ seq: roll.seq, ...roll.data, shown: describeRoll(roll.data) })),
        rules: rulesBehind(yield* CurrentEngine, event, rolls),
      };
    }),
  display: displayWhy,
});

function rollsBehind(history: History, given: Recorded["given"], event: Event): Work<RollEvent[]> {
  return Effect.gen(function* () {
    if (DiceRolled.is(event)) return [event];
    const sameCommand = yield* readEvents(history, { first: given.seq, last: lastSeqOf(given) });
    if (CommandGiven.is(event)) return sameCommand.filter(DiceRolled.is).filter(({ data }) => !data.quiet);

    const rolls = new Map(rollsJustBefore(event, sameCommand).map((roll) => [roll.seq, roll]));
    const subject = subjectOf(yield* CurrentEngine, event);
    if (subject) {
      yield* visitEvents(history, { last: event.seq, type: DiceRolled.type, newestFirst: true }, (roll) => {
        if (DiceRolled.is(roll) && settles(roll.data, subject.id)) rolls.set(roll.seq, roll);
        return roll.command < subject.command ? "stop" : undefined;
      });
    }
    return [...rolls.values()].sort((one, other) => one.seq - other.seq);
  });
}

function displayWhy({ told, command, rolls, rules }: Why): Block[] {
  const circumstances = [
    `${command.recordedAt.slice(0, 16).replace("T", " ")} UTC`,
    ...(command.gameSession === null ? [] : [`game session ${command.gameSession}`]),
    ...(command.retelling === "retold" ? ["retold"] : []),
    ...(command.retelling === "implied" ? ["put in by a retelling, to take a paused trip on"] : []),
  ];
  const rows = rolls.map(({ seq, about, shown, row, ...roll }) => [
    `#${seq}`,
    about,
    shown,
    describeSource(roll),
    row ? `${row.table.name}, ${rangeOf(row)}: ${row.text}` : "",
  ]);
  return [
    { kind: "story", lines: [{ ...told, rolls: [] }] },
    heading("The command"),
    grid(
      [],
      [
        [`#${command.seq}`, command.actor, command.said],
        ["", "", circumstances.join(", ")],
      ],
    ),
    ...(rows.length > 0 ? [heading("The rolls"), grid([], rows)] : []),
    ...(rules.length > 0
      ? [
          heading("The rules"),
          grid(
            [],
            rules.map(({ text }) => [text]),
          ),
        ]
      : []),
    ...[...new Set(rules.map(({ credit }) => credit))].map((credit) => footnote(credit)),
  ];
}
