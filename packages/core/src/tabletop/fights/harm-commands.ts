import * as Schema from "effect/Schema";
import { isAtLeast } from "../../engine/campaign/roles.ts";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { field, flag, integer, list, newName, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { lookUp, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { CharacterHealed } from "../roster/events.ts";
import { isNotDead, livingMembersOf } from "../roster/roster.ts";
import { needFromSheet } from "../roster/sheet.ts";
import { DAMAGE, HEALING, rollAmount } from "../roster/wounds.ts";
import {
  asItStands,
  type Combatant,
  combatantField,
  doubtOthersFoes,
  findCombatants,
  followCombatant,
  isFoe,
  isShielded,
  partyAround,
  refuseIfGone,
  refuseUnlessAble,
  refuseUnlessOwn,
} from "./combatants.ts";
import { type FightsWorld, truthOf } from "./fights.ts";
import { creatureOf, saveOf } from "./figures.ts";
import { SPELL_RULES, type SpellHarm } from "./modifiers.ts";
import { rollSave } from "./saving.ts";
import { healFoe, hurt, rollFor, slay } from "./wounding.ts";

const SPELL_FIELDS = {
  spell: optional(text("The spell that does the damage, for the place to work on", 120)),
  caster: optional(combatantField("Who casts that spell")),
};

const damage = defineCommand({
  name: "damage",
  summary: "Wound a character or a foe. Outside a fight it never kills: slay does",
  role: "player",
  positionals: ["character", "amount"],
  fields: {
    character: combatantField("Who is hurt"),
    amount: text("Hit points, or dice such as 2d6", 200),
    ...SPELL_FIELDS,
  },
  applies: isNotDead,
  doubts: doubtOthersFoes,
  run(play: Play<FightsWorld>, { character, amount, ...magic }) {
    const who = followOwn(play, character);
    const { times, fixed } = castAt(play, [who], amount, magic);
    if (times > 0)
      hurt(play, who, fixed?.get(who.id) ?? Math.floor(times * rollFor(play, who, DAMAGE, amount)));
  },
});

const heal = defineCommand({
  name: "heal",
  summary: "Heal a character or a foe, up to their full hit points",
  role: "player",
  positionals: ["character", "amount"],
  fields: {
    character: combatantField("Who is healed"),
    amount: optional(text("Hit points, or dice such as 1d8; all wounds if left out", 200)),
    rest: flag("It is natural healing, not magic"),
  },
  applies: isNotDead,
  doubts: doubtOthersFoes,
  run(play: Play<FightsWorld>, input) {
    const who = followCombatant(play, input.character);
    refuseUnlessOwn(play, who);
    if (isFoe(who))
      return healFoe(
        play,
        who,
        rollFor(play, who, HEALING, input.amount ?? String(truthOf(who).maxHp), true),
      );
    refuseIfGone(who);
    const hp = needFromSheet(who, "hp") - who.wounds;
    const amount = Math.min(who.wounds, rollFor(play, who, HEALING, input.amount ?? String(who.wounds)));
    play.emit(
      CharacterHealed.make({
        character: refTo(who),
        amount,
        hp: hp + amount,
        ...(input.rest && { byRest: true }),
      }),
    );
  },
});

const slayOne = defineCommand({
  name: "slay",
  summary: "Declare a character or a foe slain",
  role: "dm",
  positionals: ["character"],
  fields: { character: combatantField("Who is slain") },
  applies: isNotDead,
  doubts(world: FightsWorld, input, actor) {
    // The warning of a fall suggests this command, even for one whom the rules have already carried off.
    const sleeper = world.characters.find(
      ({ id, status }) => id === input.character && status === "comatose",
    );
    return sleeper
      ? [`${sleeper.name} is in a coma, and may yet wake. This is a real death.`]
      : doubtOthersFoes(world, input, actor);
  },
  run: (play: Play<FightsWorld>, input) => slay(play, followOwn(play, input.character)),
});

const saver = combatantField('Who saves. "Ghouls" is every one that stands, and a party all of it');
const saverField = field(
  Schema.String,
  saver.form,
  (given, world: FightsWorld) =>
    (lookUp(world.characters, String(given)) ?? lookUp(world.parties, String(given)))?.id ??
    saver.read(given, world),
  (stored, world) => lookUp(world.parties, String(stored))?.name ?? saver.spell(stored, world),
);

const save = defineCommand({
  name: "save",
  summary: "Roll a saving throw for each of some characters or foes, and deal any damage",
  role: "player",
  positionals: ["targets"],
  fields: {
    targets: list(saverField),
    against: optional(newName("Which save on the sheet, such as poison; by default magic")),
    vs: optional(integer("Or the d20 roll that all of them need", -20, 50)),
    bonus: optional(integer("Added to each roll", -50, 50)),
    damage: optional(text("What a failure costs: hit points, or dice, rolled once for all", 200)),
    half: flag("Whoever saves takes half, rounded down"),
    ...SPELL_FIELDS,
  },
  applies: isNotDead,
  doubts: doubtOthersFoes,
  run(play: Play<FightsWorld>, { targets, against, vs, bonus = 0, damage, half, ...magic }) {
    if (half && damage === undefined) refuse("Give --damage for --half to halve.", "usage");
    const names = targets.flatMap((name) => {
      const party = play.world.parties.find(({ id }) => id === name);
      if (!party) return name;
      return livingMembersOf(play.world, party).flatMap((member) =>
        isShielded(play.world, member) ? [] : member.id,
      );
    });
    const savers = findCombatants(play, names).map(({ id }) => followOwn(play, id));
    const [first = refuse("Say who saves.", "usage"), ...others] = savers;
    const { times, fixed } = castAt(play, [first, ...others], damage, magic);
    if (times === 0) return;
    const id = play.newId("save");
    const saved = savers.map((who) =>
      rollSave(play, id, who, against, (vs ?? saveOf(play, who, against)) - bonus, magic.spell),
    );
    const harmed = savers.flatMap((who, index) =>
      saved[index] && !half ? [] : { who, share: saved[index] ? 0.5 : 1 },
    );
    if (damage === undefined || harmed.length === 0) return;
    const party = partyAround(play.world, first);
    const amount = harmed.every(({ who }) => fixed?.has(who.id))
      ? 0
      : Math.floor(
          times * rollAmount(play, { subject: { id, ...(party && { party }) }, purpose: DAMAGE }, damage),
        );
    for (const { who, share } of harmed)
      hurtIfThere(play, who, Math.floor(share * (fixed?.get(who.id) ?? amount)));
  },
});

export const harmCommands: readonly Command<FightsWorld>[] = [damage, heal, slayOne, save];

function followOwn(play: Play<FightsWorld>, name: string): Combatant {
  const who = followCombatant(play, name);
  refuseUnlessOwn(play, who);
  refuseIfGone(who);
  return who;
}

/** One blast can end the fight before it has reached everyone in it. */
function hurtIfThere(play: Play<FightsWorld>, who: Combatant, amount: number): void {
  if (asItStands(play.world, who)) hurt(play, followCombatant(play, who.id), amount);
}

/** What comes of the damage, once the place has worked on any spell. */
function castAt(
  play: Play<FightsWorld>,
  struck: readonly [Combatant, ...Combatant[]],
  damage: string | undefined,
  { spell: name, caster: by }: InputOf<typeof SPELL_FIELDS>,
): SpellHarm {
  const [target] = struck;
  if (name === undefined)
    return by === undefined ? { times: 1 } : refuse("Say with --spell what the --caster casts.", "usage");
  if (!isAtLeast(play.actor.role, "dm")) refuse("Only a DM can give --spell.", "forbidden");
  const party =
    partyAround(play.world, target) ?? refuse(`${target.name} is in no party, and so in no place.`);
  const who = by === undefined ? undefined : followCombatant(play, by, [target.id]);
  if (who) refuseUnlessAble(play.world, who, "cast");
  if (who && partyAround(play.world, who)?.plane !== party.plane)
    refuse(`${who.name} is not where ${target.name} is.`);
  const spell = {
    name,
    party,
    struck,
    damage,
    caster: who && !isFoe(who) ? who : undefined,
    alignment: who && isFoe(who) ? creatureOf(play.world, who).alignment : undefined,
  };
  const harms = SPELL_RULES.in(play.world).map((rules) => rules.cast(play, spell));
  return {
    times: harms.reduce((product, { times }) => product * times, 1),
    fixed: new Map(harms.flatMap(({ fixed = [] }) => [...fixed])),
  };
}
