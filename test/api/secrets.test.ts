import { EVENT_STREAM } from "@silvercord/core/engine";
import { RandomCommands, SEED } from "@silvercord/core/testing";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { expect, test, vi } from "vitest";
import { type Api, heraldsCampaign, rollsIn, TO_ELYSIUM, WARDENS } from "../support/api.ts";
import { DISCLOSED, leavesOf } from "../support/secrets.ts";
import { CATALOGUE, ENGINE } from "../support/service.ts";
import { listen, PATIENTLY } from "../support/streams.ts";

const LAST_WORD = "That is all.";
const MOST_MOMENTS = 80;

/** Plants the secrets that no rule keeps: timelines, keys and tokens. The marks are text that only a leak could show. */
async function plantCampaignSecrets(api: Api) {
  await api.play([...WARDENS, "session start", "note XYZZY-undone --secret", "undo"]);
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

/**
 * Types a mark of its own into each text field of each command, with each of its flags in turn.
 * A mark is a secret if it comes to stand only in the secret fields of hidden events, whichever rule put it there.
 */
async function plantInEveryCommand(api: Api) {
  const random = new RandomCommands(SEED);
  const planted: string[] = [];
  await api.play([...WARDENS, "session start"]);
  for (const command of [...ENGINE.commands, ...ENGINE.commands]) {
    const keysOf = (kind: string) =>
      Object.keys(command.fields).filter((key) => command.fields[key].form.kind === kind);
    for (const key of keysOf("text")) {
      const accepted = random.acceptedInputFor(command, await api.world(), 100);
      for (const flags of accepted ? [{}, ...keysOf("flag").map((flag) => ({ [flag]: true }))] : []) {
        const mark = `Xyzzy${planted.length}x`;
        planted.push(mark);
        await api.send(command.name, { ...accepted, ...flags, [key]: mark });
      }
    }
  }
  await api.run(`note "${LAST_WORD}"`);
  const leaves = (await api.rows())
    .map(({ text }) => JSON.parse(text))
    .flatMap(({ type, hidden, data }) =>
      [...leavesOf(data, type)].map((leaf) => ({ ...leaf, isOpen: !hidden || leaf.path in DISCLOSED })),
    );
  const isSecret = (mark: string) => {
    const holders = leaves.filter(({ value }) => String(value).includes(mark));
    return holders.length > 0 && holders.every(({ isOpen }) => !isOpen);
  };
  return { marks: planted.filter(isSecret) };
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
  // Of a long history, an even spread of moments, ending with the last.
  const step = Math.ceil(moments.length / MOST_MOMENTS);
  for (const seq of moments.filter((seq) => (moments.length - seq) % step === 0)) {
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
    "search xyzz --limit 1000",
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

test.each([
  ["the campaign", plantCampaignSecrets],
  ["any command", plantInEveryCommand],
])("no secret of %s reaches a player or an observer, by any route or entry", async (_, plant) => {
  const api = await heraldsCampaign();
  const tokens = {};
  for (const role of ["observer", "player", "dm"])
    tokens[role] = (await api.run(`invite The-${role} --role ${role}`)).token;
  await api.run("character set Ilsa --player The-player");

  const { marks, truePlane } = await plant(api);

  const world = await api.world();
  const aboutParties = /^(\/api\/campaigns|\d+ (\/api\/campaigns|state|diff|log|rolls|recap))/;
  const leaksTo = async (role: string) =>
    [...(await everythingFetchable(api, tokens[role], world))].flatMap(([what, text]) =>
      [...marks, ...(truePlane && aboutParties.test(what) ? [truePlane] : [])]
        .filter((mark) => text.includes(mark))
        .map((mark) => ({ what, mark })),
    );

  expect(await leaksTo("observer")).toEqual([]);
  expect(await leaksTo("player")).toEqual([]);

  // The same search finds them for a DM, so it can find a leak.
  expect(marks.length).toBeGreaterThan(20);
  expect((await leaksTo("dm")).map(({ mark }) => mark)).toEqual(
    expect.arrayContaining(truePlane ? ["XYZZY", truePlane, ...marks.slice(-5)] : marks),
  );
});

test("where players see only their own parties, nothing of another reaches them by any route or entry", async () => {
  const api = await heraldsCampaign();
  const { token } = await api.run("invite The-player --role player");
  const theirDm = { token: (await api.run("invite The-dm --role dm")).token };
  await api.play(["character set Ilsa --player The-player", "option set players-see own-parties"]);
  await api.play(
    [
      "character add XYZZY-hero --class magic-user --level 18 --hp 90 --int 17 --save-magic 8 --system-shock 99",
      "character add XYZZY-loner --hp 9",
      "character add XYZZY-mistake",
      "item add XYZZY-mistake XYZZY-rope",
      "character remove XYZZY-mistake",
      "party add XYZZY-first XYZZY-loner",
      "party add XYZZY-party XYZZY-hero",
      "site add XYZZY-site",
      "site visit XYZZY-party XYZZY-site",
      "session start XYZZY-session",
      "roll d6 --for XYZZY-roll",
      "item add XYZZY-hero XYZZY-item",
    ],
    theirDm,
  );
  await api.run(`reveal ${(await api.run("note XYZZY-note --secret", theirDm)).events.at(-1).ref}`);
  const random = new RandomCommands(SEED);
  for (const command of ENGINE.commands.filter(({ name }) => !/^(party|character|session) /.test(name))) {
    const world = await api.world();
    const theirs = ({ name }) => name.startsWith("XYZZY");
    const theirWorld = {
      ...world,
      parties: world.parties.filter(theirs),
      characters: world.characters.filter(theirs),
    };
    const isOnThem = Object.values(command.fields).some(
      ({ form }) => form.required && /party|character/.test(form.of),
    );
    const input = isOnThem && random.acceptedInputFor(command, theirWorld, 100);
    if (input) await api.send(command.name, input, theirDm);
  }
  await api.run(`note "${LAST_WORD}" --party Heralds`);

  const leaks = async () =>
    [...(await everythingFetchable(api, token, await api.world()))].flatMap(([what, text]) =>
      text.includes("XYZZY") ? [{ what, found: /.{0,80}XYZZY.{0,20}/.exec(text)[0] }] : [],
    );
  expect(await leaks()).toEqual([]);
  expect((await api.run("recap --players --session 1")).markdown).not.toContain("Heralds");

  const [{ ref }] = (await api.run("log --type OptionSet")).events;
  expect((await api.refusal(`undo ${ref}`, { attended: true })).detail).toContain("The-dm");
  expect((await api.run(`undo ${ref}`, { yes: true })).report.differences).toContainEqual(
    expect.objectContaining({ subject: "Heralds", a: "every player but The-player", b: null }),
  );
  expect(JSON.stringify(await api.run("state", { token }))).toContain("XYZZY-party");
});
