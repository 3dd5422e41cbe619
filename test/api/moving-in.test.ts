import { expect, test } from "vitest";
import { openApi } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { CALENDAR, ROSTER } from "../support/moving-in.ts";

async function campaign(database?: string) {
  const api = openApi(database);
  await api.run("init Veil --seed 1");
  const send = async (name: string, input, extras?) => (await api.send(name, input, extras)).json();
  const levelOf = async (name: string, extras?) =>
    (await api.run("state", extras)).characters.find((each) => each.name === name)?.sheet.level;
  return { api, send, levelOf };
}

onEachDatabase((newDatabase) => {
  test("an import previews, lands whole, and is retold and undone like any command", async () => {
    const { api, send, levelOf } = await campaign(await newDatabase());
    const [note] = (await api.run("note Mistake")).events;
    const { length } = await api.rows();
    expect((await send("character import", { text: ROSTER, preview: true })).rows).toHaveLength(9);
    expect((await send("calendar import", { text: CALENDAR, preview: true })).date).toBe(
      "29 Frost 1492 DR, 00:00",
    );
    // Only the rules find the fault in its last row.
    const faulty = "Name,THAC0,To hit\nAda,14,\nBo,14,6";
    for (const preview of [true, false])
      expect((await send("character import", { text: faulty, preview })).detail).toMatch(
        /^Bo: Give --thac0 or/,
      );
    expect(await api.rows()).toHaveLength(length);

    expect((await send("character import", { text: ROSTER })).notices[0]).toContain(
      "Not yet invited: Ann, Ben",
    );
    await send("calendar import", { text: CALENDAR, today: "1492-2-3" });
    await send("creature import", { text: "Monster,HD\nMoor hound,4+1" });
    const levelUp = await send("character import", { text: ROSTER.replace("cleric;12;55", "cleric;13;60") });
    expect(levelUp.story.map(({ text }) => text)).toEqual(["Zoë's sheet now has level 13, hit points 60"]);
    expect((await send("calendar import", { text: CALENDAR, today: "3 Thaw" })).events).toEqual([]);

    // An old file would take back the level and the date, so a person is asked first.
    for (const [name, text] of Object.entries({ "character import": ROSTER, "calendar import": CALENDAR }))
      expect((await send(name, { text }, { attended: true })).kind).toBe("confirm");

    await api.run(`undo ${note.ref}`, { yes: true });
    expect(await api.run("state")).toMatchObject({ date: "3 Thaw 1492 DR, 00:00", weekday: "Zol" });
    expect((await api.run('creature list "Moor hound"')).creatures[0].hitDice).toBe("4d8+1");
    await api.run(`undo ${levelUp.events[0].ref} --as before`, { yes: true });
    expect([await levelOf("Zoë"), await levelOf("Zoë", { timeline: "before" })]).toEqual([13, 12]);
    expect((await api.run("verify")).fault).toBeFalsy();
  });
});

test("a player exports only whom they may see, and imports nothing", async () => {
  const { api, send } = await campaign();
  const ann = { token: (await api.run("invite Ann --role player")).token };
  const second = { token: (await api.run("invite Max --role dm")).token };
  await send("character import", { text: ROSTER }, second);
  expect((await api.run("state")).parties.map(({ dm }) => dm)).toEqual(["Max", "Max"]);
  expect(JSON.stringify(await api.rows())).not.toContain("XYZZY");
  await api.run("character set Ilsa --level 19", ann);

  await api.run("option set players-see own-parties");
  const { text } = await api.run("character export --format markdown", ann);
  expect(text).toContain("| Ilsa | Ann | Heralds | magic-user | 19 |");
  expect(text).not.toMatch(/Wren|Wardens/);
  expect((await api.refusal("character export --party Wardenz", ann)).detail).not.toContain("Wardens");
  for (const name of ["character import", "creature import", "calendar import"])
    expect((await api.send(name, { text: ROSTER, preview: true }, ann)).status).toBe(403);
  expect((await api.send("creature export", {}, ann)).status).toBe(403);
});
