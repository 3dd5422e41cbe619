import { transaction } from "@silvercord/server/store/transaction";
import * as Effect from "effect/Effect";
import { taskFor } from "../support/service.ts";
import { PARTIES } from "./lived-in.ts";

const PLANES = ["Elysium", "Hades", "Nirvana", "Limbo", "Arcadia"];
const TURNS_IN_GAME_SESSION = 24;
const TURNS_IN_TRANSACTION = 8;

/** Makes the function that plays on, through the real commands, until the campaign has so many events. */
export function player(service) {
  let [turn, events] = [0, 0];
  const play = (line: string, extras) =>
    taskFor(line, extras).pipe(
      Effect.map((answer) => (events = answer.events.at(-1).position)),
      // The wind can leave a party where the next trip was to take it.
      Effect.catchIf(
        ({ kind }) => kind === "rule" && /^(travel|return)/.test(line),
        () => Effect.void,
      ),
    );
  return async (size: number) => {
    while (events < size) {
      const turns = Effect.gen(function* () {
        for (let count = 0; count < TURNS_IN_TRANSACTION && events < size; count += 1, turn += 1) {
          for (const [line, extras] of commandsOf(turn)) yield* play(line, extras);
        }
      });
      // Many commands to a transaction, only so that making the log does not wait on the disk.
      await service.run(transaction(turns));
    }
    return events;
  };
}

function commandsOf(turn: number) {
  const party = PARTIES[turn % PARTIES.length];
  const extras = { actorName: turn % 2 === 0 ? undefined : "Second", dice: ["cord-save=20"] };
  const step = turn % TURNS_IN_GAME_SESSION;
  return [
    ...(step < 2 ? [["session start", extras]] : []),
    [`travel astral ${party} --to ${PLANES[turn % PLANES.length]} --by astral-spell --auto`, extras],
    [`roll 2d6+3 --for "morale of the guards"`, extras],
    [`roll d20 --for "a bargain"`, { ...extras, dice: [`roll=${(turn % 20) + 1}`] }],
    [`damage ${party}2 2d8`, extras],
    [`heal ${party}2`, extras],
    [`note "The ${party} trade a rumour for a night's shelter, and leave before dawn"`, extras],
    [`return ${party} --auto`, extras],
    ...(step >= TURNS_IN_GAME_SESSION - 2 ? [["session end", extras]] : []),
  ];
}
