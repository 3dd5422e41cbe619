import { type Input, pathOf } from "@silvercord/core/engine";
import { createApi } from "@silvercord/server/http/api";
import { makeRuntime } from "@silvercord/server/runtime";
import { SILVERCORD } from "@silvercord/server/silvercord";
import { query } from "@silvercord/server/store/database";
import { sql } from "kysely";
import { onTestFinished } from "vitest";
import { HERALDS } from "./heralds.ts";
import { CATALOGUE, readLine, worldOf } from "./service.ts";

export const WARDENS = [
  "character add Odo --class cleric --level 16 --hp 66 --int 12 --save-magic 9 --system-shock 90",
  "party add Wardens Odo",
];
export const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";
export const SEVERED = { dice: ["wind-check=3", "wind-effect=20", "cord-save=2"] };

export interface Extras {
  campaign?: string;
  timeline?: string;
  actor?: string;
  asPlayer?: boolean;
  token?: string;
  dice?: string[];
  ask?: boolean;
  yes?: boolean;
  /** As from a terminal or the console. */
  attended?: boolean;
  expectedHead?: number;
  headers?: Record<string, string>;
}

/** The API in this process. With a token it acts as that member, and otherwise as the operator. */
export function openApi(database = ":memory:", game = SILVERCORD) {
  const runtime = makeRuntime(game, database);
  onTestFinished(runtime.close);
  const app = createApi(runtime);

  const request = async (
    path: string,
    { token, actor, asPlayer, headers }: Extras = {},
    init: RequestInit = {},
  ) => {
    const url = new URL(`http://localhost/api/${path}`);
    if (actor) url.searchParams.set("actor", actor);
    if (asPlayer) url.searchParams.set("asPlayer", "true");
    const all = { ...headers, ...(token && { Authorization: `Bearer ${token}` }) };
    return app.request(url, { ...init, headers: all }, { inProcess: !token });
  };

  const send = (name: string, input: Input, extras?: Extras) => {
    const { path, init } = requestOf(name, input, extras, game.operations);
    return request(path, extras, init);
  };

  const sendLine = (line: string, extras?: Extras) => {
    const { name, input } = readLine(line, game.operations);
    return send(name, input, extras);
  };

  /** A line as it would be typed. It must succeed. */
  const run = async (line: string, extras?: Extras) => {
    const response = await sendLine(line, extras);
    const body = await response.json();
    if (!response.ok) throw new Error(`"${line}" was refused: ${body.detail}`);
    return body;
  };

  const runSql = (statement: string) =>
    runtime.run(query(async (db) => (await sql.raw(statement).execute(db)).rows));

  /** Every stored event, of every campaign. */
  const rows = () => runSql("select * from events order by campaign, position");

  return {
    runtime,
    app,
    request,
    send,
    sendLine,
    run,
    runSql,
    rows,
    async play(lines: string[], extras?: Extras) {
      for (const line of lines) await run(line, extras);
    },
    /** The problem that a line meets. It must be refused, and must write nothing. */
    async refusal(line: string, extras?: Extras) {
      const count = async () => (await runSql("select count(*) as events from events"))[0].events;
      const before = await count();
      const response = await sendLine(line, extras);
      if (response.ok) throw new Error(`"${line}" was not refused.`);
      if ((await count()) !== before) throw new Error(`"${line}" was refused, but wrote events.`);
      return response.json();
    },
    world: (timeline?: string, seq?: number) => runtime.run(worldOf(timeline, seq)),
    /** Lifts the database's own protection, as someone with the file could. */
    async allowTampering() {
      const triggers = database.startsWith("postgres")
        ? ["events_append_only on events"]
        : ["events_no_update", "events_no_delete", "events_no_replace"];
      for (const trigger of triggers) await runSql(`drop trigger ${trigger}`);
    },
  };
}
export type Api = ReturnType<typeof openApi>;

/** A seeded campaign with the Heralds in it. */
export async function heraldsCampaign(database?: string) {
  const api = openApi(database);
  await api.play(["init Veil --seed tests", ...HERALDS]);
  return api;
}

export function statuses({ characters }) {
  return Object.fromEntries(characters.map(({ name, status }) => [name, status]));
}

export function rollsIn(events, purpose?: string) {
  return events.filter(
    ({ type, data }) => type === "DiceRolled" && (purpose === undefined || data.purpose === purpose),
  );
}

/** The request that a typed line makes. */
export function requestFor(line: string, extras?: Extras) {
  const { name, input } = readLine(line);
  return requestOf(name, input, extras);
}

function requestOf(
  name: string,
  input: Input,
  extras: Extras = {},
  operations = CATALOGUE,
): { path: string; init: RequestInit } {
  const operation = operations.find((each) => each.name === name);
  if (!operation) throw new Error(`There is no entry "${name}".`);
  const { campaign = "-", timeline = "-", dice = [], ask, yes, attended, expectedHead } = extras;
  const place = `campaigns/${encodeURIComponent(campaign)}/timelines/${encodeURIComponent(timeline)}/`;
  const path = (operation.scope === "campaign" ? place : "") + pathOf(operation);
  if (operation.writes)
    return {
      path,
      init: { method: "POST", body: JSON.stringify({ input, dice, ask, yes, attended, expectedHead }) },
    };
  const pairs = Object.entries({ ...input, given: dice }).flatMap(([key, value]) =>
    [value].flat().map((each) => [key, typeof each === "object" ? JSON.stringify(each) : String(each)]),
  );
  return { path: `${path}?${new URLSearchParams(pairs)}`, init: {} };
}
