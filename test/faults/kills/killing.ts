import { setTimeout as sleep } from "node:timers/promises";
import { fastFaces } from "@silvercord/core/dice";
import { IS_LONG, SEED } from "@silvercord/core/testing";
import { expect } from "vitest";
import { contentsOf, type Observer, until } from "./databases.ts";
import type { Victim } from "./victims.ts";

export interface Trial {
  readonly observer: Observer;
  /** The database that each run starts from; without one, it starts from nothing. */
  readonly template?: string;
  readonly victim: Victim;
  readonly lines: readonly string[];
  /** Shows that the database is fit for use, after each kill. */
  readonly recover: (database: string) => Promise<void>;
}

const KILLS = IS_LONG ? 12 : 2;
const MOST_TRIES = KILLS + 25;

/**
 * Runs the lines once to learn how long each takes and what it leaves, and then again and again on new copies,
 * killing the program within one of them. It goes on until it has hit both an open write and a finished one.
 */
export async function killRepeatedly(trial: Trial, salt: number) {
  const { durationsMs, stages } = await calibrate(trial);
  const die = fastFaces(SEED + salt);
  const counts = { kills: 0, before: 0, during: 0, after: 0, "after, untold": 0, "acknowledged, found": 0 };
  let fraction = 0;
  for (let tries = 0; counts.kills < KILLS || counts.during === 0 || counts.after === 0; tries++) {
    expect(tries, `The kills keep missing the write: ${JSON.stringify(counts)}`).toBeLessThan(MOST_TRIES);
    const index = die(trial.lines.length) - 1;
    const chance = die(1000) / 1000;
    // The planned kills take a slice of the time each. Any more come later, or lie in wait for the write, which is brief.
    if (tries < KILLS) fraction = (1.2 * (tries + chance)) / KILLS;
    else if (counts.after === 0) fraction = 2 * Math.max(fraction, 0.5);
    const moment = tries >= KILLS && counts.after > 0 ? "writing" : fraction * durationsMs[index];

    const database = await trial.observer.create(trial.template);
    const kill = await killOnce(trial, database, index, moment);
    if (!kill) continue;

    const when = moment === "writing" ? "in the write of" : `${fraction.toFixed(2)} of the way through`;
    const where = `Killed ${when} "${trial.lines[index]}" (seed ${SEED})`;
    const [before, whole, found] = [stages[index], stages[index + 1], await contentsOf(database)];
    const allowed = kill.isAcknowledged ? [whole] : [before, whole];
    // Making a database and writing its first command are two transactions.
    if (!kill.isAcknowledged && before.schema === "") allowed.push({ ...whole, data: "" });
    expect(allowed, where).toContainEqual(found);
    await trial.recover(database);

    const hasLanded = found.schema === whole.schema && found.data === whole.data;
    const phase = hasLanded ? "after" : kill.wasWriting ? "during" : "before";
    counts.kills++;
    counts[phase]++;
    counts["after, untold"] += Number(hasLanded && !kill.isAcknowledged);
    counts["acknowledged, found"] += index + Number(kill.isAcknowledged);
  }
  return counts;
}

async function calibrate({ observer, template, victim, lines }: Trial) {
  const stages = [await contentsOf(await observer.create(template))];
  const durationsMs = [];
  const database = await observer.create(template);
  const { begin, end } = await victim(database, observer);
  for (const line of lines) {
    const { acknowledged } = await begin(line);
    const started = performance.now();
    expect(await acknowledged).toBe(true);
    durationsMs.push(performance.now() - started);
    stages.push(await contentsOf(database));
    expect(stages.at(-1), `"${line}" must change something`).not.toEqual(stages.at(-2));
  }
  await end();
  return { durationsMs, stages };
}

/** Undefined if the program had ended by itself. */
async function killOnce(
  { observer, victim, lines }: Trial,
  database: string,
  index: number,
  moment: number | "writing",
) {
  const { begin } = await victim(database, observer);
  for (const line of lines.slice(0, index)) expect(await (await begin(line)).acknowledged).toBe(true);
  const { program, acknowledged } = await begin(lines[index]);
  let isOver = false;
  void acknowledged.then(() => (isOver = true));
  if (moment === "writing") await until(async () => isOver || (await observer.isWriting(database)));
  else await Promise.race([sleep(moment), acknowledged]);
  // It is frozen first, so that the database can be asked what it was doing at the moment of its death.
  program.child.kill("SIGSTOP");
  const wasWriting = await observer.isWriting(database);
  const { status } = await program.stop("SIGKILL");
  await observer.settled(database);
  return status === null ? { wasWriting, isAcknowledged: await acknowledged } : undefined;
}
