import { appendFileSync } from "node:fs";
import type { Draft } from "../engine/log/event.ts";
import { DiceRolled } from "../engine/play/dice-rolled.ts";

export interface Step {
  readonly line: string;
  readonly asPlayer: boolean;
  readonly drafts: readonly Draft[];
}

const MOST_EVENTS = 400;

/** Where SCENES_FILE is set, writes down how to play a test's scene again. Fixtures are made from these. */
export function recordScene(steps: readonly Step[]): void {
  const file = process.env.SCENES_FILE;
  const events = file ? steps.flatMap(({ drafts }) => drafts) : [];
  if (!file || events.length > MOST_EVENTS) return;
  const scene = {
    events: events.length,
    types: steps.at(-1)?.drafts.map(({ type }) => type),
    steps: steps.map(({ line, asPlayer, drafts }) => ({
      line,
      asPlayer,
      dice: drafts.flatMap(diceIn),
      actorName: drafts[0]?.actor,
    })),
  };
  appendFileSync(file, `${JSON.stringify(scene)}\n`);
}

function diceIn(draft: Draft): string[] {
  if (!DiceRolled.is(draft)) return [];
  const { purpose, faces, total } = draft.data;
  return [`${purpose}=${faces.join(",") || total}`];
}
