import { expect, test } from "vitest";
import { given, HERALDS } from "../../testing/given.ts";

const laden = given(
  ...HERALDS,
  "item add Bram Rope --weight 8",
  "item add Bram Sword --plus 1",
  "item add Bram Ring --plus 2",
  "item add Bram Shield --plus -1",
  "item add Bram Bracers --magical",
  "item add Bram Mail --aura 2d",
);
const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";
const places = (scene) =>
  Object.fromEntries(scene.character("Bram").items.map(({ name, where }) => [name, where]));

test("plain things stay with the body, and what the Astral makes plain goes no further", () => {
  expect(places(laden.when(TO_ELYSIUM))).toEqual({
    Rope: "with the body on the Prime Material",
    Sword: "waiting on the Astral",
    Ring: "carried",
    Shield: "waiting on the Astral",
    Bracers: "carried",
    Mail: "carried",
  });
});

test("everything is back with a living owner who comes home", () => {
  expect(places(laden.when(TO_ELYSIUM).when("return Heralds"))).toEqual(places(laden));
});

test("a thing whose aura has worn off is left where it is, unless the aura is renewed", () => {
  const late = laden.when(TO_ELYSIUM).when("advance 2d");
  expect(places(late.when("return Heralds")).Mail).toBe("lost on Elysium");
  expect(places(late.when("item set Mail --aura 1d").when("return Heralds")).Mail).toBe("carried");
});

test("an aura that fails on the way home strands the thing on the Astral", () => {
  const home = laden.when(TO_ELYSIUM).when("item set Mail --aura 1h").when("return Heralds");
  expect(places(home).Mail).toBe("lost on the Astral");
});

test("a slain projector takes home only what is still magical and saves, and the rest can be picked up", () => {
  const slain = laden
    .when("character set Bram --save-magic 10")
    .when("travel astral Heralds --to Astral --by astral-spell")
    .when("slay Bram", { "item-save": [10, 9, 20] });
  expect(places(slain)).toEqual({
    Rope: "carried",
    Sword: "lost on the Astral",
    Ring: "carried",
    Shield: "lost on the Astral",
    Bracers: "lost on the Astral",
    Mail: "carried",
  });
  expect(slain.when("item give Bracers Ilsa").character("Ilsa")?.items).toMatchObject([
    { name: "Bracers", where: "carried" },
  ]);
});

test("a spirit whose body is slain drops all that it carried", () => {
  const gone = laden
    .when("travel astral Heralds --to Astral --by astral-spell")
    .when("astral slay-body Bram");
  expect(places(gone)).toMatchObject({
    Rope: "carried",
    Ring: "lost on the Astral",
    Mail: "lost on the Astral",
  });
});

test("nothing is added to a stack that lies with the body, and the refusal says where it is", () => {
  const away = given(...HERALDS, "item add Bram Arrow --quantity 20").when(
    "travel astral Heralds --to Elysium --by astral-spell",
  );
  expect(away.refusalOf("item add Bram Arrow --quantity 6").message).toBe(
    "Bram does not have Arrow here: it is with the body on the Prime Material.",
  );
});
