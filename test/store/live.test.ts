import { expect, test, vi } from "vitest";
import { type Api, heraldsCampaign, openApi, TO_ELYSIUM } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { listen, PATIENTLY } from "../support/streams.ts";

const EVENTS = "campaigns/-/events";

async function positionsAfter(api: Api, position: number) {
  return (await api.rows()).map((row) => row.position).filter((each) => each > position);
}

function receives(stream, positions) {
  return vi.waitFor(
    () => expect(stream.events.map(({ position }) => position)).toEqual(positions),
    PATIENTLY,
  );
}

onEachDatabase((newDatabase) => {
  test("events, rewinds and new timelines arrive, whoever wrote them", async () => {
    const database = await newDatabase();
    const api = await heraldsCampaign(database);
    const stream = listen(await api.request(EVENTS));
    await openApi(database).play(["note First", "branch other", "rewind 6"]);
    await receives(stream, await positionsAfter(api, 11));
    expect(stream.events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["NoteWritten", "TimelineMade", "TimelineMoved"]),
    );
  });

  test("a player who reconnects misses nothing and sees nothing twice, across a rewind", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const { token } = await api.run("invite Player --role player");
    const steady = listen(await api.request(EVENTS, { token }));
    const first = listen(await api.request(EVENTS, { token }));
    await api.run("note Before");
    await vi.waitFor(() => expect(first.events).toHaveLength(1), PATIENTLY);
    await first.close();

    await api.play(["note Abandoned", "rewind 6", "note After"]);
    const headers = { "Last-Event-ID": first.messages.findLast(({ id }) => id).id };
    const second = listen(await api.request(EVENTS, { token, headers }));
    const told = (events) => events.map(({ type, data }) => data.text ?? type);
    const expected = ["Before", "Abandoned", "LineOpened", "TimelineMoved", "After"];
    await vi.waitFor(
      () =>
        expect([told(steady.events), told([...first.events, ...second.events])]).toEqual([
          expected,
          expected,
        ]),
      PATIENTLY,
    );
  });

  test.each(["revoke Player", "role Player observer", "link Player"])(
    "%s ends their stream at once",
    async (line) => {
      const api = await heraldsCampaign(await newDatabase());
      const { token } = await api.run("invite Player --role player");
      const stream = listen(await api.request(EVENTS, { token }));
      await api.play([line, "note Afterwards"]);
      await stream.ended;
      expect([stream.events, stream.messages.at(-1).event]).toEqual([[], "problem"]);
    },
  );

  test("members see who is present, through any server", async () => {
    const database = await newDatabase();
    const api = await heraldsCampaign(database);
    const { token } = await api.run("invite Player --role player");
    const stream = listen(await api.request(EVENTS));
    const sees = (present) =>
      vi.waitFor(
        () =>
          expect(stream.messages.findLast(({ event }) => event === "presence")?.data).toEqual({ present }),
        PATIENTLY,
      );
    await sees(["DM"]);
    const theirs = listen(await openApi(database).request(EVENTS, { token }));
    await sees(["DM", "Player"]);
    expect((await api.run("members")).members).toMatchObject([{ present: true }, { present: true }]);
    await theirs.close();
    await sees(["DM"]);
  });
});

test("a client that takes nothing holds nobody up, and is sent nothing ahead of what it takes", async () => {
  const api = await heraldsCampaign();
  const { token } = await api.run('invite "Second DM" --role dm');
  const stalled = await api.request(EVENTS, { token });
  const quick = listen(await api.request(EVENTS));
  const lost = { dice: ["wind-check=1", "wind-effect=20", "cord-save=20", "lost-days=40"] };
  for (let trip = 0; trip < 4; trip++) await api.run(`${TO_ELYSIUM} --auto`, lost);
  await receives(quick, await positionsAfter(api, 12));

  // Had the backlog been queued in memory, it would all arrive now, in spite of the revocation.
  await api.run('revoke "Second DM"');
  const slow = listen(stalled);
  await slow.ended;
  expect(slow.events.length).toBeLessThan(quick.events.length / 2);
});

test("a cursor that the campaign has not reached is refused", async () => {
  const api = await heraldsCampaign();
  for (const after of ["999", "-1", "x"])
    expect((await api.request(`${EVENTS}?after=${after}`)).status).toBe(400);
});
