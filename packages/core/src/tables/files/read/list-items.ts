import { looksLikeDate, RANGE_PATTERN, readRange, type Span } from "../../ranges.ts";
import { tidied } from "../../text.ts";
import type { Line } from "./reading.ts";

/** A line of a pasted list. */
export interface Item extends Line {
  /** What it starts with, if that could be a roll or a weight. */
  readonly lead?: Lead;
  readonly indent: number;
  readonly isAfterBlank: boolean;
}

export interface Lead {
  readonly roll: string;
  readonly span: Span;
  /** Whether a full stop, a bracket or the like follows the number. */
  readonly isMarked: boolean;
  readonly rest: string;
}

const BULLET = /^[-*+•●▪◦] /;
const LEADER = /^(?: ?\.){4,}/;
const LEAD = new RegExp(
  String.raw`^[*_(]{0,2}(\d{1,7}(?:\.\d\d?)?(?: ?%|[x×])|\d{1,2}[-/]\p{L}{3}(?= )|${RANGE_PATTERN})[*_]{0,2}(?:([.):](?!\d)| ?[|=]| \p{Pd}(?= )|\p{Pd}(?= ?\p{L}))[*_]{0,2}| |$)(.*)$`,
  "iu",
);

/** The lines with something on them. A number is taken for a roll only where the list around it agrees. */
export function itemsOf(lines: readonly Line[], isWeighted: boolean): Item[] {
  let first: { readonly indent: number; readonly hasBullet: boolean } | undefined;
  const items = lines.flatMap(({ number, text: raw }, index): Item[] => {
    const text = tidied(raw);
    const found = leadOf(text.replace(BULLET, ""));
    const indent = raw.replaceAll("\t", "    ").search(/\S/);
    const [hasBullet, followsBlank] = [BULLET.test(text), lines[index - 1]?.text.trim() === ""];
    if (found) first ??= { indent, hasBullet };
    else if (text.startsWith("#") || (followsBlank && indent === 0 && !hasBullet)) first = undefined;
    // A list inside a row is part of that row. It is set further in, or has bullets that the rows lack.
    const isInner =
      found && first && ((found.isMarked && indent >= first.indent + 2) || (hasBullet && !first.hasBullet));
    const lead = isInner ? undefined : found;
    const isAfterBlank = followsBlank && !isInner;
    return text === "" || /^[-=_*]{3,}$/.test(text)
      ? []
      : [{ number, text, indent, isAfterBlank, ...(lead && { lead }) }];
  });
  if (isWeighted) return items;
  // Where each cell has a line of its own, a roll stands alone on every other line, and "2 bats" is a result.
  const isBare = (at: number): boolean => items[at]?.lead?.rest === "";
  const isResult = (at: number): boolean =>
    !isBare(at) && isBare(at - 1) && (isBare(at + 1) || isBare(at - 3));
  const numbered = items.filter(({ lead }, at) => lead && !isResult(at));
  const starts = new Map<number, number>();
  for (const { lead } of numbered) if (lead) starts.set(lead.span.min, (starts.get(lead.span.min) ?? 0) + 1);
  // Under a line that stands apart, a 1 opens a new list, and owes nothing to the one before.
  const openers = new Set(
    items.filter(
      ({ lead }, at) => lead?.span.min === 1 && items[at - 1]?.isAfterBlank && !items[at - 1]?.lead,
    ),
  );
  const leads = new Map(
    numbered.map((item, at) => [
      item,
      inContext(
        item.lead,
        openers.has(item) ? undefined : numbered[at - 1]?.lead,
        numbered[at + 1]?.lead,
        starts,
      ),
    ]),
  );
  return items.map((item) => {
    const { lead: _guess, ...line } = item;
    const lead = leads.get(item);
    return { ...line, ...(lead && { lead }) };
  });
}

export function withoutBullet(text: string): string | undefined {
  return BULLET.test(text) ? text.replace(BULLET, "") : undefined;
}

function leadOf(text: string): Lead | undefined {
  const [, roll, mark, rest = ""] = LEAD.exec(text) ?? [];
  if (roll === undefined) return undefined;
  const isRange = readRange(roll) !== undefined;
  if (!isRange && /\p{L}{3}$/u.test(roll) && !looksLikeDate(roll)) return undefined;
  // The bold of "**1. Sign:** tracks" runs on past the number.
  const [, unclosed = ""] = /^([*_]{1,2})[^*_]+$/.exec(text.slice(0, text.length - rest.length)) ?? [];
  // A weight or a date has no place in the order.
  const span = readRange(roll) ?? { min: Number.NaN, max: Number.NaN };
  return { roll, span, isMarked: mark !== undefined, rest: unclosed + rest.replace(LEADER, "").trim() };
}

function inContext(
  lead: Lead | undefined,
  before: Lead | undefined,
  after: Lead | undefined,
  starts: ReadonlyMap<number, number>,
): Lead | undefined {
  if (!lead) return undefined;
  const { min, max } = lead.span;
  // "3 - 4 goblins" is row 3, if row 4 follows or the other rows have a dash there too.
  const [, low, count] = /^(\d+) \p{Pd} (\d+)$/u.exec(lead.roll) ?? [];
  const isCount = after ? after.span.min === min + 1 || max < min : before?.isMarked && !lead.isMarked;
  if (low && isCount) {
    const rest = /^\p{L}/u.test(lead.rest) && !lead.isMarked ? ` ${lead.rest}` : `-${lead.rest}`;
    if (!lead.isMarked || /^\d/.test(lead.rest))
      return { roll: low, span: { min, max: min }, isMarked: true, rest: count + rest };
  }
  if (!before || lead.isMarked || min === before.span.max + 1 || Number.isNaN(min)) return lead;
  // A page number, or a wrapped line that starts "30 feet deep".
  const isSkipped = after ? after.span.min === before.span.max + 1 : before.isMarked;
  const hasOwnPlace = starts.get(min) === 1 && (starts.has(max + 1) || starts.has(min - 1));
  return isSkipped && !hasOwnPlace && max !== 0 && !/^\p{Lu}/u.test(lead.rest) ? undefined : lead;
}
