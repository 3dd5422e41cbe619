import { expect, test } from "vitest";
import { heraldsCampaign, rollsIn, WARDENS } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { ARMS } from "../support/heralds.ts";
import { seatAt } from "../support/tables.ts";

async function armed(database?: string) {
  const api = await heraldsCampaign(database);
  await api.play(ARMS);
  const player = seatAt(api, (await api.run("invite Sam --role player")).token);
  await api.run("character set Bram --player Sam");
  return { api, player };
}

const foesOf = async (who, extras = {}) => (await who.run("state", extras)).parties[0].fight.foes;

onEachDatabase((newDatabase) => {
  test("a player finds a month-old miss on the Astral, and what if it had hit gives another world", async () => {
    const { api, player } = await armed(await newDatabase());
    await api.play([
      "party set Heralds --plane Astral",
      "fight start Heralds --creature Githyanki --number 5 --hp 9",
    ]);
    await player.run('attack Bram "Githyanki 2" --with bow', { dice: ["attack=11"] });
    await api.play(["fight end Heralds", "party set Heralds --plane Prime", "advance 30d"]);

    const [miss, ...others] = (await player.run("rolls --character Bram --purpose attack")).rolls;
    expect([miss.about, miss.source, others]).toEqual(["Bram attacks Githyanki 2", "physical", []]);
    expect((await player.run(`why ${miss.ref}`)).working).toEqual(["Shot 1 on the Astral: -6 to hit"]);
    expect((await api.run(`why ${miss.ref}`)).working.slice(1)).toEqual([
      "THAC0 10 against armour class 4 needs 6",
      "All told, the die must show 12",
    ]);

    const { report } = await api.run(`whatif ${miss.ref} --faces 12 --as hit`, { dice: ["attack-damage=6"] });
    expect(report.changed[0].after.join("\n")).toMatch(/Bram hits Githyanki 2.*\n.*takes 6 damage/);
    expect(report.noLongerApplies).toEqual([]);
    expect(report.differences).toMatchObject([
      { subject: "Heralds", b: "1 broken off, 0 foes felled, 6 damage dealt" },
    ]);
  });
});

test("a retelling says that a foe is now already down, or still standing", async () => {
  const { api } = await armed();
  await api.run("fight start Heralds --creature Githyanki --hp 3");
  const blow = async (face: number) =>
    rollsIn((await api.run('attack Bram "Githyanki 1"', { dice: [`attack=${face}`] })).events, "attack")[0];
  const [miss, hit] = [await blow(2), await blow(15)];
  await api.run("fight end Heralds");

  const sooner = (await api.run(`whatif ${miss.ref} --faces 15 --as sooner`)).report;
  expect(sooner.noLongerApplies).toMatchObject([{ reason: "Githyanki 1 is already down." }]);
  const never = (await api.run(`whatif ${hit.ref} --faces 2 --as never`, { timeline: "main" })).report;
  expect(never.changed.flatMap(({ after }) => after).join("\n")).toContain("with Githyanki 1 still standing");
});

test("a what-if on a failed save gives another world", async () => {
  const { api } = await armed();
  const { events } = await api.run("save Ilsa --damage 12 --half", { dice: ["save=3"] });
  const { report } = await api.run(`whatif ${rollsIn(events)[0].ref} --faces 18 --as saved`);
  expect(report.differences).toMatchObject([
    { subject: "Ilsa", a: expect.stringMatching(/^29/), b: expect.stringMatching(/^35/) },
  ]);
});

test("no figure of a foe reaches a player, nor the name of one that was shown as something else", async () => {
  const { api, player } = await armed();
  await api.play([
    'creature add Doppelganger --ac -27 --thac0 -19 --attack "pseudopod 1d17" --save 19 --xp 86421',
    "fight start Heralds --creature Doppelganger --as Guard --number 2 --hp 9731",
    'attack "Doppelganger 1" Bram',
    "save Doppelgangers --damage 5",
    'condition add "Doppelganger 2" slowed --for 3r',
    'heal "Doppelganger 2"',
  ]);
  const own = await player.run('attack Bram "Guard 1"', { dice: ["attack=20"] });
  const seen = [own, await foesOf(player), await player.refusal("attack Bram Gard")];
  await api.play(['slay "Doppelganger 1"', "fight end Heralds"]);
  const { events } = await player.run("log --limit 1000");
  for (const { ref } of events.filter(({ data }) => data.attack || data.foe))
    seen.push(await player.run(`why ${ref}`));
  seen.push(
    events,
    await player.run("story"),
    await player.run("rolls"),
    await player.run(`diff ${own.events[0].seq} main`),
  );

  expect(seen[1]).toMatchObject([{ name: "Guard 1", health: "wounded" }, { name: "Guard 2" }]);
  const text = JSON.stringify(seen, (key, value) =>
    /hash|prev|salt|recordedAt/i.test(key) ? undefined : value,
  );
  expect(text).not.toMatch(/doppel|pseudopod|1d17|-27|-19|97\d\d|86,?421|"needs"/i);
});

test("a DM is asked before wounding a foe at another table", async () => {
  const { api } = await armed();
  const second = seatAt(api, (await api.run("invite Dee --role dm")).token);
  await api.run("fight start Heralds --creature Githyanki --number 2");
  await second.play([...WARDENS, "fight start Wardens --creature Githyanki"]);
  await second.run('damage "Githyanki 1" 1', { attended: true });
  expect((await second.refusal('damage "Githyanki 2" 1', { attended: true })).detail).toContain(
    "at another table, fighting the Heralds",
  );
});

test("a player is asked for their own real dice, and never for a foe's", async () => {
  const { api, player } = await armed();
  await api.run("fight start Heralds --creature Githyanki");
  const asked = await player.refusal("attack Bram Githyanki", { ask: true });
  expect(JSON.stringify(asked)).toContain("Bram attacks Githyanki 1");
  expect(JSON.stringify(asked)).not.toMatch(/needs 6/);
});

test("a duel's forecast agrees with its exact odds", async () => {
  const api = await heraldsCampaign();
  await api.play([
    'character add Duellist --hp 8 --ac 3 --thac0 15 --attack "rapier 1d6"',
    "party add Alone Duellist",
    'creature add Rival --hit-dice 1d8 --ac 4 --thac0 16 --attack "knife 1d4"',
  ]);
  const [ours, theirs, first] = [0.5, 0.4, 21 / 36];
  const mean = (sides, of) =>
    Array.from({ length: sides }, (_, face) => of(face + 1)).reduce((a, b) => a + b) / sides;
  const known = new Map();
  // The chance of winning from the start of a round. One in which both miss leaves it as it was, and is divided out.
  const wins = (hp, foe) => {
    if (hp <= 0 || foe <= 0) return Number(hp > 0);
    if (known.has(`${hp} ${foe}`)) return known.get(`${hp} ${foe}`);
    const both = mean(6, (dealt) =>
      mean(4, (taken) =>
        dealt >= foe && taken >= hp ? first : dealt >= foe ? 1 : wins(hp - taken, foe - dealt),
      ),
    );
    const sum =
      ours * theirs * both +
      ours * (1 - theirs) * mean(6, (dealt) => wins(hp, foe - dealt)) +
      (1 - ours) * theirs * mean(4, (taken) => wins(hp - taken, foe));
    known.set(`${hp} ${foe}`, sum / (1 - (1 - ours) * (1 - theirs)));
    return known.get(`${hp} ${foe}`);
  };
  const exact = mean(8, (foe) => wins(8, foe));

  const trials = 6000;
  const { outcomes } = await api.run(
    `forecast --trials ${trials} --seed 1 -- fight auto Alone --creature Rival`,
  );
  const margin = 3 * Math.sqrt((exact * (1 - exact)) / trials);
  expect(Math.abs(outcomes["The party wins"].chance - exact)).toBeLessThan(margin);
  for (const lost of ["The whole party is down", "Duellist is slain"])
    expect(outcomes[lost].chance).toBeCloseTo(1 - outcomes["The party wins"].chance, 10);
});

test("a DM is asked before ending a fight that is not decided", async () => {
  const { api } = await armed();
  await api.run("fight start Heralds --creature Githyanki");
  expect((await api.refusal("fight end Heralds", { attended: true })).detail).toContain(
    "1 foe still standing",
  );
  await api.run("slay Githyanki");
  await api.run("fight end Heralds", { attended: true });
});

test("a DM is asked before slaying a projector who has already gone home in a coma", async () => {
  const { api } = await armed();
  await api.run("travel astral Heralds --to Astral --by astral-spell --auto", { dice: ["wind-check=99"] });
  await api.play([
    "character set Bram --save 11",
    "fight start Heralds --creature Githyanki",
    "damage Bram 80",
  ]);
  expect((await api.refusal("slay Bram", { attended: true })).detail).toContain("Bram is in a coma");
});
