import { ROLES } from "@silvercord/core/engine";
import { expect, test } from "vitest";
import { heraldsCampaign, rollsIn, TO_ELYSIUM } from "../support/api.ts";
import { CATALOGUE } from "../support/service.ts";

async function table() {
  const api = await heraldsCampaign();
  const as = async (line) => ({ token: (await api.run(line)).token });
  return {
    api,
    owner: await as("link"),
    dm: await as('invite "Second DM" --role dm'),
    player: await as("invite Player --role player"),
    observer: await as("invite Observer --role observer"),
  };
}

test("every entry refuses each role below its least", async () => {
  const { api, ...members } = await table();
  for (const { name, role } of CATALOGUE) {
    for (const lower of ROLES.slice(0, ROLES.indexOf(role))) {
      const input = name === "init" ? { name: "Other" } : {};
      expect((await api.send(name, input, members[lower])).status, `${lower}: ${name}`).toBe(403);
    }
  }
});

test("an observer writes nothing to the log, and a player only rolls, notes and their own sheet", async () => {
  const writesFor = (role) =>
    CATALOGUE.filter((entry) => entry.writes && entry.role === role).map(({ name }) => name);
  expect(writesFor("observer")).toEqual(["switch"]);
  const { api, player } = await table();
  await api.run("character set Ilsa --player Player");
  for (const line of ["roll d20", "note Hello", "character set Ilsa --level 19", "damage Ilsa 3"]) {
    expect((await api.run(line, player)).events).toMatchObject([{ actor: "Player" }]);
  }
  for (const line of ["character set Bram --level 1", TO_ELYSIUM, "undo"]) {
    expect((await api.refusal(line, player)).status).toBe(403);
  }
});

test("a member cannot act under another name, found campaigns or import them", async () => {
  const { api, owner } = await table();
  expect((await api.refusal("note Hello", { ...owner, actor: "Player" })).status).toBe(403);
  for (const line of ["init Other", "demo"]) expect((await api.refusal(line, owner)).status).toBe(403);
  expect((await api.request("import", owner, { method: "POST", body: "{}" })).status).toBe(403);
});

test("a role can be changed, a link renewed and a membership revoked", async () => {
  const { api, owner, player } = await table();
  await api.run("role player dm", owner);
  await api.run("slay Bram", player);

  const renewed = { token: (await api.run("link Player", owner)).token };
  expect((await api.refusal("state", player)).status).toBe(401);
  await api.run("revoke Player", owner);
  expect((await api.refusal("state", renewed)).status).toBe(401);
  expect((await api.run("members")).members.map(({ name }) => name)).toEqual(["DM", "Second DM", "Observer"]);
  expect((await api.refusal("revoke DM", owner)).detail).toContain("owns the campaign");
  expect((await api.refusal("invite observer --role dm", owner)).detail).toContain("a member already");
});

test("a token is stored nowhere, even with an idempotency key", async () => {
  const api = await heraldsCampaign();
  const once = { headers: { "Idempotency-Key": "one" } };
  const { token, link } = await api.run("invite Player --role player", once);
  expect(link).toBe(`http://127.0.0.1:4747/#token=${token}`);
  expect((await api.refusal("invite Player --role player", once)).detail).toContain("shown only once");
  for (const { name } of await api.runSql("select name from sqlite_master where type = 'table'")) {
    expect(JSON.stringify(await api.runSql(`select * from ${name}`))).not.toContain(token);
  }
});

test("a member of one campaign learns nothing of another", async () => {
  const { api, owner } = await table();
  await api.run("init Sundered");
  expect((await api.run("campaign list", owner)).campaigns).toEqual([
    { name: "Veil", member: "DM", role: "owner" },
  ]);
  expect((await api.run("state", owner)).campaign).toBe("Veil");
  const [real, unreal] = [
    await api.refusal("state", { ...owner, campaign: "Sundered" }),
    await api.refusal("state", { ...owner, campaign: "Sunderad" }),
  ];
  expect({ ...real, detail: real.detail.replace("Sundered", "Sunderad") }).toEqual(unreal);
});

test("players see the main timeline and those shared with them, and who rewound", async () => {
  const { api, dm, player } = await table();
  await api.play(["branch private", "branch common", "timeline share common", "roll d20"]);
  await api.run("rewind 6", { ...dm, yes: true });
  expect((await api.run("timelines --all", player)).timelines.map(({ name }) => name)).toEqual([
    "main",
    "common",
  ]);
  expect((await api.run("campaign log", player)).story.at(-1)).toMatchObject({
    actor: "Second DM",
    text: "The timeline main is rewound",
  });
  // The rewind cannot take a roll that they saw out of their audit.
  expect((await api.run("rolls", player)).rolls).toMatchObject([{ dice: "1d20", timeline: null }]);

  await api.run("timeline unshare common");
  await api.run("roll d4", { timeline: "common" });
  expect((await api.refusal("state", { ...player, timeline: "common" })).status).toBe(404);
  expect((await api.run("rolls", player)).rolls).toHaveLength(1);
});

test("a DM can reveal one hidden roll with its target, and it stays revealed when retold", async () => {
  const { api, player } = await table();
  await api.run("note First");
  const [check] = rollsIn(
    (await api.run(`${TO_ELYSIUM} --auto`, { dice: ["wind-check=77"] })).events,
    "wind-check",
  );
  const seen = async () => rollsIn((await api.run("log", player)).events).map(({ data }) => data);
  expect(await seen()).toEqual([]);
  await api.run(`reveal ${check.seq}`);
  expect(await seen()).toMatchObject([{ purpose: "wind-check", total: 77, target: { value: 5 } }]);
  await api.run("undo 7");
  expect(await seen()).toMatchObject([{ purpose: "wind-check", source: "carried" }]);
});

test("a DM who looks as a player sees just what a player does", async () => {
  const { api, dm, player } = await table();
  await api.run(TO_ELYSIUM, { dice: ["encounter-check=1"] });
  for (const line of ["state", "log", "rolls", "timelines", "recap"]) {
    expect(await api.run(line, { ...dm, asPlayer: true })).toEqual(await api.run(line, player));
  }
  expect(await api.run("state", dm)).not.toEqual(await api.run("state", player));
});

test("players see an item as what they take it for, until they are told", async () => {
  const { api, player } = await table();
  await api.play(["party set Heralds --plane Limbo", 'item add Bram "Sword +1" --weight 6']);
  const lines = [
    "item list",
    'lookup item "Sword +1"',
    'lookup reach "Sword +1" --to Astral',
    "lookup astral-speed --party Heralds",
  ];
  const seen = async () => [
    (await api.run("state", player)).characters,
    ...(await Promise.all(lines.map((line) => api.run(line, player)))),
  ];
  const before = await seen();
  await api.play(['item set "Sword +1" --plus -3 --secret', 'item set "Sword +1" --plus -2']);
  expect(await seen()).toEqual(before);
  expect((await api.run("item list")).items[0].qualities).toBe(
    "magical -2, 6 lb; the players think it magical +1, 6 lb",
  );

  await api.run("item add Ilsa Stick --aura 3d --secret");
  expect(JSON.stringify([await api.run("log", player), await seen()])).not.toMatch(/aura|"plus":-/);
  await api.run('item set "Sword +1" --known');
  expect((await api.run("item list", player)).items.map(({ qualities }) => qualities)).toEqual([
    "magical -2, 6 lb",
    "not magical",
  ]);
});

test("what has been revealed is no longer marked as a secret", async () => {
  const { api, player } = await table();
  const { events } = await api.run('note "The abbot lies." --secret');
  expect((await api.run(`reveal ${events[1].seq}`)).notices[0]).toMatch(/abbot lies\.$/);
  for (const reader of [player, {}]) {
    expect((await api.run("log", reader)).story.at(-1)).toMatchObject({ seq: events[1].seq, hidden: false });
    expect((await api.run("story", reader)).lines.at(-1).hidden).toBe(false);
    expect((await api.run("recap", reader)).markdown).toContain("The abbot lies.\n");
  }
});
