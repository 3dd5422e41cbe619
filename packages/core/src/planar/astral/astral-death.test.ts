import { describe, expect, test } from "vitest";
import { DAY } from "../../engine/time/game-time.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { ComaEnded, CordHeld } from "./death-events.ts";

const heralds = given(...HERALDS);
const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";
const paused = heralds.when(TO_ELYSIUM, { "encounter-check": 1 });
const onElysium = heralds.when(TO_ELYSIUM);
const WEAK = "weak: no spells, half speed, -4 to hit";

describe("a slain projector", () => {
  const slain = paused.when("slay Bram", { "coma-days": 2 });

  test("lies in a coma at home for 1d4+1 days, while the others go on", () => {
    expect(slain.character("Bram")).toMatchObject({ status: "comatose", conditions: ["until Day 4, 00:00"] });
    expect(slain.party("Bram's party")).toMatchObject({ plane: "Prime Material", cord: null });
    expect(slain.when("continue Heralds").party("Heralds")).toMatchObject({
      plane: "Elysium",
      members: ["Ilsa"],
    });
  });

  test("comes to the end of it on their own clock, not on another party's", () => {
    expect(slain.when("continue Heralds").when("advance 9d --party Heralds").all(ComaEnded)).toEqual([]);
    expect(slain.when("advance 71h --party Bram").character("Bram")?.status).toBe("comatose");
    const ended = slain.when("advance 9d --party Bram").events.find(({ type }) => type === "ComaEnded");
    expect(ended?.gameTime).toBe(3 * DAY);
  });

  test("wakes weak with 1 hit point, if system shock is survived", () => {
    expect(slain.when("advance 3d", { "system-shock": 95 }).character("Bram")).toMatchObject({
      status: "alive",
      hp: 1,
      conditions: [WEAK],
    });
  });

  test("otherwise dies, and only a wish helps", () => {
    const dead = slain.when("advance 3d", { "system-shock": 96 });
    expect(dead.character("Bram")).toMatchObject({ status: "dead", conditions: ["only a wish can revive"] });
    expect(dead.when("revive Bram").character("Bram")).toMatchObject({ status: "alive", conditions: [] });
  });

  test("is woken early by a wish, with no roll", () => {
    const later = slain.when("revive Bram").when("advance 9d");
    expect(later.rolls("system-shock")).toEqual([]);
    expect(later.character("Bram")?.status).toBe("alive");
  });

  test("goes home from a body on an Outer Plane too", () => {
    expect(onElysium.when("slay Bram").character("Bram")?.status).toBe("comatose");
  });

  test("strands the rest, if they led", () => {
    expect(paused.when("slay Ilsa").party("Heralds")).toMatchObject({
      plane: "Astral",
      members: ["Bram"],
      stranded: true,
      trip: null,
    });
  });

  test("ends the trip and the projection, if they were alone", () => {
    expect(slain.when("slay Ilsa").party("Heralds")).toMatchObject({
      plane: "Prime Material",
      trip: null,
      cord: null,
      encounter: null,
    });
  });
});

describe("weakness", () => {
  const woken = paused.when("slay Ilsa").when("advance 5d --party Ilsa", { "system-shock": 1 });

  test("lasts until more than half of the 40 lost hit points are back", () => {
    expect(woken.when("heal Ilsa 20 --rest").character("Ilsa")?.conditions).toEqual([WEAK]);
    expect(woken.when("heal Ilsa 21 --rest").character("Ilsa")?.conditions).toEqual([]);
  });

  test("ends if hit points are no longer counted, since no healing could end it then", () => {
    expect(woken.when("character set Ilsa --unset hp").character("Ilsa")?.conditions).toEqual([]);
  });

  test("halves speed, by thought and on foot", () => {
    expect(woken.ask("lookup astral-speed --character Ilsa")).toMatchObject({ feetPerRound: 255 });
    const chased = woken
      .when("character set Ilsa --move 120")
      .when('encounter replace Ilsa --creature "night hag"');
    expect(chased.ask("lookup evasion Ilsa")).toMatchObject({ possible: false });
    expect(chased.when("heal Ilsa").ask("lookup evasion Ilsa")).toMatchObject({ possible: true });
  });

  test("bars the Astral Spell", () => {
    expect(woken.refusalOf("travel astral Ilsa --to Hades --by astral-spell").message).toContain("too weak");
  });
});

describe("a body slain at home", () => {
  test("kills a spirit on the Astral for good", () => {
    const gone = paused.when("astral slay-body Bram");
    expect(gone.character("Bram")).toMatchObject({ status: "dead", conditions: ["beyond raising"] });
    expect(gone.party("Heralds")).toMatchObject({ members: ["Ilsa"], stranded: false });
  });

  test("leaves one on an Outer Plane alive there, stranded and mortal", () => {
    const exile = onElysium.when("astral slay-body Bram");
    expect(exile.party("Bram's party")).toMatchObject({ plane: "Elysium", stranded: true, cord: null });
    expect(exile.when("slay Bram").character("Bram")?.status).toBe("dead");
  });

  test.each([paused, onElysium])("strands the others, if it was the leader's (%#)", (scene) => {
    expect(scene.when("astral slay-body Ilsa").party("Heralds")).toMatchObject({
      members: ["Bram"],
      stranded: true,
    });
  });
});

describe("a deity at the cord", () => {
  const CUT = "astral cut-cord Heralds --resistance 60";
  const STRIKE = `${CUT} --to-hit 5`;
  const CUTS = { "cord-attack": 5, "cord-cut": 60 };

  test("must hit first, and again after a miss", () => {
    const missed = paused.when(STRIKE, { "cord-attack": 4 });
    expect(missed.rolls("cord-cut")).toEqual([]);
    expect(missed.refusalOf(CUT).message).toContain("--to-hit");
  });

  test("need not hit again to retry its resistance roll, until the party has moved on", () => {
    const seized = paused.when(STRIKE, { "cord-attack": 5, "cord-cut": 61 });
    expect(seized.rolls("cord-save")).toEqual([]);
    expect(seized.when(CUT, { "cord-cut": 1 }).rolls("cord-attack")).toEqual([]);
    expect(seized.when("continue Heralds", { "encounter-check": 1 }).refusalOf(CUT).message).toContain(
      "--to-hit",
    );
  });

  test("is foiled by the leader's save", () => {
    expect(paused.when(STRIKE, { ...CUTS, "cord-save": 8 }).all(CordHeld)).toHaveLength(1);
  });

  test("otherwise kills everyone on the cord for good, even those left along the way", () => {
    const cut = paused.when("strand Bram").when(STRIKE, { ...CUTS, "cord-save": 7 });
    for (const name of ["Ilsa", "Bram"]) {
      expect(cut.character(name)).toMatchObject({ status: "dead", conditions: ["beyond raising"] });
    }
    expect(cut.party("Heralds")).toMatchObject({ plane: "Prime Material", trip: null, cord: null });
  });

  test("meets the caster's save, even where it attacks the stranded", () => {
    const held = paused.when("strand Bram").when("astral cut-cord Bram --resistance 60 --to-hit 5", CUTS);
    expect(held.all(CordHeld)).toMatchObject([{ character: { name: "Ilsa" } }]);
  });
});

const unsheeted = given(
  "character add Odo",
  "party add Pilgrims Odo",
  "travel astral Odo --to Hades --by projection",
);

test.each([
  ["astral slay-body Bram", "not projecting", heralds],
  ["astral cut-cord Heralds --resistance 50 --to-hit 2", "no silver cord", heralds],
  ["astral cut-cord Heralds --resistance 50 --to-hit 2", "not on the Astral", onElysium],
  ["party leave Bram", "in a coma", paused.when("slay Bram")],
  ["slay Odo", "character set Odo --system-shock N", unsheeted],
])("%s is refused: %s", (line, message, scene) => {
  expect(scene.refusalOf(line).message).toContain(message);
});
