import {
  type CommandBody,
  Displayed,
  EVENT_STREAM,
  type Input,
  Progress,
  pathOf,
  valuesOf,
} from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE, jsonReader } from "@silvercord/core/text";
import type { Operation } from "../operations/operation.ts";
import { answerLost, type Client, notOurServer, readProblem, refusalIn, textOf } from "./client.ts";
import { showProgress } from "./output.ts";

export type Call = Required<Omit<CommandBody, "expectedHead">>;

const readDisplayed = jsonReader(Displayed);
const readProgress = jsonReader(Progress);

/** Sends one command or query, and returns its answer with the layout for it. */
export async function call(client: Client, operation: Operation, body: Call): Promise<Displayed> {
  const path = (operation.scope === "campaign" ? `${client.timelinePath}/` : "") + pathOf(operation);
  const headers = { Accept: operation.slow ? EVENT_STREAM : DISPLAY_MEDIA_TYPE };
  const response = await (operation.writes
    ? client.request(path, new URLSearchParams(), { method: "POST", headers, body: JSON.stringify(body) })
    : client.request(path, queryOf({ ...body.input, given: body.dice }), { headers }));
  const displayed = operation.slow
    ? await afterProgress(response).finally(showProgress)
    : readDisplayed(await textOf(response));
  if (!displayed)
    throw operation.writes ? answerLost() : notOurServer("Its answer was cut short or cannot be read.");
  return displayed;
}

export function queryOf(input: Input): URLSearchParams {
  return new URLSearchParams(
    Object.entries(input).flatMap(([key, value]) =>
      valuesOf(value).map((each): [string, string] => [key, String(each)]),
    ),
  );
}

async function afterProgress(response: Response): Promise<Displayed | undefined> {
  const { messagesIn } = await import("./messages.ts");
  for await (const batch of messagesIn(response)) {
    for (const { event, data } of batch) {
      if (event === "answer") return readDisplayed(data);
      const problem = event === "problem" && readProblem(data);
      if (problem) throw refusalIn(problem);
      showProgress(readProgress(data));
    }
  }
  return undefined;
}
