import { comparer } from "@silvercord/core/engine";
import { IS_LONG } from "@silvercord/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rollsIn } from "../support/api.ts";
import { anyChoice, chosen, forAll, notePlayed } from "../support/properties.ts";
import { anyPlay, playOut } from "../support/random-campaign.ts";
import { ENGINE } from "../support/service.ts";
import { threeTables } from "../support/tables.ts";

const anyTurn = fc.record({ table: anyChoice, play: anyPlay(3), reveal: anyChoice });
const anyChange = fc.record({ kind: anyChoice, event: anyChoice, dm: anyChoice });

/** Three tables take turns. Each turn has a secret note, a player's roll, random play and a reveal. */
async function playTurns(turns) {
  const { api, red, green, blue } = await threeTables();
  const tables = [red, green, blue];
  await api.play(["option set wind-chance 50", "site add Vent --candidate --chance 20"]);
  for (const { dm } of tables) await dm.run("session start");
  for (const [index, { table, play, reveal }] of turns.entries()) {
    const { dm, player } = chosen(tables, table);
    await dm.run(`note Secret-${index} --secret`);
    await player.run("roll d20");
    await playOut(api, play, { token: dm.token });
    const secrets = (await api.run("log --all")).story.filter(({ hidden }) => hidden);
    await api.sendLine(`reveal ${chosen(secrets, reveal).ref}`);
  }
  return { api, tables };
}

function changeOf({ kind, event }, events) {
  const { ref } = chosen(events, event);
  const roll = chosen(rollsIn(events), event);
  const notes = events.filter(({ type }) => type === "NoteWritten");
  return chosen(
    [
      `undo ${ref}`,
      `undo --session ${1 + (event % 3)}`,
      `amend ${roll?.ref} --faces 1`,
      `amend ${chosen(notes, event)?.ref} --unset secret`,
      `amend ${chosen(notes, event)?.ref} -- --party Blues`,
      `insert --before ${ref} -- advance 2d ${event % 2 ? "--party Reds" : ""}`,
      `insert --before ${ref} -- slay Greenfern`,
    ],
    kind,
  );
}

/** What one reader has of the story, by ref. Checks that found nothing are told in sums, and are no lines of their own. */
async function linesOf(seat) {
  const { events, story } = await seat.run("log --all");
  const byRef = new Map(events.map((event) => [event.ref, event]));
  const lines = story.filter(({ ref }) => !byRef.get(ref).data.quiet);
  return new Map(
    lines.map(({ ref, text, date }) => {
      const { command, gameSession } = byRef.get(ref);
      return [ref, { command, told: JSON.stringify([text, date, gameSession]), text }];
    }),
  );
}

test("a retelling changes only what its preview listed or left to the dice", async () => {
  const seen = { retold: 0, settled: 0, linesKept: 0 };
  const cases = fc.record({
    turns: fc.array(anyTurn, { minLength: 6, maxLength: 6 }),
    changes: fc.array(anyChange, { minLength: 4, maxLength: 4 }),
  });
  await forAll(
    cases,
    async ({ turns, changes }) => {
      const { api, tables } = await playTurns(turns);
      for (const change of changes) {
        const [{ events }, world] = [await api.run("log --all"), await api.world()];
        const line = changeOf(change, events.slice(12));
        const { token } = chosen(tables, change.dm).dm;
        notePlayed(line);
        const preview = await api.sendLine(line.replace(" ", " --preview "), { token });
        if (!preview.ok) continue;
        const { report } = await preview.json();
        const readers = [api, tables[0].player];
        const before = await Promise.all(readers.map(linesOf));
        // Fresh dice can get the command that is put in or corrected refused.
        if (!(await api.sendLine(line, { token, yes: true })).ok) continue;
        const after = await Promise.all(readers.map(linesOf));

        const { removed, changed, noLongerApplies, unsettled, moved, sight } = report;
        const commandOf = ({ seq }) => events[seq - 1].command;
        const listed = new Set([removed, changed, noLongerApplies, unsettled, moved].flat().map(commandOf));
        const inSight = new Set(sight.map(({ ref }) => ref));
        const old = new Set(events.map(({ command }) => command));
        for (const [index, was] of before.entries()) {
          for (const ref of new Set([...was.keys(), ...after[index].keys()])) {
            const [one, other] = [was.get(ref), after[index].get(ref)];
            const commands = [one?.command, other?.command].filter((each) => each !== undefined);
            if (one?.told === other?.told) seen.linesKept++;
            else if (!inSight.has(ref) && commands.every((each) => old.has(each) && !listed.has(each)))
              expect.fail(`${line} turned ${one?.told} into ${other?.told}, and its preview did not say so.`);
          }
        }
        // What was revealed is named itself, and not only by its command.
        const lost = events.filter(({ ref, hidden }) => hidden && before[1].has(ref) && !after[1].has(ref));
        expect(
          lost.filter(({ ref }) => !inSight.has(ref)),
          line,
        ).toEqual([]);

        seen.retold++;
        if (report.differences === null) continue;
        expect(comparer(ENGINE).differences(world, await api.world()), line).toEqual(report.differences);
        seen.settled++;
      }
    },
    IS_LONG ? 80 : 10,
  );
  expect(seen.settled).toBeGreaterThan(10);
  expect(seen.retold).toBeGreaterThan(seen.settled);
  expect(seen.linesKept).toBeGreaterThan(1000);
});
