import * as Schema from "effect/Schema";
import { type Odds, oddsOf } from "../../dice/odds.ts";
import { OddsAnswer, remarksOn } from "../../dice/odds-answer.ts";
import { readLiterally, readTyped, type Target } from "../../dice/typed.ts";
import { type Actor, isAtLeast } from "../../engine/campaign/roles.ts";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import { flag, integer, optional, text, typedOnly } from "../../engine/catalogue/fields.ts";
import { Input } from "../../engine/catalogue/form.ts";
import { ownPartiesOf } from "../../engine/game-sessions/whose-table.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import { upgradeFrom } from "../../engine/log/upgrade.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Purpose } from "../../engine/play/rolls.ts";
import { succeeds } from "../../engine/play/rolls.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Block, paragraph } from "../../text/display.ts";
import { Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped, percent, signed } from "../../text/words.ts";
import { theParty } from "../roster/party-words.ts";
import { charactersPlayedBy, followOwnCharacter, followOwnParty } from "../roster/players.ts";
import {
  characterField,
  concerning,
  findParty,
  partyField,
  partyOf,
  type RosterWorld,
} from "../roster/roster.ts";
import { roster } from "../roster/system.ts";
import { bonusToCheck, isCheck } from "./checks.ts";

const ROLL: Purpose = { name: "roll", about: "Roll", open: true };
const MOST_BARS = 40;
const MOST_NEEDED = 1_000_000;

const diceField = text("Dice such as 2d6+3, d%, 4d6kh3, 2-8 or 1d20+5 adv", 200);

const CheckMade = defineEvent(
  "CheckMade",
  Schema.Struct({
    character: Schema.optionalKey(Ref),
    name: Schema.String,
    reason: Schema.optionalKey(Schema.String),
    made: Schema.Boolean,
  }),
  {
    tell: ({ name, reason, made }) => ({
      text: `${name} ${made ? "makes" : "fails"} the roll${reason ? ` for ${reason}` : ""}`,
      tone: made ? "plain" : "notable",
    }),
    outcome: ({ made }) => (made ? "The roll is made" : "The roll fails"),
    isAuthorsSecret: true,
  },
);

const roll = defineCommand({
  name: "roll",
  summary: "Roll any dice, on the record",
  role: "player",
  positionals: ["dice"],
  fields: {
    dice: diceField,
    for: optional(text("What the roll is for", 200)),
    character: optional(characterField("Whose roll it is; a player's is their own character's")),
    vs: optional(integer("The total that it must reach", -MOST_NEEDED, MOST_NEEDED)),
    under: optional(integer("Or the total that it must not go over", -MOST_NEEDED, MOST_NEEDED)),
    secret: flag("Keep it from the other players"),
    party: optional(
      partyField("Whose story it is in; by default your game session's party, or your only one"),
    ),
    literal: typedOnly(flag("Read the dice as the log spells them, where d666 is one die of 666 sides")),
  },
  // These are all the signs that an earlier roll could hold, and that are now read or told otherwise.
  upgrades: [
    upgradeFrom(Input, (input) =>
      /666|[<>≤≥[]|x\s*[-+]/i.test(String(input.dice)) ? { ...input, literal: true } : input,
    ),
  ],
  defaults: ownCharacter,
  run(
    play: Play<RosterWorld>,
    { dice: line, for: purpose, secret: hidden = false, party, character: id, vs, under, literal },
  ) {
    if (vs !== undefined && under !== undefined) refuse("Give --vs or --under, but not both.", "usage");
    const {
      dice,
      times,
      comment,
      reading,
      target: typedTarget,
    } = (literal ? readLiterally : readTyped)(line);
    const value = vs ?? under;
    if (typedTarget && value !== undefined)
      refuse(
        `${line} has its own total to reach. Leave out ${vs === undefined ? "--under" : "--vs"}.`,
        "usage",
      );
    const target =
      value === undefined
        ? typedTarget
        : ({ needs: vs === undefined ? "at-most" : "at-least", value } as const);
    if (party !== undefined) followOwnParty(play, party);
    const character = id === undefined ? undefined : followOwnCharacter(play, id);
    if (character && party !== undefined && partyOf(play.world, character.id)?.id !== party)
      refuse(`${character.name} is not in ${theParty(findParty(play.world, party))}.`, "usage");

    const { name } = character ?? play.actor;
    const reason = [purpose, comment].filter(Boolean).join(", ");
    const isPlayer = !isAtLeast(play.actor.role, "dm");
    const whose = isPlayer && character ? ` (${name})` : "";
    const bonus = character && target && isCheck(dice) ? bonusToCheck(play.world, character.id) : 0;
    const rolls = `${isPlayer ? play.actor.name : name} rolls${reason ? ` for ${reason}` : ""}${whose}${bonus ? `, at ${signed(bonus)} here` : ""}`;
    for (let time = 1; time <= times; time += 1) {
      const about = `${rolls}${times > 1 ? `, ${time} of ${times}` : ""}${reading && time === 1 ? ` (${reading})` : ""}`;
      const subject = character
        ? concerning(play.world, play.newId("roll"), character)
        : { id: play.newId("roll") };
      const occasion = { subject, purpose: ROLL, about, hidden };
      if (!target) {
        play.roll({ ...occasion, dice: dice.text });
        continue;
      }
      const made = succeeds(play, occasion, { dice: dice.text, ...easedBy(bonus, target) });
      play.emit(
        CheckMade.make(
          { ...(character && { character: refTo(character) }), name, ...(reason && { reason }), made },
          { hidden },
        ),
      );
    }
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
    const { dice, reading, target } = readTyped(input.dice);
    const all = oddsOf(dice);
    return {
      dice: dice.text,
      ...(reading && { reading }),
      ...(target && { target: { ...target, chance: chanceOf(target, all) } }),
      ...all,
    };
  },
  display: displayOdds,
});

export const freeRolls: RuleSystem<RosterWorld> = {
  name: "rolls",
  needs: [roster],
  commands: [roll],
  events: [CheckMade],
  queries: [odds],
  purposes: [ROLL],
};

/** A player's one living character, or their only one in the party that is named or at their table. */
function ownCharacter(world: RosterWorld, actor: Actor, { party }: Input): Input {
  if (isAtLeast(actor.role, "dm")) return {};
  const living = charactersPlayedBy(world, actor.name).filter(({ status }) => status !== "dead");
  const parties = party === undefined ? ownPartiesOf(world, actor) : [party];
  const atTable = living.filter(({ id }) => parties.includes(partyOf(world, id)?.id ?? ""));
  const [only, ...others] = party === undefined && living.length === 1 ? living : atTable;
  return only && others.length === 0 ? { character: only.id } : {};
}

function easedBy(bonus: number, { needs, value }: Target): Target {
  return { needs, value: needs === "at-least" ? value - bonus : value + bonus };
}

function chanceOf({ needs, value }: Target, { outcomes }: Odds): number {
  return needs === "at-least"
    ? (outcomes.find(({ total }) => total >= value)?.atLeast ?? 0)
    : (outcomes.findLast(({ total }) => total <= value)?.atMost ?? 0);
}

function displayOdds(answer: OddsAnswer): Block[] {
  const { dice, min, max, mean, meanFraction, outcomes } = answer;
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
    ...remarksOn(answer).map((remark) => paragraph(remark)),
    { kind: "bars", bars },
    ...(listed.length < outcomes.length
      ? [paragraph("The rarest totals are left out; --json has them.", "quiet")]
      : []),
  ];
}
