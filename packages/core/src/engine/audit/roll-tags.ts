import { parseDice } from "../../dice/notation.ts";
import { diceIn } from "../../dice/roll.ts";
import { folded, type Ref } from "../../text/names.ts";
import type { RollEvent } from "./causes.ts";

/** One thing that a roll can be found by, such as "die d20". Tags are stored, so their spelling must not change. */
export function tag(kind: string, value: string | number): string {
  // PostgreSQL cannot hold a NUL, or even be asked for one.
  return `${kind} ${value}`.replaceAll("\0", " ");
}

export function nameTag(kind: string, name: string): string {
  return tag(`${kind}-named`, folded(name));
}

export function tagsOf({ actor, gameSession, data }: RollEvent): string[] {
  return [
    nameTag("person", actor),
    ...refTags("party", data.party),
    ...refTags("character", data.character),
    tag("purpose", data.purpose),
    tag("source", data.source),
    ...(gameSession === undefined ? [] : [tag("session", gameSession)]),
    ...[...new Set(diceIn(parseDice(data.dice)))].map((die) => tag("die", die)),
  ];
}

/** The id finds a thing's rolls from before it was renamed, and the name its namesakes' on other timelines. */
function refTags(kind: string, thing: Ref | undefined): string[] {
  return thing ? [tag(kind, thing.id), nameTag(kind, thing.name)] : [];
}
