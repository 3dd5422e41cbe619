import { isRange, parseDice } from "../../dice/notation.ts";
import { oddsOf } from "../../dice/odds.ts";
import { OddsAnswer } from "../../dice/odds-answer.ts";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import { flag, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Purpose } from "../../engine/play/rolls.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Block, paragraph } from "../../text/display.ts";
import { grouped, percent } from "../../text/words.ts";
import { followOwnParty } from "../roster/players.ts";
import { partyField, type RosterWorld } from "../roster/roster.ts";
import { roster } from "../roster/system.ts";

const ROLL: Purpose = { name: "roll", about: "Roll", open: true };
const MOST_BARS = 40;

const diceField = text("Dice such as 2d6+3, d%, 4d6kh3 or 2-8", 200);

const roll = defineCommand({
  name: "roll",
  summary: "Roll any dice, on the record",
  role: "player",
  positionals: ["dice"],
  fields: {
    dice: diceField,
    for: optional(text("What the roll is for", 200)),
    secret: flag("Keep it from the other players"),
    party: optional(
      partyField("Whose story it is in; by default your game session's party, or your only one"),
    ),
  },
  run(play: Play<RosterWorld>, { dice, for: reason, secret = false, party }) {
    if (party !== undefined) followOwnParty(play, party);
    const reading = isRange(dice) ? ` (${dice} read as ${parseDice(dice).text})` : "";
    const about = `${play.actor.name} rolls${reason ? ` for ${reason}` : ""}${reading}`;
    play.roll({ subject: { id: play.newId("roll") }, purpose: ROLL, dice, about, hidden: secret });
  },
});

const odds = defineQuery({
  name: "odds",
  summary: "Work out the exact odds of some dice",
  role: "observer",
  positionals: ["dice"],
  fields: { dice: diceField },
  answer: OddsAnswer,
  run(_world: unknown, input) {
    const dice = parseDice(input.dice);
    return { dice: dice.text, ...oddsOf(dice) };
  },
  display: displayOdds,
});

export const freeRolls: RuleSystem<RosterWorld> = {
  name: "rolls",
  needs: [roster],
  commands: [roll],
  queries: [odds],
  purposes: [ROLL],
};

function displayOdds({ dice, min, max, mean, meanFraction, outcomes }: OddsAnswer): Block[] {
  const range = max === null ? `${grouped(min)} or more` : `${grouped(min)} to ${grouped(max)}`;
  const rounded = Number(mean.toFixed(3));
  const exactly = rounded === mean || meanFraction.length > 40 ? "" : ` (exactly ${meanFraction})`;
  const likely = outcomes.filter(({ atLeast, atMost }) => Math.min(atLeast, atMost) >= 1e-4);
  const listed = outcomes.length > MOST_BARS ? likely : outcomes;
  const width = Math.ceil(listed.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(listed.length / width) }, (_, index) => {
    const band = listed.slice(index * width, (index + 1) * width);
    const size = band.reduce((sum, { chance }) => sum + chance, 0);
    const label = [...new Set([band[0]?.total, band.at(-1)?.total])].join(" to ");
    return {
      label,
      size,
      text: `${percent(size).padEnd(9)} this or more: ${percent(band[0]?.atLeast ?? 0)}`,
    };
  });
  return [
    paragraph(`${dice} gives ${range}, and ${rounded} on average${exactly}.`),
    { kind: "bars", bars },
    ...(listed.length < outcomes.length
      ? [paragraph("The rarest totals are left out; --json has them.", "quiet")]
      : []),
  ];
}
