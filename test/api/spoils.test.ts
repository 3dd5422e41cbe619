import { expect, test } from "vitest";
import { heraldsCampaign, WARDENS } from "../support/api.ts";

const HEALING = '"Potion of Healing"';

async function stocked() {
  const api = await heraldsCampaign();
  const { token } = await api.run("invite Pat --role player");
  await api.play([
    "character set Bram --player Pat",
    `item add Bram ${HEALING} --quantity 3`,
    "damage Bram 20",
  ]);
  return { api, pat: { token } };
}

const rowsOf = ({ differences }) => differences.map(({ subject, aspect, a, b }) => [subject, aspect, a, b]);

test("what is earned and used up shows in a diff and the recap", async () => {
  const { api, pat } = await stocked();
  await api.play(["branch before", 'award Heralds --xp 3000 --coins "1,200 gp, 30 SP"']);
  await api.play([`use Bram ${HEALING} --amount 0`, "item add Heralds Torch --quantity 6"], pat);

  expect(rowsOf(await api.run("diff before"))).toEqual([
    ["Ilsa", "experience", "0 xp", "1,500 xp"],
    ["Bram", "experience", "0 xp", "1,500 xp"],
    ["Heralds", "purse", "empty", "1,200 gp and 30 sp"],
    ["Bram's Potion of Healing", "quantity", "3", "2"],
    ["Heralds' Torch", "quantity", null, "6"],
  ]);
  const { markdown } = await api.run("recap", pat);
  expect(markdown).toMatch(/share 3,000 xp: 1,500 each.*gain 1,200 gp and 30 sp.*used up\. Bram has 2 left/s);
  expect(markdown).toContain("Torch ×6 in the pack; 1,200 gp and 30 sp in the purse");
  expect(markdown).toContain("Ilsa: 41 of 41 hit points, 1,500 xp");
});

test("undo gives a potion back, and a retelling shares experience anew", async () => {
  const { api, pat } = await stocked();
  const [drunk] = (await api.run(`use Bram ${HEALING} --amount 5`, pat)).events;
  await api.run(`undo ${drunk.seq}`, { yes: true });
  expect((await api.run("item list")).items).toMatchObject([{ quantity: 3 }]);

  const [award] = (await api.run("award Heralds --xp 3000")).events;
  await api.run(`use Bram ${HEALING} --amount 5`, pat);
  await api.run(`insert --before ${award.seq} slay Ilsa`, { yes: true });
  expect((await api.run("state")).characters).toMatchObject([
    { xp: 0 },
    { xp: 3000, items: [{ quantity: 2 }] },
  ]);
});

test.each([
  ['"Scroll of Heal"', "With no --amount, Scroll of Heal is used up and nobody's hit points change."],
  [`${HEALING} --turns 2`, "--turns makes no difference to Potion of Healing"],
  ['"Healing Potion" --amount 4', 'Bram has no item called "Healing Potion", so nothing is used up.'],
])("a person who uses %s is asked first, and a script is told", async (words, doubt) => {
  const { api } = await stocked();
  await api.run('item add Bram "Scroll of Heal"');
  expect((await api.refusal(`use Bram ${words}`, { attended: true })).detail).toContain(doubt);
  expect((await api.run(`use Bram ${words}`)).notices).toEqual([expect.stringContaining(doubt)]);
});

test("a player who handles an item with a secret receives none of it", async () => {
  const { api, pat } = await stocked();
  await api.run(`item add Ilsa ${HEALING} --kind "Potion of Longevity" --secret`);
  await api.run(`item give "Ilsa's Potion of Healing" Bram`);
  const lines = [
    `item remove ${HEALING} --quantity 2`,
    `item give ${HEALING} Heralds`,
    `use Bram ${HEALING} --amount 1`,
    "item list",
    "state",
    `use Bram ${HEALING} --amount 1`,
    "log",
    "recap",
  ];
  for (const line of lines)
    expect(JSON.stringify(await api.run(line, pat))).not.toMatch(/Longevity|truth"|beneath/);
  expect((await api.run("recap")).markdown.match(/in truth magical, Potion of Longevity/g)).toHaveLength(2);
});

test("a namesake in a party that a player cannot see is neither named nor in the way", async () => {
  const { api, pat } = await stocked();
  await api.play([...WARDENS, `item add Odo ${HEALING}`, "option set players-see own-parties"]);
  await api.run(`item give ${HEALING} Ilsa --quantity 1`, pat);
  expect((await api.run("item list Ilsa")).items).toMatchObject([{ quantity: 1 }]);
});
