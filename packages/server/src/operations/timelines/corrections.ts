import { parseDice, readGiven } from "@silvercord/core/dice";
import {
  type Change,
  type Command,
  CommandGiven,
  DiceRolled,
  displayReport,
  endGameSession,
  eventRef,
  fieldNamed,
  findCommand,
  flag,
  flagFor,
  type Input,
  list,
  optional,
  type Recorded,
  Retold,
  readCommand,
  readWords,
  rollsJustBefore,
  TimelineMade,
  text,
  type World,
} from "@silvercord/core/engine";
import {
  type Block,
  commandLine,
  footnote,
  paragraph,
  refuse,
  sameName,
  shortened,
  suggestion,
} from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Record from "effect/Record";
import { fail, tryCore } from "../../failure.ts";
import {
  commandAt,
  commandsAfter,
  eventAt,
  type History,
  readEvents,
  seqOf,
  visitEvents,
} from "../../log/history.ts";
import { type Work, withEngine } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ } from "../../store/events.ts";
import { requireRole } from "../access.ts";
import { eventField, previewField, reasonField, sessionField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineWrite, type Operation, type WriteCall, type WriteOperation } from "../operation.ts";
import { requireUnarchived } from "../play/playing.ts";
import { findGameSession } from "../story/game-sessions.ts";
import { askOrTell } from "../write-result.ts";
import { spareName, timelineName } from "./forks.ts";
import { NEW_ROLL, type Plan, retellHistory } from "./retelling.ts";
import { isOwnMergeSince, takingBack } from "./taking-back.ts";

type Given = Recorded["given"];

const IN_PLACE_OR_NOT = {
  as: optional(timelineName("Leave this timeline as it is, and make the result a new one with this name")),
  reason: reasonField,
  preview: previewField,
};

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
  run: (call, { faces, as = spareName(call.writer, "what-if"), preview, ...input }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const seq = yield* seqOf(history, input.seq);
      const change = { replaced: yield* otherFaces(history, seq, faces) };
      const from = (yield* commandAt(history, seq)).seq;
      return yield* retellHistory(call, {
        history,
        from,
        change,
        outcome: { newTimeline: as },
        dice: call.dice,
        preview,
      });
    }),
  display: (answer, { seq, faces }) => [
    paragraph(`What if roll ${typeof seq === "number" ? `#${seq}` : seq} had shown ${faces}?`, "notable"),
    ...displayRetold(answer),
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
    unset: optional(list(text("Take this argument away, such as party", 60))),
    faces: optional(facesField),
    ...IN_PLACE_OR_NOT,
  },
  answer: Retold,
  run: (call, { words = [], unset = [], faces, reason, preview, ...input }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const seq = yield* seqOf(history, input.seq);
      const given = yield* commandAt(history, seq);
      const command = yield* withEngine((engine) => findCommand(engine, given.data.name));
      // Where the command has an --as of its own, that is the one meant, unless this corrects something else too.
      const isItsOwnAs = "as" in command.fields && words.length + unset.length === 0 && faces === undefined;
      const [as, flags] =
        isItsOwnAs && input.as !== undefined ? [undefined, ["--as", input.as]] : [input.as, words];
      const [dice, fresh] = [false, true].map((isNew) =>
        call.dice.filter((each) => each.startsWith(NEW_ROLL) === isNew),
      );
      if (flags.length + unset.length + call.dice.length === 0 && faces === undefined) {
        const how = "flags such as --to Elysium, --unset FIELD, --dice PURPOSE=FACES, or --faces for a roll";
        return yield* fail(
          `Event #${seq} belongs to: ${given.data.said}. Say what to correct: ${how}.`,
          "usage",
        );
      }
      const notices = yield* askOrTell(
        call,
        as === input.as
          ? []
          : [
              `Here --as corrects the --as of ${command.name}, in place. For a new timeline, give both: amend ${given.ref} --as NAME -- --as TEXT`,
            ],
      );
      const corrected = yield* tryCore(() => amendedInput(command, given.data.input, flags, unset));
      const change = {
        amended: { command: given.command, input: corrected, dice: dice ?? [] },
        ...(faces !== undefined && { replaced: yield* otherFaces(history, seq, faces) }),
      };
      const outcome = yield* outcomeOf(history, "amend", as);
      const plan = { history, from: given.seq, change, outcome, dice: fresh ?? [], reason, preview };
      const answer = yield* retellHistory(call, plan);
      return { ...answer, notices: [...notices, ...answer.notices] };
    }),
  display: displayRetold,
});

const insert = defineWrite({
  name: "insert",
  summary: "Put a command into the past, and retell the rest in place",
  role: "dm",
  positionals: ["words"],
  takesWords: true,
  fields: {
    words: list(text("The command, as you would type it")),
    before: eventRef("It goes just before the command that this event belongs to", 1, LAST_POSSIBLE_SEQ),
    ...IN_PLACE_OR_NOT,
  },
  answer: Retold,
  run: (call, { words, before, as, reason, preview }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const { seq: from } = yield* commandAt(history, yield* seqOf(history, before));
      const typed = yield* withEngine((engine) => readCommand(engine, words));
      if (!typed)
        return yield* fail(
          `"${shortened(commandLine(words), 80)}" is no command that plays. "silvercord --help" lists the usual ones.`,
          "usage",
        );
      yield* requireRole(call.actor, typed.command.role, typed.command.name);
      const change = { inserted: { name: typed.command.name, input: typed.input, actor: call.actor } };
      const outcome = yield* outcomeOf(history, "insert", as);
      return yield* retellHistory(call, { history, from, change, outcome, dice: call.dice, reason, preview });
    }),
  display: displayRetold,
});

const undo = defineWrite({
  name: "undo",
  summary: "Take out your last command, any other, a game session's or a merge, and retell the rest in place",
  role: "dm",
  positionals: ["seq"],
  fields: {
    seq: optional(eventField),
    session: sessionField,
    merge: flag("Take back the latest merge"),
    ...IN_PLACE_OR_NOT,
  },
  answer: Retold,
  run: (call, { seq, session, merge, as, reason, preview }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const isBare = seq === undefined && session === undefined;
      if (merge && !isBare)
        return yield* fail("Give --merge by itself, with no event or game session.", "usage");
      const last = isBare && !merge ? yield* lastCommand(history, call.actor.name) : undefined;
      if (merge || (isBare && isOwnMergeSince(call, history, last?.command ?? 0))) {
        const outcome = yield* outcomeOf(history, "undo", as);
        const { source, notices, ...plan } = yield* takingBack(call, history);
        const answer = yield* retellHistory(call, { ...plan, outcome, dice: call.dice, reason, preview });
        return {
          ...answer,
          mergeTakenBack: source,
          notices: [...notices, ...answer.notices],
        };
      }
      const named = seq === undefined ? undefined : yield* commandAt(history, yield* seqOf(history, seq));
      const commands =
        session === undefined
          ? [named ?? last ?? (yield* noCommandOn(history))]
          : yield* commandsOfSession(call, history, session, named?.seq);
      const from = commands[0]?.seq;
      if (from === undefined)
        return yield* fail(
          `Game session ${session} has no commands to undo${named ? " from there on" : ""}.`,
        );
      const change = { without: new Set(commands.map(({ command }) => command)) };
      const outcome = yield* outcomeOf(history, "undo", as);
      return yield* retellHistory(call, { history, from, change, outcome, dice: call.dice, reason, preview });
    }),
  display: displayRetold,
});

export const RETELL_OPERATIONS: readonly Operation[] = [whatIf, amend, insert, undo];

function outcomeOf(
  history: History,
  move: "undo" | "amend" | "insert",
  as: string | undefined,
): Work<Plan["outcome"]> {
  return as === undefined
    ? Effect.as(requireUnarchived(history), { move })
    : Effect.succeed({ newTimeline: as });
}

function amendedInput(
  command: Command<World>,
  recorded: Input,
  flags: readonly string[],
  unset: readonly string[],
): Input {
  const corrections = readWords(command, flags);
  const taken = unset.map((word) => fieldNamed(command, word));
  const both = taken.find((key) => key in corrections);
  if (both) refuse(`Give ${flagFor(both)} or unset it, but not both.`, "usage");
  return { ...Record.filter(recorded, (_value, key) => !taken.includes(key)), ...corrections };
}

function otherFaces(history: History, seq: number, faces: string): Work<NonNullable<Change["replaced"]>> {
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
    return { address: event.data.address, rolled };
  });
}

/** The one that they gave last, wherever it now stands: an insertion goes in earlier than what was played before it. */
function lastCommand(history: History, actor: string): Work<Given | undefined> {
  return Effect.gen(function* () {
    let last: Given | undefined;
    yield* visitEvents(history, { type: CommandGiven.type, newestFirst: true }, (event) => {
      if (last && event.position < last.command) return "stop";
      const isTheirs =
        CommandGiven.is(event) && sameName(event.actor, actor) && event.data.retelling !== "implied";
      if (isTheirs && event.command > (last?.command ?? 0)) last = event;
      return undefined;
    });
    return last;
  });
}

function noCommandOn({ head, timeline }: History): Work<never> {
  return fail(
    head.seq === 0
      ? "Nothing has happened yet, so there is nothing to undo."
      : `You have given no command on the timeline ${timeline.name}. To undo another's, name it.`,
  );
}

/** Its start and end stay, so that later game sessions keep their numbers. */
function commandsOfSession(call: WriteCall, history: History, number: number, from = 0): Work<Given[]> {
  return Effect.gen(function* () {
    const { start } = yield* findGameSession(call, history, number);
    const commands = yield* commandsAfter(history, Math.max(start.seq, from - 1));
    return commands.filter(
      ({ gameSession, data }) => gameSession === number && data.name !== endGameSession.name,
    );
  });
}

function displayRetold({ report, notices, preview, events, timeline }: Retold): Block[] {
  const isNewTimeline = events.some((event) => TimelineMade.is(event) && event.data.kind === "what-if");
  return [
    ...displayReport(report),
    ...notices.map((notice) => footnote(notice)),
    ...(preview ? [footnote("This is a preview. Nothing was written.")] : []),
    ...(isNewTimeline
      ? [suggestion(`This is the timeline ${timeline}. To make it the main one:`, "promote", timeline)]
      : []),
  ];
}
