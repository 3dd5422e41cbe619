// Which of a casting's flags would come to nothing. The DM is asked about those, and a script is told.

import { flagFor, type Input } from "../../../engine/catalogue/form.ts";
import { listOf } from "../../../text/words.ts";
import { thePlane } from "../../foundation/planes/planes.ts";
import { measuresReadBy } from "../figures.ts";
import { isWasted, type SpellEffect } from "../ruling.ts";
import { type Aim, CASTING_FIELDS } from "./casting.ts";
import { bearersOf } from "./lasting.ts";
import { reachedByAmount } from "./life.ts";

const READ_BY_EFFECT: Readonly<Partial<Record<SpellEffect, readonly string[]>>> = {
  "dispel-evil": ["summoned"],
  "dispel-good": ["summoned"],
  "dispel-magic": ["chance"],
  free: ["wish", "years"],
  "magic-jar": ["turns"],
  raise: ["chance"],
  resurrect: ["chance"],
  "true-seeing": ["level"],
};

export function doubtFlags(aim: Aim, typed: Input): string[] {
  const { name, plane, ruling, given } = aim;
  // Magic that comes to nothing says so itself.
  if (!given.works && (isWasted(ruling) || ruling.outcome === "unknown")) return [];
  const read = flagsReadBy(aim);
  const unread = [...Object.keys(CASTING_FIELDS), "class"].filter(
    (key) => typed[key] !== undefined && typed[key] !== false && !read.includes(key),
  );
  const spared = aim.targets.filter((who) => !reachedByAmount(aim).includes(who));
  const advice = [
    unread.includes("amount") &&
      (spared.length > 0 ? " Say --does harm or --does heal." : " Name a --target."),
    unread.includes("works") && " To overrule the chart, give --result works.",
  ];
  const flags = `${listOf(unread.map(flagFor))} ${unread.length > 1 ? "make" : "makes"}`;
  return unread.length === 0
    ? []
    : [`${flags} no difference to ${name} on ${thePlane(plane)}.${advice.filter(Boolean).join("")}`];
}

function flagsReadBy(aim: Aim): string[] {
  const { ruling, given, targets, plane } = aim;
  const { changes, spellEffect, leaves, formulas = [], reads = [] } = ruling;
  const reached = reachedByAmount(aim);
  const deals =
    ruling.usualAmount !== undefined && reached.length > 0 && targets.every((who) => reached.includes(who));
  const areWorkedOut = !changes && !spellEffect && !isWasted(ruling) && plane.family !== "prime";
  const isChancy = changes?.some(({ failPercent, backfirePercent }) => failPercent ?? backfirePercent);
  const provided = (is: unknown, ...flags: string[]): string[] => (is ? flags : []);
  return [
    "result",
    "to",
    ...reads,
    ...((spellEffect && READ_BY_EFFECT[spellEffect]) ?? []),
    ...(areWorkedOut ? measuresReadBy(formulas) : []),
    ...provided(!isChancy, "works"),
    ...provided(deals, "amount", "does"),
    ...provided(given.result === "backfires", "amount"),
    ...provided(bearersOf(aim).length > 0, "for", "condition", leaves?.pounds?.of ?? "for"),
    ...provided(leaves?.outwitted, "int", "targetInt"),
    ...provided(
      changes?.some(({ shift, judged }) => shift && !judged),
      "range",
      "area",
    ),
  ];
}
