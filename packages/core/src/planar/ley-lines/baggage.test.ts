import { expect, test } from "vitest";
import { stateOf } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";

const riders = given(
  ...HERALDS,
  "character set Ilsa --focus 5 --planar-viewing 1",
  "ley add Road --km 40 --joins Limbo",
);

/** The riders' own mishaps come first, and by default leave them prone. */
const fall = (scene, flags, mishaps, faces = {}, own = [8, 8]) =>
  scene.when(`travel ley Heralds --line Road --km 1 ${flags}`, {
    "ley-control": 1 + 6,
    "ley-mishap": [...own, ...mishaps],
    ...faces,
  });
const baggageOf = (scene) => scene.party("Heralds").baggage;

test("a mount's damage and conditions add up, until they are mended", () => {
  const hurt = [
    [19, 1],
    [19, 1],
    [3, 19],
  ].reduce((scene, mishaps) => fall(scene, "--mounts 1 --wagons 1", mishaps), riders);
  expect(baggageOf(hurt)).toEqual(["mount 1: 60 damage, deaf", "wagon 1: 30 damage, crippled +2"]);
  expect(stateOf(hurt.world, "player").parties[0].baggage).toEqual(baggageOf(hurt));
  expect(baggageOf(hurt.when('ley mend Heralds "Mount 1"'))).toHaveLength(1);
  expect(hurt.when("ley mend Heralds").refusalOf("ley mend Heralds").message).toContain(
    "No ley mishap has touched",
  );
});

test("one that is flung away comes on no ride, until the party goes to its plane", () => {
  const lost = fall(riders, "--mounts 1", [20], { "ley-transit": 1 });
  expect(baggageOf(lost)).toEqual(["mount 1: left on Limbo"]);
  expect(baggageOf(fall(lost, "--mounts 1", [19]))).toEqual(["mount 1: left on Limbo", "mount 2: 30 damage"]);
  expect(baggageOf(lost.when("party set Heralds --plane Limbo"))).toEqual([]);
});

test("one whose riders are all flung away is left behind", () => {
  const astray = fall(riders, "--wagons 1", [8], { "ley-transit": [1, 1] }, [20, 20]);
  expect(baggageOf(astray)).toEqual(["wagon 1: prone, left on the Prime Material"]);
});

test("one that is flung to a secret plane does not name it", () => {
  const tuned = riders.when("plane add Xyzzy --secret").when("ley set Road --joins Xyzzy");
  const lost = fall(tuned, "--mounts 1", [20], { "ley-transit": 1 });
  expect(JSON.stringify(lost.events.filter(({ hidden }) => !hidden))).not.toContain("Xyzzy");
  expect(stateOf(lost.world, "player").parties[0].baggage).toEqual(["mount 1: left on an unknown plane"]);
});

test("they go with a party that joins another", () => {
  const merged = fall(riders, "--mounts 1", [19])
    .when("character add Tam")
    .when("party add Riders Tam")
    .when("party merge Heralds Riders");
  expect(merged.party("Riders").baggage).toEqual(["mount 1: 30 damage"]);
});
