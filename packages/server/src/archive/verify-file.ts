import {
  type Claim,
  type EventReader,
  inStage,
  type Link,
  type OnProgress,
  pointsBackTo,
  type Verified,
} from "@silvercord/core/engine";
import type { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { audit, FOREKNOWN_TYPES } from "../operations/audit/auditing.ts";
import { openArchive } from "./read.ts";

/** Checks an export with no database. It is read twice: first to learn which events later ones point back to. */
export function verifyFile(
  reader: EventReader,
  open: () => ReadableStream<Uint8Array>,
  receipt: string | undefined,
  progress?: OnProgress,
): Effect.Effect<Verified, Refusal> {
  return Effect.gen(function* () {
    const foreknown: Link[] = [];
    const pointedTo = new Map<string, Link | undefined>();
    const survey = yield* openArchive(open(), inStage(progress, 0, 2));
    for (let page = yield* survey.nextPage; page.length > 0; page = yield* survey.nextPage) {
      for (const link of page) {
        if ("type" in link && FOREKNOWN_TYPES.includes(link.type)) foreknown.push(link);
        const earlier = pointsBackTo(reader, link);
        if (earlier) pointedTo.set(keyOf(earlier), undefined);
      }
    }

    const keepIfPointedTo = (link: Link): void => {
      for (const key of [keyOf({ position: link.position }), keyOf({ line: link.line, seq: link.seq })]) {
        if (pointedTo.has(key)) pointedTo.set(key, link);
      }
    };
    const { header, nextPage } = yield* openArchive(open(), inStage(progress, 1, 2));
    const ledger = {
      length: header.events,
      foreknown,
      nextPage: Effect.tap(nextPage, (page) => Effect.sync(() => page.forEach(keepIfPointedTo))),
      find: (about: Claim["about"]) => Effect.succeed(pointedTo.get(keyOf(about))),
      whereIs: ({ position }: { readonly position: number | null }) =>
        Effect.succeed(`(position ${position} in the file)`),
    };
    return yield* audit(reader, ledger, receipt);
  });
}

function keyOf(about: Claim["about"]): string {
  return "position" in about ? String(about.position) : `${about.line}:${about.seq}`;
}
