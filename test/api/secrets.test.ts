import { EVENT_STREAM } from "@silvercord/core/api/protocol";
import { RandomCommands } from "@silvercord/core/testing/random-commands";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text/display";
import { CATALOGUE } from "@silvercord/server/operations/catalogue";
import { expect, test, vi } from "vitest";
import { type Api, heraldsCampaign, rollsIn, TO_ELYSIUM, WARDENS } from "../support/api.ts";
import { listen, PATIENTLY } from "../support/streams.ts";

const LAST_WORD = "That is all.";

/** Plants a secret of every kind, and returns text that only a leak could put in an answer. */
async function plantSecrets(api: Api) {
  await api.play([
    ...WARDENS,
    "session start",
    "note XYZZY-note --secret",
    "roll d20 --for XYZZY-roll --secret",
    "site add XYZZY-site --cause XYZZY-cause",
    "breach open XYZZY-site",
    "ward add XYZZY-ward --spells 9 --caster XYZZY-caster",
    "hole open XYZZY-ward warp",
    "ley add XYZZY-line --km 9 --for 1h",
    "note XYZZY-undone --secret",
    "undo",
  ]);
  await api.play([
    "branch XYZZY-branch",
    "branch XYZZY-promoted",
    "promote XYZZY-promoted --as XYZZY-displaced",
  ]);
  await api.play(["character add XYZZY-character", "note XYZZY-private", "roll d6 --for XYZZY-private"], {
    timeline: "XYZZY-branch",
  });
  await api.play([
    "timeline rename XYZZY-branch XYZZY-renamed",
    "timeline archive XYZZY-displaced",
    "dice reveal",
  ]);
  // Blown off course, and paused at an encounter before they find out.
  const dice = [
    "encounter-check=9",
    "encounter-check=9",
    "wind-check=1",
    "wind-effect=18",
    "encounter-check=1",
  ];
  const { events } = await api.run(TO_ELYSIUM, { dice });
  await api.run(`whatif ${rollsIn(events, "wind-effect")[0].seq} --faces 14 --as XYZZY-what-if`);
  const { token } = await api.run('invite "Second DM" --role dm');
  await api.run(`note "${LAST_WORD}"`);

  const [heralds] = (await api.run("state")).parties;
  const hiddenEvents = (await api.rows()).map(({ text }) => JSON.parse(text)).filter(({ hidden }) => hidden);
  const openKeys = (await api.run("campaign log --type DiceKeyRevealed")).events
    .filter(({ hidden }) => !hidden)
    .map(({ data }) => data.secret);
  const keys = (await api.runSql("select secret from dice_keys"))
    .map(({ secret }) => secret)
    .filter((secret) => !openKeys.includes(secret));
  await api.run("init XYZZY-campaign");
  return {
    marks: ["XYZZY", token, ...keys, ...hiddenEvents.map(({ salt }) => salt), heralds.encounter.description],
    // A list of all planes may name it, but not a word about the party.
    truePlane: heralds.trip.endsOn,
  };
}

async function everythingFetchable(api: Api, token: string, world) {
  const random = new RandomCommands(1);
  const fetched = new Map<string, string>();
  const keep = async (what, response) =>
    fetched.set(`${fetched.size} ${what}`, JSON.stringify([...response.headers]) + (await response.text()));

  for (const { method, path } of api.app.routes.filter((route) => route.method !== "ALL")) {
    for (const campaign of ["-", "XYZZI-campaign"]) {
      const filled = path.replace("/api/", "").replace(":campaign", campaign).replace(/:\w+/g, "-");
      const response = await api.request(`${filled}?after=0`, { token }, { method });
      if (!response.headers.get("Content-Type")?.includes(EVENT_STREAM)) {
        await keep(path, response);
        continue;
      }
      const stream = listen(response);
      await vi.waitFor(() => expect(JSON.stringify(stream.events)).toContain(LAST_WORD), PATIENTLY);
      fetched.set(path, JSON.stringify(stream.messages));
    }
  }

  const moments = (await api.run("log --all", { campaign: "Veil" })).events.map(({ seq }) => seq);
  for (const seq of moments) {
    for (const line of [`state --at ${seq}`, `diff 6 ${seq}`])
      await keep(line, await api.sendLine(line, { token }));
  }
  // Names are near misses, because "did you mean" could give the real one away.
  for (const line of [
    "switch XYZZI-renamed",
    "diff XYZZI-promoted",
    "rolls --character XYZZI-character",
    "log --all",
    "rolls --all",
  ]) {
    await keep(line, await api.sendLine(line, { token }));
  }
  for (const entry of CATALOGUE.toSorted((one, other) => Number(one.writes) - Number(other.writes))) {
    const inputs = [{}, ...Array.from({ length: 8 }, () => random.inputFor(entry, world))];
    for (const [index, input] of inputs.entries()) {
      const extras = {
        token,
        timeline: index === 8 ? "XYZZI-what-if" : "-",
        headers: { Accept: DISPLAY_MEDIA_TYPE },
      };
      await keep(entry.name, await api.send(entry.name, input, extras));
    }
  }
  return fetched;
}

async function leaksTo(role: string) {
  const api = await heraldsCampaign();
  const { token } = await api.run(`invite Member --role ${role}`);
  await api.run("character set Ilsa --player Member");
  const world = await api.world();
  const { marks, truePlane } = await plantSecrets(api);
  const aboutParties = /^(\/api\/campaigns|\d+ (\/api\/campaigns|state|diff|log|rolls|recap))/;
  const leaks = [...(await everythingFetchable(api, token, world))].flatMap(([what, text]) =>
    [...marks, ...(aboutParties.test(what) ? [truePlane] : [])]
      .filter((mark) => text.includes(mark))
      .map((mark) => ({ what, mark })),
  );
  return { leaks, marks, truePlane };
}

test.each(["player", "observer"])("no secret reaches a %s, by any route or entry", async (role) => {
  expect((await leaksTo(role)).leaks).toEqual([]);
});

test("the same search finds the secrets for a DM, so it can find a leak", async () => {
  const { leaks, marks, truePlane } = await leaksTo("dm");
  expect(leaks.map(({ mark }) => mark)).toEqual(
    expect.arrayContaining(["XYZZY", truePlane, ...marks.slice(-5)]),
  );
});
