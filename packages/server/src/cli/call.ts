import { type CommandBody, Displayed, type Input, pathOf, valuesOf } from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE, jsonReader } from "@silvercord/core/text";
import type { Operation } from "../operations/operation.ts";
import { answerLost, type Client, notOurServer, textOf } from "./client.ts";

export type Call = Required<Omit<CommandBody, "expectedHead">>;

const readDisplayed = jsonReader(Displayed);

/** Sends one command or query, and returns its answer with the layout for it. */
export async function call(client: Client, operation: Operation, body: Call): Promise<Displayed> {
  const path = (operation.scope === "campaign" ? `${client.timelinePath}/` : "") + pathOf(operation);
  const headers = { Accept: DISPLAY_MEDIA_TYPE };
  const response = await (operation.writes
    ? client.request(path, new URLSearchParams(), { method: "POST", headers, body: JSON.stringify(body) })
    : client.request(path, queryOf({ ...body.input, given: body.dice }), { headers }));
  const displayed = readDisplayed(await textOf(response));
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
