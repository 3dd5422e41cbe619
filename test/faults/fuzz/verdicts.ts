import { Problem } from "@silvercord/core/engine";
import { tallyFuzz } from "@silvercord/core/testing";
import { jsonReader } from "@silvercord/core/text";
import { expect, type TaskMeta } from "vitest";
import { GARBLED } from "./awkward.ts";

type Send = () => Response | Promise<Response>;

const readProblem = jsonReader(Problem);

/** A message that is longer has repeated the input back whole. */
const LONGEST_MESSAGE = 1500;

/** Judges answers, and keeps one example of each fault, so that a run shows them all and not just the first. */
export class Verdicts {
  readonly counts = { accepted: 0, refused: 0 };
  readonly #faults = new Map<string, string>();

  /** Counts one case, and returns whether it was accepted. */
  async judge(what: string, example: unknown, send: Send) {
    const isAccepted = await this.#inspect(what, example, send);
    this.counts[isAccepted ? "accepted" : "refused"]++;
    return isAccepted;
  }

  /** A fair request, which must be answered whatever the cases have left behind. */
  async check(what: string, example: unknown, send: Send) {
    if (!(await this.#inspect(what, example, send))) this.fault(`${what} no longer answers`, example);
  }

  fault(fault: string, example: unknown) {
    const shortened = (_, value) =>
      value?.length > 300 ? `${String(value).slice(0, 200)}… (${value.length})` : value;
    this.#faults.set(fault, JSON.stringify(example, shortened));
  }

  /** There was no fault, and the cases were neither all good nor all bad. */
  conclude(meta: TaskMeta, row: string) {
    tallyFuzz(meta, row, this.counts);
    expect([...this.#faults].map(([fault, example]) => `${fault} <- ${example}`).join("\n")).toBe("");
    const { accepted, refused } = this.counts;
    expect(Math.min(accepted, refused) / (accepted + refused)).toBeGreaterThan(0.02);
  }

  async #inspect(what: string, example: unknown, send: Send) {
    try {
      const response = await send();
      const text = await response.text();
      const fault = response.ok ? faultInAnswer(text) : faultInRefusal(text);
      if (fault) this.fault(`${what}: ${fault}`, example);
      return response.ok;
    } catch (error) {
      this.fault(`${what}: ${error.stack.split("\n", 3).join("").slice(0, 400)}`, example);
      return false;
    }
  }
}

function faultInAnswer(text: string) {
  const at = text.search(GARBLED);
  return at < 0 ? undefined : `garbled: ${text.slice(Math.max(0, at - 40), at + 40)}`;
}

function faultInRefusal(text: string) {
  const problem = readProblem(text);
  if (!problem) return `not a problem document: ${text.slice(0, 80)}`;
  if (problem.status >= 500) return `${problem.status} ${problem.detail.slice(0, 200)}`;
  if (problem.detail.length > LONGEST_MESSAGE) return `too long: ${problem.detail.slice(0, 20)}`;
  return faultInAnswer(problem.detail);
}
