import { startPosting } from "@silvercord/server/discord/poster";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Api, heraldsCampaign, openApi, SEVERED, TO_ELYSIUM, WARDENS } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { discordStandIn, TOKEN } from "../support/discord.ts";
import { ARMS } from "../support/heralds.ts";
import { heraldsTerminal } from "../support/programs.ts";
import { PATIENTLY } from "../support/streams.ts";

function posting(api: Api) {
  const poster = startPosting(api.runtime, 10);
  onTestFinished(poster.stop);
  return poster;
}

const listed = (api: Api, ...webhooks: object[]) =>
  vi.waitFor(async () => expect((await api.run("discord list")).webhooks).toMatchObject(webhooks), PATIENTLY);

/** A campaign with one webhook, and a function that gives what has been posted since it was last called. */
async function connected(database?: string) {
  const [api, discord] = [await heraldsCampaign(database), await discordStandIn()];
  await api.run(`discord add ${discord.url}`);
  const news = async () => {
    const poster = posting(api);
    await listed(api, { status: "up to date" });
    await poster.stop();
    return discord.messages.splice(0).join("\n");
  };
  expect(await news()).toBe("*Silvercord will tell the story of Veil here.*");
  const write = async (line: string) => (await api.run(line)).events.at(-1).ref;
  return { api, discord, news, write };
}

test("an evening appears in Discord with no secret in it, and the webhook's address appears nowhere", async () => {
  const [cli, discord] = [await heraldsTerminal(), await discordStandIn()];
  await cli.prepare(["note 'Before the webhook'", ...ARMS]);
  const printed = [await cli.run(`discord add ${discord.url}`)];
  const server = await cli.serve("--port 0 --log all");
  await cli.prepare([
    "session start 'The storm'",
    "note 'They pray first.'",
    "note 'XYZZY lies' --secret",
    "roll d20 --for XYZZY --secret",
    "roll d20 --for luck --dice roll=17",
    "site add XYZZY-site",
    "creature add XYZZY-beast --hit-dice 1d8 --ac 9 --thac0 20 --attack 'claw 1d2' --xp 1",
    "fight start Heralds --creature XYZZY-beast --number 1 --as Shadow",
    "fight end Heralds",
    "branch XYZZY-branch",
    "switch XYZZY-branch",
    "note XYZZY-elsewhere",
    "switch main",
  ]);
  await discord.hears("They pray first.");
  discord.answers.push({ status: 500, body: { message: discord.url } });
  await cli.prepare([`${TO_ELYSIUM} --auto --dice ${SEVERED.dice.join(" --dice ")}`, "session end"]);
  await discord.hears("Where everyone stands");

  const recap = (await cli.json("recap --players --session 1")).markdown;
  expect(discord.messages.at(-1)).toBe(recap.trim());
  expect(discord.text()).toMatch(
    /begins: The storm.*\*DM:\* They pray first\..*luck.*d20 → 17 \(real dice\).*Shadow.*\*\*The silver cord snaps.*1 ends.*# Veil/s,
  );
  expect(discord.text()).not.toMatch(/XYZZY|secret|d100|It is a storm|Before the webhook/i);
  for (const { path, body } of discord.requests) {
    expect(path).toBe(`/api/webhooks/1/${TOKEN}?wait=true`);
    expect(body.allowed_mentions).toEqual({ parse: [] });
  }

  const { status, stderr } = await server.stop();
  expect([status, stderr]).toEqual([0, expect.stringContaining("A post to Discord failed")]);
  printed.push(stderr, await cli.run("discord list"));
  expect(printed.at(-1)).toMatch(/The whole campaign +127\.0\.0\.1:\d+ +(up to date|waiting)/);
  expect(printed.join()).not.toContain(TOKEN);
});

onEachDatabase((newDatabase) => {
  test("two servers post each line once and in order, and carry on after a restart", async () => {
    const database = await newDatabase();
    const { api, discord } = await connected(database);
    const notes = Array.from({ length: 24 }, (_, index) => `note "n${index}n ${"and so on ".repeat(90)}"`);
    const servers = () => [api, openApi(database)].map(posting);
    const first = servers();
    await api.play(notes.slice(0, 12));
    await discord.hears("n3n");
    await Promise.all(first.map(({ stop }) => stop()));
    await api.play(notes.slice(12));
    await listed(api, { status: "waiting" });
    servers();
    await listed(api, { status: "up to date", failure: null });
    expect(discord.text().match(/n\d+n/g)).toEqual(notes.map((_, index) => `n${index}n`));
  });

  test("the address is kept only with its webhook, and a member cannot give another host's", async () => {
    const [api, discord] = [await heraldsCampaign(await newDatabase()), await discordStandIn()];
    const [owner, dm] = [await api.run("link"), await api.run("invite Second --role dm")];
    const add = `discord add ${discord.url}`;
    const answers = [
      await api.refusal(add, { token: owner.token }),
      await api.refusal(add, { token: dm.token }),
      await api.refusal(`${add} --party Nobody`),
      await api.run(add, { headers: { "Idempotency-Key": "once" } }),
      await api.refusal(`${add} --party Heralds`),
      await api.run("discord list", { token: dm.token }),
      await (await api.request("campaigns/-/export?backup=true")).text(),
      await api.rows(),
      await api.runSql("select * from answers"),
    ];
    expect(answers.slice(0, 5).map(({ kind }) => kind)).toEqual([
      "forbidden",
      "forbidden",
      "not-found",
      undefined,
      "conflict",
    ]);
    expect(answers[6]).toContain("CampaignFounded");
    expect(JSON.stringify(answers)).not.toContain(TOKEN);
    await api.run("discord remove", { token: owner.token });
    expect(await api.runSql("select * from webhooks")).toEqual([]);
    expect((await api.refusal("discord remove")).detail).toBe("Nothing is posted to Discord.");
  });
});

test("a retelling posts what it changed, and nothing a second time", async () => {
  const { api, news, write } = await connected();
  await api.run("session start");
  const refs = [await write("note one"), await write("note two"), await write("note hush --secret")];
  await api.play(["note three", "session end"]);
  expect(await news()).toContain("game session 1");

  await api.run(`undo ${refs[2]}`);
  expect(await news()).toBe("");
  await api.run(`undo ${refs[0]} --reason "a slip"`);
  expect(await news()).toBe("*Something is undone on the timeline main: a slip.*");
  await api.run(`amend ${refs[1]} -- --text deux`);
  expect(await news()).toBe("*A command is corrected on the timeline main.*\n**Day 1, 00:00**\n*DM:* deux");
  await api.run(`insert --before ${refs[1]} -- note half`);
  expect(await news()).toMatch(/^\*Something is put into the past.*\n.*\n\*DM:\* half$/);
  await api.run(`rewind ${refs[1]} --as kept`);
  expect(await news()).toBe("*The timeline main is rewound.*");
  await api.run("note apart", { timeline: "kept" });
  await api.run("promote kept");
  expect(await news()).toBe("*The timeline main takes another course.*");
  await api.run("note four");
  expect(await news()).toBe("**Day 1, 00:00**\n*DM:* four");
});

test("a merge neither floods the channel nor doubles what it has, and search finds what came in", async () => {
  const { api, news } = await connected();
  await api.play(["branch aside", "note here"]);
  const notes = Array.from({ length: 12 }, (_, index) => `note n${index}`);
  await api.play(["session start", ...notes, "session end"], { timeline: "aside" });
  expect(await news()).toMatch(/here$/);
  await api.run("merge aside", { yes: true });
  const posted = await news();
  expect(posted).toMatch(/^\*Play from elsewhere.*n0.*n8\n\*And 4 more lines, which the console has\.\*$/s);
  expect(posted).not.toContain("* here");
  expect((await api.run("search n11")).events).toHaveLength(1);
});

test("what is played and retold while no server runs is posted once, as it now stands", async () => {
  const { api, news, write } = await connected();
  const refs = [await write("note slip"), await write("note typo"), await write("note hush")];
  await api.play([...Array.from({ length: 12 }, (_, index) => `note n${index}`), `undo ${refs[0]}`]);
  await api.play([`amend ${refs[1]} -- --text mended`, `amend ${refs[2]} -- --secret`, "note last"]);
  expect((await news()).match(/(?<=\*DM:\* )\w+|Something|command/g)).toEqual([
    "mended",
    ...Array.from({ length: 12 }, (_, index) => `n${index}`),
    "last",
  ]);
});

test("a long wait is worked through in order, and a secret is posted once when it is revealed", async () => {
  const { api, news, write } = await connected();
  const secret = await write("note whisper --secret");
  await api.play(Array.from({ length: 505 }, (_, index) => `note n${index}`));
  await api.play([`reveal ${secret}`, "note n505"]);
  const expected = Array.from({ length: 506 }, (_, index) => `n${index}`).toSpliced(505, 0, "whisper");
  expect((await news()).match(/\bn\d+|whisper/g)).toEqual(expected);
});

test("users' text stays text, however long", async () => {
  const { api, discord, news } = await connected();
  await api.send("note", { text: "@everyone <@1> **a** ||b|| [c](https://d) :e:\n# f" });
  expect(await news()).toContain(
    "@\u200beveryone \\<@\u200b1\\> \\*\\*a\\*\\* \\|\\|b\\|\\| \\[c\\](https\\://d) \\:e: \\# f",
  );
  await api.send("note", { text: "_".repeat(10_000) });
  expect((await news()).match(/\\_/g)).toHaveLength(10_000);
  expect(discord.requests.every(({ body }) => body.flags === 4)).toBe(true);
});

test("each party's channel gets its own story, and where players see only their own, the campaign's gets neither", async () => {
  const api = await heraldsCampaign();
  const [all, heralds, wardens] = [await discordStandIn(), await discordStandIn(), await discordStandIn()];
  await api.play([...WARDENS, `discord add ${all.url}`, `discord add ${heralds.url} --party Heralds`]);
  await api.run(`discord add ${wardens.url} --party Wardens`);
  posting(api);
  const caughtUp = () => listed(api, ...Array(3).fill({ status: "up to date" }));
  await api.play(["note horn --party Heralds", "note gate --party Wardens"]);
  await caughtUp();
  expect(all.text()).toMatch(/00 · Heralds\*\*\n\*DM:\* horn.*00 · Wardens\*\*\n\*DM:\* gate/s);

  await api.play(["option set players-see own-parties", "session start Vigil --party Wardens"]);
  await api.play(["note tower --party Wardens", "note banner --party Heralds", "session end"]);
  await caughtUp();
  expect(all.text()).not.toMatch(/Vigil|tower|banner/);
  expect(heralds.text()).toMatch(/horn.*banner.*# Veil, game session 1\n.*banner.*Ilsa/s);
  expect(heralds.text()).not.toMatch(/Wardens|Odo|Vigil|gate|tower/);
  expect(wardens.text()).toMatch(/gate.*tower.*# Veil, game session 1: Vigil.*tower.*Odo/s);
  expect(wardens.text()).not.toMatch(/Heralds|Ilsa|horn|banner/);

  await api.run("discord remove");
  expect((await api.refusal("discord remove")).detail).toContain("--party");
  await api.run("discord remove --party wardens");
  await listed(api, { party: "Heralds" });
});

test("it waits as long as Discord asks, and play does not wait for Discord", async () => {
  const { api, discord } = await connected();
  let release = () => {};
  const after = new Promise((resolve) => (release = resolve));
  const spent = { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.2" };
  discord.answers.push({ status: 429, body: { retry_after: 0.3 } }, { status: 200, headers: spent, after });
  posting(api);
  await api.run("note one");
  await discord.hears("one");
  await api.run("note two");
  release();
  await discord.hears("two");
  const [, limited, one, two] = discord.requests;
  expect(one.body).toEqual(limited.body);
  expect(one.at - limited.at).toBeGreaterThanOrEqual(300);
  expect(two.at - one.at).toBeGreaterThanOrEqual(200);
});

test("a redirect is not followed, a refused message is left out, and a 404 stops it until a new webhook carries on", async () => {
  const { api, discord } = await connected();
  const other = await discordStandIn();
  posting(api);
  discord.answers.push({ status: 307, headers: { Location: other.url } });
  await api.run("note one");
  await listed(api, { status: "failing", failure: expect.stringContaining("redirect") });
  await listed(api, { status: "up to date", failure: null });
  expect(other.requests).toEqual([]);

  discord.answers.push({ status: 400, body: { code: 200000 } });
  await api.run("note two");
  await listed(api, { failure: expect.stringContaining("400, code 200000"), skipped: 1 });

  discord.answers.push({ status: 404 });
  await api.run("note three");
  await listed(api, { status: "stopped", failure: expect.stringContaining("404") });
  await api.play(["note four", `discord add ${other.url}`]);
  await other.hears("four");
  expect(discord.requests.map(({ body }) => /\w+$/.exec(body.content)?.[0]).slice(1)).toEqual([
    "one",
    "one",
    "two",
    "three",
  ]);
  expect(other.text().match(/one|two|three|four/g)).toEqual(["three", "four"]);
});
