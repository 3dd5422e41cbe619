import { parseDice, readGiven } from "@silvercord/core/dice";
import {
  type Change,
  CommandGiven,
  DiceRolled,
  displayReport,
  findCommand,
  list,
  optional,
  type Recorded,
  Retold,
  readWords,
  rollsJustBefore,
  text,
  thrown,
} from "@silvercord/core/engine";
import { type Block, footnote, paragraph, sameName, shortened, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail, tryCore } from "../../failure.ts";
import { findGameSession } from "../../log/game-sessions.ts";
import {
  commandAt,
  commandsAfter,
  eventAt,
  type History,
  readEvents,
  visitEvents,
} from "../../log/history.ts";
import { type Work, withEngine } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { eventField, previewField, sessionField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineWrite, type Operation, type WriteOperation } from "../operation.ts";
import { openForWriting } from "../play/playing.ts";
import { requireFreeName, spareName, timelineName } from "./forks.ts";
import { retellHistory } from "./retelling.ts";

type Given = Recorded["given"];

const facesField = text("What the dice show, such as 14 or 7,4", 2000);

export const whatIf: WriteOperation = defineWrite({
  name: "whatif",
  summary: "Make a timeline in which one roll came out differently, and retell the rest",
  role: "dm",
  positionals: ["seq"],
  fields: {
    seq: eventField,
    faces: facesField,
    as: optional(timelineName("The new timeline's name")),
    preview: previewField,
  },
  answer: Retold,
  run: (call, { seq, faces, as: name = spareName(call.writer, "what-if"), preview = false }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const change = { whatIf: yield* otherFaces(history, seq, faces, "what-if") };
      yield* requireFreeName(call.writer, name);
      const from = (yield* commandAt(history, seq)).seq;
      return yield* retellHistory(call, { history, from, change, outcome: { newTimeline: name }, preview });
    }),
  display: (answer, { seq, faces }) => [
    paragraph(`What if roll #${seq} had shown ${faces}?`, "notable"),
    ...displayRetold(answer),
    ...(answer.preview
      ? []
      : [
          suggestion(
            `This is the timeline ${answer.timeline}. To make it the main one:`,
            "promote",
            answer.timeline,
          ),
        ]),
  ],
});

const amend = defineWrite({
  name: "amend",
  summary: "Correct a past command's flags or given dice, and retell the rest in place",
  role: "dm",
  positionals: ["seq", "words"],
  takesWords: true,
  fields: {
    seq: eventField,
    words: optional(list(text("The flags to correct, as that command takes them"))),
    faces: optional(facesField),
    preview: previewField,
  },
  answer: Retold,
  run: (call, { seq, words = [], faces, preview = false }) =>
    Effect.gen(function* () {
      const history = yield* openForWriting(call);
      const given = yield* commandAt(history, seq);
      if (words.length + call.dice.length === 0 && faces === undefined) {
        const how = "flags such as --to Elysium, --dice PURPOSE=FACES, or --faces for a roll";
        return yield* fail(
          `Event #${seq} belongs to: ${given.data.said}. Say what to correct: ${how}.`,
          "usage",
        );
      }
      const corrections = yield* withEngine((engine) =>
        readWords(findCommand(engine, given.data.name), words),
      );
      const change = {
        amended: { command: given.command, input: { ...given.data.input, ...corrections }, dice: call.dice },
        ...(faces !== undefined && { whatIf: yield* otherFaces(history, seq, faces, "physical") }),
      };
      return yield* retellHistory(call, {
        history,
        from: given.seq,
        change,
        outcome: { move: "amend" },
        preview,
      });
    }),
  display: displayRetold,
});

const undo = defineWrite({
  name: "undo",
  summary: "Take out your last command, any other, or a game session's, and retell the rest in place",
  role: "dm",
  positionals: ["seq"],
  fields: { seq: optional(eventField), session: sessionField, preview: previewField },
  answer: Retold,
  run: (call, { seq, session, preview = false }) =>
    Effect.gen(function* () {
      const history = yield* openForWriting(call);
      const named = seq === undefined ? undefined : yield* commandAt(history, seq);
      const commands =
        session === undefined
          ? [named ?? (yield* lastCommand(history, call.actor.name))]
          : yield* commandsOfSession(history, session, named?.seq);
      const from = commands[0]?.seq;
      if (from === undefined)
        return yield* fail(
          `Game session ${session} has no commands to undo${named ? " from there on" : ""}.`,
        );
      const change = { without: new Set(commands.map(({ command }) => command)) };
      return yield* retellHistory(call, { history, from, change, outcome: { move: "undo" }, preview });
    }),
  display: displayRetold,
});

export const RETELL_OPERATIONS: readonly Operation[] = [whatIf, amend, undo];

function otherFaces(
  history: History,
  seq: number,
  faces: string,
  source: "what-if" | "physical",
): Work<NonNullable<Change["whatIf"]>> {
  return Effect.gen(function* () {
    const event = yield* eventAt(history, seq);
    if (!DiceRolled.is(event)) {
      const sameCommand = yield* readEvents(history, {
        first: (yield* commandAt(history, seq)).seq,
        last: seq,
      });
      const roll = rollsJustBefore(event, sameCommand).at(-1);
      const help = roll ? `The roll that led to it is #${roll.seq}.` : `"silvercord rolls" lists the rolls.`;
      const { text } = (yield* narratorOf(history)).line(event);
      return yield* fail(`Event #${seq} is not a roll (${shortened(text, 80)}). ${help}`);
    }
    const rolled = yield* tryCore(() => readGiven(parseDice(event.data.dice), faces));
    return { address: event.data.address, thrown: { ...thrown(rolled, source), original: event.position } };
  });
}

/** Someone's own last command; if they have given none, anyone's. */
function lastCommand(history: History, actor: string): Work<Given> {
  return Effect.gen(function* () {
    let seq = history.head.seq;
    if (seq === 0) return yield* fail("Nothing has happened yet, so there is nothing to undo.");
    yield* visitEvents(history, { type: CommandGiven.type, newestFirst: true }, (event) => {
      if (!sameName(event.actor, actor)) return undefined;
      seq = event.seq;
      return "stop";
    });
    return yield* commandAt(history, seq);
  });
}

/** Its start and end stay, so that later game sessions keep their numbers. */
function commandsOfSession(history: History, number: number, from = 0): Work<Given[]> {
  return Effect.gen(function* () {
    const { first } = yield* findGameSession(history, number);
    const commands = yield* commandsAfter(history, Math.max(first, from - 1));
    return commands.filter(({ gameSession, data }) => gameSession === number && data.name !== "session end");
  });
}

function displayRetold({ report, notices, preview }: Retold): Block[] {
  return [
    ...displayReport(report),
    ...notices.map((notice) => footnote(notice)),
    ...(preview ? [footnote("This is a preview. Nothing was written.")] : []),
  ];
}
