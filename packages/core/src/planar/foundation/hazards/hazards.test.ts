import { describe, expect, test } from "vitest";
import { HOUR } from "../../../engine/time/game-time.ts";
import { ENGINE } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";
import { putTables } from "../../../testing/table-files.ts";
import { HazardChecked } from "./hazards.ts";

const NOTES = `# Fire hazards

| d4 | Hazard | Effect |
| - | - | - |
| 1 | Cinders, for 2d6 | save half; damage 2d6 |
| 2 | A rift | move Air |
| 3 | Smoke | lost 6h |
| 4 | A glow | |
`;

const noted = putTables(given(...HERALDS, "option set cyclone-chance 0"), NOTES);
const hazardous = noted.when("plane hazard Fire --table fire-hazards --chance 25 --every 4h");
const onFire = hazardous.when("party set Heralds --plane Fire");
const hoursChecked = (scene) => scene.all(HazardChecked).map(({ since }) => since / HOUR);

describe("a hazard", () => {
  test("is checked for each span that a party spends on its plane, however the time is cut up", () => {
    expect(hoursChecked(hazardous.when("advance 1d"))).toEqual([]);
    const late = hazardous.when("advance 1h").when("party set Heralds --plane Fire");
    expect(hoursChecked(late.when("advance 12h"))).toEqual([5, 9, 13]);
    expect(hoursChecked(late.when("advance 3h").when("advance 3h"))).toEqual([5]);
  });

  test("makes up for no time before it was set, and keeps its own time beside encounter checks", () => {
    const set = noted
      .when("party set Heralds --plane Fire")
      .when("plane encounters Fire --table astral-wanderers --chance 1 --every 1h")
      .when("advance 10h")
      .when("plane hazard Fire --table fire-hazards --chance 25 --every 4h");
    expect(hoursChecked(set.when("advance 9h"))).toEqual([14, 18]);
  });

  test("goes on for both halves of a party that splits, and starts for one that forms there", () => {
    const parted = onFire.when("advance 3h").when("party split Heralds Scouts Bram");
    expect(hoursChecked(parted.when("advance 2h"))).toEqual([4, 4]);
    const formed = hazardous
      .when("advance 1h")
      .when("character add Odo")
      .when("party add Scouts Odo --plane Fire");
    expect(hoursChecked(formed.when("advance 5h"))).toEqual([5]);
  });

  test("strikes, and can stop a wait", () => {
    const burnt = onFire.when("advance 7d --stop", {
      "hazard-check": [26, 25],
      table: 1,
      save: [1, 20],
      damage: "4,5",
    });
    expect(burnt.story).toEqual([
      "1 quiet check",
      "Fire hazards: Cinders, for 2d6",
      "Ilsa fails to save",
      "Bram saves",
      "Ilsa takes 9 damage, and is down to 32 hit points",
      "Bram takes 4 damage, and is down to 76 hit points",
      "The campaign moves on by 8 hours",
    ]);
  });

  test("troubles a party no more once it has thrown it off the plane", () => {
    const thrown = onFire.when("advance 7d", { "hazard-check": 1, table: 2 });
    expect(hoursChecked(thrown)).toEqual([4]);
    expect(thrown.party("Heralds")).toMatchObject({ plane: "Elemental Air", date: "Day 8, 00:00" });
  });

  test("loses a party within the wait, which is no longer for it", () => {
    const lost = onFire.when("advance 5h", { "hazard-check": 1, table: 3 });
    expect(lost.party("Heralds")).toMatchObject({
      date: "Day 1, 05:00",
      heldUp: { description: "lost, with 5 hours to go" },
    });
  });

  test("keeps the plane's own time, and so do its effects", () => {
    const slow = noted
      .when("plane set Limbo --day 2d")
      .when("plane hazard Limbo --table fire-hazards --chance 25 --every 4h")
      .when("party set Heralds --plane Limbo")
      .when("advance 8h", { "hazard-check": 1, table: 3 });
    expect([hoursChecked(slow), slow.party("Heralds").heldUp.description]).toEqual([
      [8],
      "lost, with 6 hours to go",
    ]);
    expect(slow.when("advance 11h").party("Heralds").heldUp).toBeDefined();
  });

  test("waits for a fight to end", () => {
    const fighting = onFire
      .when("plane hazard Fire --table fire-hazards --every 1m")
      .when('fight start Heralds --creature "night hag"');
    const fought = fighting.when("fight next Heralds").when("fight next Heralds");
    expect(hoursChecked(fought)).toEqual([]);
    expect(hoursChecked(fought.when("fight end Heralds").when("advance 30s"))).toHaveLength(1);
  });
});

describe("on a trip across the plane", () => {
  const CROSSING = "travel ether Heralds --to Fire --miles 100 --speed 440 --auto";
  const calm = onFire.when(CROSSING);

  test("the checks go on", () => {
    expect(hoursChecked(calm).slice(0, 3)).toEqual([4, 8, 12]);
  });

  test("a move ends the trip there and then", () => {
    expect(onFire.when(CROSSING, { "hazard-check": [99, 1], table: 2 }).party("Heralds")).toMatchObject({
      plane: "Elemental Air",
      date: "Day 1, 08:00",
      trip: null,
    });
  });

  test("time that is lost is added to it, and it ends though every check loses more", () => {
    const lost = onFire.when(CROSSING, { "hazard-check": 1, table: 3 });
    expect(lost.party("Heralds").clock - calm.party("Heralds").clock).toBe(6 * HOUR);
    const maze = onFire
      .when("plane hazard Fire --table fire-hazards --chance 100")
      .when('table edit fire-hazards --row 4 --effect "lost 1 day"');
    expect(maze.when(CROSSING).party("Heralds")).toMatchObject({ plane: "Elemental Fire", trip: null });
  });
});

describe("keeping hazards", () => {
  const two = hazardous.when("plane hazard Fire --table psychic-wind --chance 5 --every 1d");
  const listed = (scene, plane = "") =>
    scene.ask(`plane hazards ${plane}`).hazards.map(({ table, chance }) => `${table.name} ${chance}`);

  test("they are listed, changed and cleared", () => {
    expect(listed(two.when("plane hazard Fire --table psychic-wind --chance 9"))).toEqual([
      "Fire hazards 25",
      "Psychic Wind 9",
    ]);
    expect(listed(two, "Air")).toEqual([]);
    expect(listed(two.when("plane hazard Fire --table psychic-wind --clear"))).toEqual(["Fire hazards 25"]);
    expect(hoursChecked(onFire.when("plane hazard Fire --clear").when("advance 1d"))).toEqual([]);
  });

  test.each([
    ["plane hazard Air", "with --table"],
    ["plane hazard Air --table fire-hazards --every 1h", "--chance"],
    ["plane hazard Air --table fire-hazards --chance 5", "--every"],
    ["plane hazard Fire --table fire-hazards --every 5s", "a minute or more"],
    ["plane hazard Air --clear", "There is no hazard on Elemental Air"],
    ["plane hazard Fire --clear --chance 5", "by itself"],
    ["table remove fire-hazards", "It is a hazard of Elemental Fire"],
  ])("%s is refused", (line, reason) => {
    expect(hazardous.refusalOf(line).message).toContain(reason);
  });

  test("a plane's encounters are told by their table's name", () => {
    expect(noted.when("plane encounters Fire --table fire-hazards").story).toEqual([
      "Encounters on Elemental Fire: Fire hazards",
    ]);
  });
});

test("a table that would do nothing is doubted when it is first made a hazard", () => {
  const { doubts } = ENGINE.commands.find(({ name }) => name === "plane hazard");
  const doubtsOf = (scene, table) => {
    const [{ data }] = scene.when(`plane hazard Fire --table ${table} --chance 5 --every 1h`).events;
    return doubts(scene.world, data.input, { name: "DM", role: "dm" });
  };
  const scene = putTables(noted, "1 Rain\n2 Sun", "weather");
  expect(doubtsOf(scene, "weather")).toEqual([expect.stringContaining("will only be told")]);
  expect(doubtsOf(scene, "fire-hazards")).toEqual([]);
  expect(doubtsOf(scene.when("plane hazard Fire --table weather --chance 9 --every 1h"), "weather")).toEqual(
    [],
  );
});
