import {
  CommandGiven,
  DiceRolled,
  describeBrought,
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
  workingBehind,
} from "@silvercord/core/engine";
import { rangeOf } from "@silvercord/core/tables";
import { type Block, footnote, grid, headedRows, heading } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { correctionsIn } from "../../log/corrections.ts";
import {
  commandAt,
  eventAt,
  eventsAtPositions,
  findByOrigin,
  type History,
  readEvents,
  seqOf,
  visitEvents,
} from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { eventField } from "../fields.ts";
import { audienceFor, campaignOf, openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

export const why: Operation = defineRead({
  name: "why",
  summary: "Trace an event to its command, dice, tables and rule",
  role: "observer",
  positionals: ["seq"],
  fields: { seq: eventField },
  answer: Why,
  run: (call, input) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const { sees, asTold } = yield* audienceFor(call);
      const seq = yield* seqOf(history, input.seq);
      const event = yield* eventAt(history, seq);
      if (!sees(event))
        return yield* fail('That event is hidden from you. A DM can show it with "reveal".', "forbidden");
      const given = yield* commandAt(history, seq);
      const sameCommand = yield* readEvents(history, { first: given.seq, last: lastSeqOf(given) });
      const rolls = (yield* rollsBehind(history, given, event, sameCommand)).filter(sees);
      const corrections = yield* correctionsIn(call.campaign.id, yield* campaignOf(call));
      const { recordedAt } =
        (yield* eventsAtPositions(call.campaign.id, [given.command])).get(given.command) ?? given;
      const { gameSession = null, data } = given;
      const isTold = sees(given) || (data.role === "player" && given.actor === call.actor.name);
      return {
        event,
        told: (yield* narratorOf(history)).line(asTold(event)),
        command: {
          ...noteOn({ given }),
          ...(!isTold && { said: "" }),
          ...(sees(given) && { lastSeq: lastSeqOf(given) }),
          recordedAt,
          gameSession,
          retelling: data.retelling ?? null,
          ...(data.merged && { merged: data.merged }),
        },
        rolls: rolls.map((roll) => ({ seq: roll.seq, ref: roll.ref, ...corrections.audited(roll, sees) })),
        working: workingBehind(yield* CurrentEngine, event, rolls, sameCommand.filter(sees)),
        rules: rulesBehind(yield* CurrentEngine, event, rolls),
      };
    }),
  display: displayWhy,
});

function rollsBehind(
  history: History,
  given: Recorded["given"],
  event: Event,
  sameCommand: readonly Event[],
): Work<RollEvent[]> {
  return Effect.gen(function* () {
    if (DiceRolled.is(event)) return [event];
    if (CommandGiven.is(event)) return sameCommand.filter(DiceRolled.is).filter(({ data }) => !data.quiet);

    const rolls = new Map(rollsJustBefore(event, sameCommand).map((roll) => [roll.seq, roll]));
    const subject = subjectOf(yield* CurrentEngine, event);
    if (subject) {
      const first = (yield* findByOrigin(history, subject.command))?.seq ?? given.seq;
      yield* visitEvents(
        history,
        { first, last: event.seq, type: DiceRolled.type, newestFirst: true },
        (roll) => {
          if (DiceRolled.is(roll) && settles(roll.data, subject.id)) rolls.set(roll.seq, roll);
          return undefined;
        },
      );
    }
    return [...rolls.values()].sort((one, other) => one.seq - other.seq);
  });
}

function displayWhy({ told, command, rolls, working, rules }: Why): Block[] {
  const circumstances = [
    `${command.recordedAt.slice(0, 16).replace("T", " ")} UTC`,
    ...(command.gameSession === null ? [] : [`game session ${command.gameSession}`]),
    ...(command.merged ? [describeBrought(command.merged)] : []),
    ...(command.retelling === "retold" ? ["retold"] : []),
    ...(command.retelling === "inserted" ? ["put into the past"] : []),
    ...(command.retelling === "implied" ? ["put in by a retelling, to take a paused trip on"] : []),
  ];
  const rows = rolls.map(({ seq, ref, about, shown, row, ...roll }) => [
    `#${seq}`,
    ref,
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
        [`#${command.seq}`, command.ref, command.actor, command.said],
        ["", "", "", circumstances.join(", ")],
      ],
    ),
    ...(rows.length > 0 ? [heading("The rolls"), grid([], rows)] : []),
    ...headedRows(
      "The working",
      working.map((line) => [line]),
    ),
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
