import { statSync } from "node:fs";
import { replay } from "@silvercord/server/log/worlds";
import { enter } from "@silvercord/server/operations/access";
import { openTimeline } from "@silvercord/server/operations/open-timeline";
import Database from "better-sqlite3";
import * as Effect from "effect/Effect";
import { ENGINE, openService } from "../support/service.ts";
import { figure, inTurns, note, report, timed } from "./measure.ts";

export async function scans(campaigns) {
  for (const size of ["large", "huge"]) {
    const file = campaigns.files[size];
    const [service, database] = [openService(file), new Database(file)];
    const parseAll = () => {
      for (const text of database.prepare("select text from events").pluck().iterate()) JSON.parse(text);
    };
    const replayAll = enter({ operator: true, memberships: [] }, undefined).pipe(
      Effect.flatMap(openTimeline),
      Effect.flatMap((history) => replay(history, ENGINE.initialWorld, 0, history.head.seq)),
    );
    const verifyAll = async () => {
      const { ok, rollsRecomputed, rollsUnderSecretKeys } = await service.send("verify");
      if (!ok || rollsRecomputed === 0 || rollsUnderSecretKeys > 0)
        throw new Error("verify did not recompute every roll.");
    };
    const works = [parseAll, () => service.run(replayAll), verifyAll];
    const [parse, replayed, verify] = await inTurns(
      size === "huge" ? 3 : 5,
      ...works.map((work) => () => timed(work)),
    );
    const against = `of ${campaigns.label(size)} events, against selecting and parsing them`;
    report(`A full replay ${against}`, [replayed, parse], "ms", { atMost: 1.5 });
    report(`A full \`verify\` ${against}`, [verify, parse], "ms", { atMost: 4.5 });

    if (size === "huge") {
      const { events, text } = database
        .prepare("select count(*) events, avg(length(text)) text from events")
        .get();
      note(
        "On disk for each event, SQLite",
        `${figure(statSync(file).size / events)} bytes, ${figure(text)} of them its text`,
      );
    }
    database.close();
    await service.close();
  }
}
